import { describe, expect, test } from 'vitest';
import { Runtime } from '../src/index.ts';
import { rampBars, walkBars } from './bars.ts';
import { indicator, MODES } from './run.ts';

describe.each(MODES)('%s', (mode) => {
  const bars = rampBars(8);
  const start = (body, count = 2, options = {}) =>
    Runtime.prepare(indicator(body), { mode }).start(bars.slice(0, count), options);

  test('a tick is rolled back, apart from what is varip', () => {
    const live = start(`type Counts
    int plain = 0
    varip int sticky = 0
var counts = Counts.new()
var int plain = 0
varip int sticky = 0
varip seen = array.new<float>()
plain += 1
sticky += 1
counts.plain += 1
counts.sticky += 1
seen.push(close)
plot(plain), plot(counts.plain), plot(sticky), plot(counts.sticky), plot(seen.size())`);
    const updates = [live.tick(bars[2]), live.tick(bars[2]), live.close(bars[2]), live.tick(bars[3])];
    expect(updates.map(({ values }) => Object.values(values).join())).toEqual([
      '3,3,3,3,3',
      '3,3,4,4,4',
      '3,3,5,5,5',
      '4,4,6,6,6',
    ]);
  });

  test('a varip array that is made on a tick keeps its elements', () => {
    const source = indicator(
      'size = 0\nif barstate.isrealtime\n    varip made = array.from(1, 2)\n    made.push(3)\n    size := made.size()\nplot(size, "size")',
    );
    const bars = rampBars(3);
    const live = Runtime.prepare(source, { mode }).start(bars.slice(0, 2));
    expect([live.tick(bars[2]), live.close(bars[2])].map(({ values }) => values.size)).toEqual([3, 4]);
  });

  test('barstate follows the ticks', () => {
    const flags = ['isnew', 'isconfirmed', 'isrealtime', 'islast', 'islastconfirmedhistory'];
    const live = start(flags.map((flag) => `plot(barstate.${flag} ? 1 : 0)`).join('\n'));
    expect(Object.values(live.result().series).map((plot) => plot[1])).toEqual([1, 1, 0, 1, 1]);
    const updates = [live.tick(bars[2]), live.tick(bars[2]), live.close(bars[2]), live.close(bars[3])];
    expect(updates.map(({ values }) => Object.values(values).join(''))).toEqual(['10110', '00110', '01110', '11110']);
  });

  test('once runs again until it has run on a closed bar', () => {
    const live = start('ran = 0\nonce bar_index >= 2\n    ran := 1\nplot(ran, "r")');
    expect([live.tick(bars[2]), live.close(bars[2]), live.tick(bars[3])].map(({ values }) => values.r)).toEqual([
      1, 1, 0,
    ]);
  });

  test('a request shows the developing bar', () => {
    const live = start('plot(request.security("", "180", math.sum(volume, 2)), "r")', 4);
    const updates = [
      live.tick({ ...bars[4], volume: 1 }),
      live.close(bars[4]),
      live.close(bars[5]),
      live.tick(bars[6]),
    ];
    expect(updates.map(({ values }) => values.r)).toEqual([6 + 4 + 1, 6 + 4 + 5, 6 + 15, 15 + 7]);
  });

  test('a request that waits for the closed bar does not repaint', () => {
    const walk = walkBars(100);
    const script = Runtime.prepare(
      indicator('plot(request.security("", "240", ta.ema(close, 3)[1], lookahead = barmerge.lookahead_on), "r")'),
      { mode },
    );
    const live = script.start(walk.slice(0, 6));
    for (const bar of walk.slice(6)) {
      live.tick({ ...bar, close: 1 });
      live.close(bar);
    }
    expect(live.result().series.r).toEqual(script.run(walk).series.r);
  });

  test('another symbol is fed alongside', () => {
    const live = start('plot(request.security("OTHER", "", close), "r")', 2, {
      feeds: [{ tickerid: 'OTHER', bars: bars.slice(0, 2) }],
    });
    expect(live.tick(bars[2]).values.r).toBe(12);
    live.feed({ tickerid: 'OTHER' }, { ...bars[2], close: 99 }, false);
    expect(live.tick(bars[2]).values.r).toBe(99);
  });

  test('a feed may start with an open bar', () => {
    const live = start('plot(request.security("OTHER", "", ta.cum(close)), "r")', 2, {
      feeds: [{ tickerid: 'OTHER', bars: [1, 2].map((close, i) => ({ ...bars[i], close })), forming: true }],
    });
    expect(live.feed({ tickerid: 'OTHER' }, { ...bars[1], close: 20 }, true).ok).toBe(true);
    expect(live.close(bars[2]).values.r).toBe(21);
  });

  test('a bar out of order is refused and changes nothing', () => {
    const live = start('plot(ta.cum(1), "r")');
    expect(live.close(bars[1])).toMatchObject({ ok: false, kind: 'data' });
    live.tick(bars[2]);
    expect(live.tick(bars[3]).error).toContain('still open');
    expect(live.close(bars[2]).values.r).toBe(3);
  });

  test("the caller's columns are not written to", () => {
    const backing = Float64Array.of(1, 2, 3);
    const close = backing.subarray(0, 2);
    const time = Float64Array.of(bars[0].time, bars[1].time);
    Runtime.prepare(indicator('plot(close)'), { mode })
      .start({ time, open: close, high: close, low: close, close })
      .close(bars[2]);
    expect([...backing]).toEqual([1, 2, 3]);
  });
});
