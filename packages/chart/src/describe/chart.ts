import { type BarColumns, BarStore, Instrument, type Result, readTimeframe, type SymbolOptions } from '@pyne/runtime';
import { type ChartDescription, colorAt, DISPLAY, isVisible, type Pane, type ThemeName } from '../description.ts';
import { fitText, formatClock, formatCount } from '../wording.ts';
import { anchorsOf, placeDrawings, selectDrawings } from './drawings.ts';
import { cut, displayOf, type Held, isForcedOverlay, layerOf } from './layers.ts';
import { fillsOf, testerOf } from './strategy.ts';

/** A run, and the bars that it ran on. */
export interface Run {
  readonly result: Result;
  readonly bars: BarColumns;
  readonly symbol?: SymbolOptions | undefined;
  /** The chart says so when its bars are made up. */
  readonly mock?: boolean | undefined;
}

export interface DescribeOptions {
  /** How many bars to hold. */
  readonly bars?: number | undefined;
  /** The `bar_index` of the last of them; the run's last by default. */
  readonly lastBar?: number | undefined;
  readonly theme?: ThemeName | undefined;
}

export const MAX_CHART_BARS = 20_000;
const MAX_VALUES = 600_000;
/** Pine draws at most this far into the future. */
const MAX_FUTURE = 500;

function barsHeld(
  { plots, time }: Result,
  { bars = MAX_CHART_BARS, lastBar = Number.POSITIVE_INFINITY }: DescribeOptions,
) {
  if (!(bars >= 1 && lastBar >= 0))
    throw new RangeError('A chart needs bars of 1 or more, and a lastBar of 0 or more.');
  const parts = plots.flatMap(({ kind, values, colors }) => [
    ...Object.values(values),
    ...Object.values(colors).filter((color) => kind === 'bgcolor' || typeof color !== 'number'),
    ...(kind === 'fill' ? [0, 0] : []),
  ]);
  const end = Math.min(time.length, Math.floor(lastBar) + 1);
  const count = Math.floor(Math.min(end, bars, MAX_CHART_BARS, Math.max(1, MAX_VALUES / (6 + parts.length))));
  return { first: end - count, count, total: time.length };
}

function decimalsOf(tick: number): number {
  let decimals = 0;
  while (decimals < 12 && Math.abs(Number(tick.toFixed(decimals)) - tick) > tick * 1e-6) decimals++;
  return decimals;
}

function timeframeName(timeframe: string): string {
  const minutes = Number(timeframe);
  return Number.isNaN(minutes) ? timeframe : minutes % 60 === 0 ? `${minutes / 60}h` : `${minutes}m`;
}

/** What a run draws on some of its bars. Its size does not grow with the length of the run. */
export function describeChart(
  { result, bars, symbol = {}, mock }: Run,
  options: DescribeOptions = {},
): ChartDescription {
  const { declaration, plots, time, backtest } = result;
  if (time.length === 0) throw new RangeError('A run without bars has no chart.');
  const { first, count, total } = barsHeld(result, options);
  const notes = new Set<string>();
  const drawings = placeDrawings(result.drawings, time, first, notes);
  const reaches = [
    ...anchorsOf(drawings).map(({ x }) => x - count + 1),
    ...plots.map(({ style }) => Number(style.offset ?? 0)),
  ];
  const atEnd = first + count === total;
  const future = atEnd
    ? Math.ceil(
        Math.min(
          MAX_FUTURE,
          reaches.reduce((a, b) => Math.max(a, b), 0),
        ),
      )
    : 0;
  const held: Held = { first, count, future, total };
  const own = (column: ArrayLike<number>) => cut(column, { ...held, future: 0 });
  if (!atEnd && Object.values(drawings).some(({ length }) => length > 0)) {
    notes.add("Drawings and tables are those that stand after the run's last bar.");
  }

  const instrument = new Instrument(symbol, new BarStore(bars));
  const intraday = readTimeframe(result.timeframe).seconds < 86_400;
  const clockOf = (moment: number) => instrument.calendar.zone.toLocal(moment);
  const title = fitText(declaration.title, 100).replaceAll('\n', ' ');
  const { scale, precision, format } = declaration.properties;
  // A script with a scale of its own would flatten the candles.
  const overlay = declaration.overlay && !(scale && plots.some(({ kind }) => kind === 'plot'));
  const shown = plots.filter((plot) => displayOf(plot) !== 0);

  function pane(hasBars: boolean): Pane {
    const belongs = (forced: boolean) => (overlay || forced) === hasBars;
    const stated = typeof precision === 'number' ? Math.min(16, Math.max(0, precision)) : undefined;
    return {
      title: hasBars && !overlay ? '' : title,
      hasBars,
      precision: hasBars ? decimalsOf(instrument.mintick) : format === 'volume' ? undefined : stated,
      layers: shown
        .filter((plot) => plot.kind !== 'barcolor' && belongs(isForcedOverlay(plot, plots)))
        .map((plot) => layerOf(plot, plots, held)),
      drawings: selectDrawings(drawings, (drawn) => belongs(drawn.force_overlay)),
    };
  }

  const isUsed = ({ hasBars, layers, drawings }: Pane) =>
    hasBars || [layers, ...Object.values(drawings)].some(({ length }) => length > 0);
  const painters = shown
    .filter((plot) => plot.kind === 'barcolor' && displayOf(plot) & DISPLAY.pane)
    .map((plot) => layerOf(plot, plots, held));
  const barColorAt = (x: number) =>
    painters.map((layer) => colorAt(layer, 'color', x)).findLast(isVisible) ?? Number.NaN;
  return {
    title,
    market: [mock && 'Mock bars', fitText(symbol.tickerid ?? '', 40), timeframeName(result.timeframe)]
      .filter(Boolean)
      .join(' · '),
    theme: options.theme ?? 'light',
    timezone: instrument.timezone,
    intraday,
    firstBar: first,
    totalBars: total,
    time: Array.from(time.subarray(first, first + count), clockOf),
    bars: { open: own(bars.open), high: own(bars.high), low: own(bars.low), close: own(bars.close) },
    barColors: painters.length > 0 ? Array.from({ length: count }, (_, x) => barColorAt(x)) : [],
    future,
    panes: [pane(true), pane(false)].filter(isUsed),
    fills: fillsOf(result, held, notes),
    tester: backtest && testerOf(backtest, (bar) => formatClock(clockOf(time[bar] as number), intraday)),
    notes: [
      ...(count < total
        ? [
            `The chart holds ${atEnd ? 'the last ' : ''}${formatCount(count)} of ${formatCount(total)} bars${backtest ? '; equity and figures cover them all' : ''}.`,
          ]
        : []),
      ...notes,
    ],
  };
}
