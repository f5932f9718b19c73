import { callTool } from '@pyne/mcp-kit';
import { expect, test } from 'vitest';
import { createCatalog } from '../src/index.ts';

const ohlcv = [10, 12, 17, 13].map((close, day) => [Date.UTC(2024, 0, 1 + day), close, close, close, close, 1]);
const source = '//@version=6\nindicator("Test")\nplot(close)';
const chart = (args) => callTool(createCatalog(), 'pyne_chart', { source, ohlcv, ...args });

test('the picture comes as an image, and the reply says which bars it shows', async () => {
  const { body, images } = await chart({ chart_bars: 2, chart_end: '2024-01-03', chart_width: 640 });
  expect(body).toMatchObject({
    bars: 4,
    shown: { bars: 2, first_time: '2024-01-02T00:00:00Z', last_time: '2024-01-03T00:00:00Z' },
    notes: ['The chart holds 2 of 4 bars.'],
  });
  expect(images.map(({ mimeType, data }) => [mimeType, Buffer.from(data).readUInt32BE(16)])).toEqual([
    ['image/png', 640],
  ]);
});

test.each([
  ['2023-01-01', 'the bars start at 2024-01-01'],
  ['soon', 'not a clear time'],
])('the end %s is refused', async (chart_end, message) => {
  expect((await chart({ chart_end })).body).toMatchObject({
    ok: false,
    kind: 'data',
    error: expect.stringContaining(message),
  });
});
