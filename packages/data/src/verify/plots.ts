import { DataError, type Plot, readTimeframe } from '@pyne/runtime';
import { formatTime } from '../read/dates.ts';
import type { ChartExport } from '../read/export.ts';
import { barAt } from '../span.ts';
import { type Cause, type Comparison, type Sighting, type Subject, shiftedClock } from './comparison.ts';

/** What TradingView calls a plot that has no title. */
const UNTITLED: Partial<Record<Plot['kind'], string>> = {
  plot: 'Plot',
  plotshape: 'Shapes',
  plotchar: 'Chars',
  plotarrow: 'Arrows',
};

const PRICES = ['open', 'high', 'low', 'close'] as const;

/** A plot and its column in the export. */
interface Match {
  readonly plot: Plot;
  readonly title: string;
  readonly theirs: Float64Array;
  /** Our value on a bar, moved by the plot's offset as the export is. */
  ours(bar: number): number;
}

function matchColumns(plots: readonly Plot[], { columns }: ChartExport): { matches: Match[]; notes: string[] } {
  const left = [...columns];
  const absent: string[] = [];
  const matches = plots.flatMap((plot) => {
    const title = plot.title || UNTITLED[plot.kind];
    const parts = Object.entries(plot.kind === 'fill' ? {} : plot.values);
    return parts.flatMap(([part, values]): Match[] => {
      const names = part === 'series' ? [title, plot.key] : [`${title} (${part})`];
      const index = left.findIndex((column) =>
        names.some((name) => name?.trim().toLowerCase() === column.title.toLowerCase()),
      );
      const [column] = index < 0 ? [] : left.splice(index, 1);
      if (!column) absent.push(plot.key ?? `${title} (${part})`);
      const offset = Number(plot.style.offset ?? 0);
      return column
        ? [{ plot, title: column.title, theirs: column.values, ours: (bar) => values[bar - offset] ?? Number.NaN }]
        : [];
    });
  });
  const others = left.map(({ title }) => title).filter((title) => !/^volume$/i.test(title));
  if (matches.length === 0) {
    const lists = `The script plots: ${absent.join(', ') || 'nothing'}. The export has: ${others.join(', ') || 'only bars'}.`;
    throw new DataError(`No column of the export has the title of a plot. ${lists}`);
  }
  const notes = [
    ...(absent.length > 0 ? [`The export has no column for ${absent.join(', ')}.`] : []),
    ...(others.length > 0 ? [`No plot is titled ${others.join(', ')}, so those columns were not compared.`] : []),
  ];
  return { matches, notes };
}

/** How one plot fares over the rows that both sides have. */
interface Outcome {
  readonly match: Match;
  readonly compared: number;
  /** The rows that differ, and by how much; NaN where only one side is na. */
  readonly wrong: readonly { readonly row: number; readonly gap: number }[];
}

function causeOf(
  { match, wrong }: Outcome,
  rows: Int32Array,
  { bars, mintick }: Subject,
  exported: ChartExport,
): Cause {
  const [{ row: firstRow = 0 } = {}] = wrong;
  const shared = [...rows.keys()].filter((row) => (rows[row] as number) >= 0);
  for (const row of rows.keys()) {
    const bar = rows[row] as number;
    if (row > firstRow || row < (shared[0] ?? 0)) continue;
    const gap = row > (shared[0] ?? 0) && bar !== (rows[row - 1] as number) + 1;
    const price = PRICES.find((key) => !(Math.abs((bars[key][bar] ?? 0) / (exported.bars[key][row] ?? 0) - 1) < 1e-7));
    if (bar >= 0 && !gap && !price) continue;
    const what =
      bar < 0 || gap
        ? 'one side has a bar that the other lacks'
        : `the ${price} is ${bars[price ?? 'close'][bar]} here and ${exported.bars[price ?? 'close'][row]} there`;
    return {
      code: 'bars',
      explanation: `The bars differ: at ${formatTime(exported.bars.time[row] as number)} ${what}.`,
    };
  }
  if (Number.isNaN(bars.volume[0]) && shared.every((row) => Number.isNaN(match.ours(rows[row] as number)))) {
    return {
      code: 'volume',
      explanation: 'The plot is na on every bar, and the bars have no volume. Add it, or give more history.',
    };
  }
  const [head = 0, tail = 0] = [shared[0], shared.at(-1)];
  const last = wrong.at(-1) ?? { row: 0, gap: 0 };
  const gaps = wrong.map(({ gap }) => gap).filter((gap) => !Number.isNaN(gap));
  const largest = gaps.reduce((most, gap) => Math.max(most, Math.abs(gap)), 0);
  const fades = last.row < tail - (tail - head) / 10 || Math.abs(last.gap) < largest / 100;
  const steady = gaps.length > 2 && gaps.every((gap) => Math.abs(gap - last.gap) < largest * 1e-6);
  if (firstRow <= head + (tail - head) / 20 && (fades || steady)) {
    const next = exported.bars.time[last.row + 1];
    const fading = next && last.row < tail ? `The plot agrees from ${formatTime(next)} on` : 'The gap fades';
    const sign = fades ? fading : 'The gap is the same on every bar, as with a running total';
    const explanation = `${sign}, so the two runs began with different history. Give earlier bars, or start on TradingView's first.`;
    return { code: 'warm_up', explanation };
  }
  if (
    largest > 0 &&
    largest <= mintick * 10 &&
    gaps.every((gap) => Math.abs(gap / mintick - Math.round(gap / mintick)) < 1e-3 && Math.abs(gap) > mintick / 2)
  ) {
    return {
      code: 'tick_size',
      explanation: `The values are whole ticks apart. Compare the tick size, here ${mintick}.`,
    };
  }
  const explanation = `The bars agree and the gap does not fade. Compare the inputs, and the exchange's time zone and session if the script reads the time or a higher timeframe.`;
  return { code: 'settings', explanation };
}

/** Compares a run's plots with the columns of the same titles in TradingView's chart data, on the bars that both have. */
export function comparePlots(subject: Subject, exported: ChartExport, tolerance = 1e-6): Comparison {
  const { result, bars } = subject;
  const { matches, notes } = matchColumns(result.plots, exported);
  const { intraday } = readTimeframe(result.timeframe);
  const { time, close } = exported.bars;
  const rows = Int32Array.from(time, (instant) => {
    const bar = barAt(bars.time, instant);
    return instant - (bars.time[bar] ?? -Infinity) < (intraday ? 1 : 86_400_000) ? bar : -1;
  });
  const sightings = (times: Float64Array, prices: Float64Array) =>
    Array.from(times, (each, i): Sighting => [each, prices[i] as number]);
  const shifted = () => (intraday ? shiftedClock(sightings(time, close), sightings(bars.time, bars.close)) : undefined);
  const outside = rows.filter((bar) => bar < 0).length;
  if (outside === rows.length) {
    const spans = [time, bars.time].map((all) => `${formatTime(all[0] ?? 0)} to ${formatTime(all.at(-1) ?? 0)}`);
    throw new DataError(
      `The export, ${spans[0]}, shares no time with the bars, ${spans[1]}. ${shifted()?.explanation ?? ''}`.trim(),
    );
  }
  const outcomes = matches.map((match): Outcome => {
    const marks = match.plot.kind === 'plotshape' || match.plot.kind === 'plotchar';
    const wrong: { row: number; gap: number }[] = [];
    const sizes = match.theirs.filter(Number.isFinite).map(Math.abs).sort();
    // A value that crosses zero is only as exact as its usual size allows.
    const floor = Math.max(1e-10, (sizes[sizes.length >> 1] ?? 0) * tolerance * 0.01);
    for (const [row, bar] of rows.entries()) {
      if (bar < 0) continue;
      const [a = 0, b = 0] = [match.theirs[row] as number, match.ours(bar)].map((value) =>
        marks ? value || 0 : value,
      );
      const same = Object.is(a, b) || Math.abs(a - b) <= floor + tolerance * Math.abs(a);
      if (!same) wrong.push({ row, gap: a - b });
    }
    return { match, compared: rows.length - outside, wrong };
  });
  const failing = outcomes.filter(({ wrong }) => wrong.length > 0);
  const [worst] = failing.toSorted((a, b) => (a.wrong[0]?.row ?? 0) - (b.wrong[0]?.row ?? 0));
  const row = worst?.wrong[0]?.row ?? 0;
  const compared = outcomes.reduce((sum, each) => sum + each.compared, 0);
  const tally = failing.map(({ match, wrong }) => `${match.title} on ${wrong.length}`).join(', ');
  return {
    compared,
    matched: failing.reduce((sum, { wrong }) => sum - wrong.length, compared),
    ...(worst && {
      first: {
        time: time[row] as number,
        where: worst.match.title,
        field: 'value',
        expected: worst.match.theirs[row] as number,
        actual: worst.match.ours(rows[row] as number),
      },
      cause: shifted() ?? causeOf(worst, rows, subject, exported),
    }),
    notes: [
      ...(tally ? [`Of ${rows.length - outside} bars, these differ: ${tally}.`] : []),
      ...(outside > 0 ? [`${outside} of the export's bars are not among ours, and were not compared.`] : []),
      ...notes,
    ],
  };
}
