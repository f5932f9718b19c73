import { Runtime } from '@pyne/runtime';

const HOUR = 3_600_000;

/** Hourly bars from 2024 on, each closing at `closeAt(bar)`. */
export function barsOf(
  count,
  closeAt = (bar) => Math.round(10_000 + 400 * Math.sin(bar / 9) + 90 * Math.sin(bar)) / 100,
) {
  const column = (valueAt) => Float64Array.from({ length: count }, (_, bar) => valueAt(bar));
  return {
    time: column((bar) => Date.UTC(2024, 0, 1) + bar * HOUR),
    open: column(closeAt),
    high: column((bar) => closeAt(bar) + 1),
    low: column((bar) => closeAt(bar) - 1),
    close: column(closeAt),
    volume: column(() => 1),
  };
}

export function runOf(body, bars = barsOf(100), head = 'indicator("Test", overlay = true)') {
  const result = Runtime.run(head ? `//@version=6\n${head}\n${body}` : body, bars);
  if (!result.ok) throw new Error(result.error);
  return { result, bars };
}

export const TRICKY = `</script><b id=x>"q" 'q' &amp; {a|b} {c} \${d} $& <!--`;

/** A strategy with `TRICKY` in every place that takes text. */
export function trickyRun() {
  const text = JSON.stringify(TRICKY);
  const body = `plot(close, ${text})
plotshape(bar_index == 60, text = ${text})
if bar_index == 50
    strategy.entry(${text}, strategy.long, 1)
if bar_index == 70
    strategy.close_all(${text})
if barstate.islast
    label.new(50, close, ${text}, tooltip = ${text})
    box.new(10, close + 1, 90, close - 1, text = ${text}, text_size = size.small)
    table.new(position.middle_center, 1, 1).cell(0, 0, ${text}, tooltip = ${text})`;
  return runOf(body, barsOf(100), `strategy(${text}, overlay = true)`);
}
