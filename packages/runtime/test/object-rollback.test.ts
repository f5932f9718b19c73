import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Runtime } from '../src/index.ts';
import { rampBars } from './bars.ts';
import { indicator, MODES } from './run.ts';

// The volume picks what a bar does, so a tick does something else than the close that follows it.
const SOURCE = `//@version=6
indicator("Test", max_lines_count = 2)
var m = map.new<int, int>()
var x = matrix.new<int>(2, 2, 0)
var t = table.new(position.top_left, 3, 3)
k = int(volume / 12)
lines = line.all
switch volume % 12
    0 => m.put(k, bar_index)
    1 => m.remove(k), m.put(k + 1, k)
    2 => x.add_row(k % 3), x.set(0, 0, bar_index)
    3 => x.add_col(1), x.remove_row(0), x.add_row(), x.swap_rows(0, 1)
    4 => x.reverse(), x.reshape(x.columns(), x.rows()), m.clear()
    5 => t.cell(k % 3, 0, str.tostring(bar_index)), t.cell_set_text(1, 0, str.tostring(k))
    6 => t.clear(0, 0, k % 3, 1), t.merge_cells(0, 2, k % 3, 2)
    7 => table.new(position.top_right, 1, 1).cell(0, 0, str.tostring(k))
    8 => line.delete(lines.size() > k ? lines.get(k) : na)
    9 => line.set_xy1(lines.size() > 0 ? lines.last() : na, k, k)
    10 => linefill.new(lines.size() > 1 ? lines.first() : na, lines.size() > 1 ? lines.last() : na, color.new(#000000, k))
    => line.new(k, 0, k, 1), line.new(k, 1, k, 2), line.new(k, 2, k, 3)
label.new(bar_index, 0, str.tostring(m.keys()) + str.tostring(m.values()) + str.tostring(x))`;

test.each(MODES)('ticks leave no trace in maps, matrices and drawings (%s)', (mode) => {
  const script = Runtime.prepare(SOURCE, { mode });
  expect(script.error).toBeUndefined();
  const volumes = fc.array(fc.nat(47), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(volumes, { minLength: 30, maxLength: 40 }), (updates) => {
      const bars = rampBars(updates.length).map((bar, i) => ({ ...bar, volume: updates[i][0] }));
      const live = script.start(bars.slice(0, 2));
      for (let i = 2; i < bars.length; i++) {
        for (const volume of updates[i].slice(1)) live.tick({ ...bars[i], volume });
        expect(live.close(bars[i]).error).toBeUndefined();
      }
      expect(live.result().drawings).toEqual(script.run(bars).drawings);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each(MODES)('a varip map or matrix keeps what ticks did, even the tick that made it (%s)', (mode) => {
  const source = indicator(`float total = na
if barstate.isrealtime
    varip m = map.new<int, int>()
    varip x = matrix.new<int>(1, 1, 1)
    m.put(m.size(), 0)
    x.add_col(0, array.from(1))
    total := m.size() * 10 + x.row(0).sum()
plot(total, "total")`);
  const [first, second] = rampBars(2);
  const live = Runtime.prepare(source, { mode }).start([first]);
  expect([live.tick(second), live.tick(second), live.close(second)].map(({ values }) => values.total)).toEqual([
    12, 23, 34,
  ]);
});
