// How long `POST /run` of the built `pyne serve` takes, on small and large inputs.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mockBars } from '@pyne/data';
import { FIELDS } from '@pyne/runtime';
import { serve } from '../test/listen.ts';

const script = readFileSync(new URL('../../../examples/pine/trend-bands.pine', import.meta.url), 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'pyne-bench-'));
const server = await serve(join(folder, 'runner.db'));
try {
  const rows = [];
  for (const [count, repeats] of [
    [100, 300],
    [5000, 40],
    [50_000, 7],
  ] as const) {
    const bars = mockBars({ count, timeframe: '1h' });
    const data = Array.from(bars.time, (_, i) => Object.fromEntries(FIELDS.map((field) => [field, bars[field][i]])));
    const body = JSON.stringify({ script, data });
    const times: number[] = [];
    for (let i = 0; i < repeats; i++) {
      const started = performance.now();
      const reply = await fetch(`${server.url}/run`, { method: 'POST', body });
      const text = await reply.text();
      if (!reply.ok) throw new Error(text);
      times.push(Number((performance.now() - started).toFixed(1)));
    }
    rows.push({
      bars: count,
      'request kB': Math.round(body.length / 1000),
      'first ms': times[0],
      'median ms': times.sort((a, b) => a - b)[repeats >> 1],
    });
  }
  console.log('POST /run');
  console.table(rows);
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
