import { DataError, readTimeframe, type Trade } from '@pyne/runtime';
import { formatTime } from '../read/dates.ts';
import type { ExportedTrade, TradesExport } from '../read/export.ts';
import { barAt } from '../span.ts';
import {
  type Cause,
  type Comparison,
  type Difference,
  type Sighting,
  type Subject,
  shiftedClock,
} from './comparison.ts';

const FIELDS = ['entryPrice', 'exitTime', 'exitPrice', 'qty', 'profit'] as const;
type Field = (typeof FIELDS)[number];

const NAMES = {
  entryPrice: 'entry price',
  exitTime: 'exit time',
  exitPrice: 'exit price',
  qty: 'quantity',
  profit: 'profit',
};

/** TradingView converts at each day's rate, which we do not have. That of USDT stays this near to 1. */
const CONVERSION = 0.005;

/** Trades that should be one, or one that has no partner. */
interface Pair {
  readonly time: number;
  readonly theirs?: ExportedTrade;
  readonly ours?: Trade;
  /** The first in which they differ. */
  readonly field?: Field | undefined;
}

const differs = ({ theirs, ours, field }: Pair): boolean => !theirs || !ours || field !== undefined;

/** Half of the last decimal place that a column of the export shows. */
function roundingOf(values: readonly number[], fewestDecimals: number): number {
  let scale = 10 ** fewestDecimals;
  for (const value of values)
    while (scale < 1e10 && Math.abs(value * scale - Math.round(value * scale)) > 1e-4) scale *= 10;
  return 0.5001 / scale;
}

function pairUp(theirs: readonly ExportedTrade[], ours: readonly Trade[], converted: boolean, tolerance = 0): Pair[] {
  const price = roundingOf(
    theirs.flatMap((trade) => [trade.entryPrice, trade.exitPrice]),
    2,
  );
  const [qty = 0, profit = 0] = (['qty', 'profit'] as const).map((key) =>
    roundingOf(
      theirs.map((trade) => trade[key]),
      2,
    ),
  );
  const absolute = { entryPrice: price, exitPrice: price, exitTime: 0, qty, profit };
  // Profits are exported in single precision.
  const money = Math.max(tolerance, converted ? CONVERSION : 1e-6);
  const relative = { entryPrice: tolerance, exitPrice: tolerance, exitTime: 0, qty: money, profit: money };
  const firstField = (a: ExportedTrade, b: Trade) =>
    FIELDS.find((field) => Math.abs(a[field] - b[field]) > absolute[field] + relative[field] * Math.abs(a[field]));
  const waiting = new Map<string, Trade[]>();
  const groupOf = ({ direction, entryTime }: ExportedTrade | Trade): Trade[] => {
    const key = `${direction} ${entryTime}`;
    return waiting.get(key) ?? (waiting.set(key, []).get(key) as Trade[]);
  };
  for (const trade of ours) groupOf(trade).push(trade);
  const pairs: Pair[] = [];
  let left = theirs;
  // Partial exits share an entry, so equal trades are paired before any that only begin alike.
  for (const exact of [true, false]) {
    left = left.filter((trade) => {
      const group = groupOf(trade);
      const index = group.findIndex((own) => !exact || !firstField(trade, own));
      const [own] = index < 0 ? [] : group.splice(index, 1);
      if (own) pairs.push({ time: trade.entryTime, theirs: trade, ours: own, field: firstField(trade, own) });
      return !own;
    });
  }
  return [
    ...pairs,
    ...left.map((trade) => ({ time: trade.entryTime, theirs: trade })),
    ...[...waiting.values()].flat().map((trade) => ({ time: trade.entryTime, ours: trade })),
  ].sort((a, b) => a.time - b.time);
}

function differenceOf({ time, theirs, ours, field }: Pair): Difference {
  const where = theirs ? `trade ${theirs.number}` : 'a trade that the export lacks';
  if (theirs && ours && field) {
    const [expected = null, actual = null] = [theirs[field], ours[field]].map((value) =>
      field === 'exitTime' ? formatTime(value) : Number(value.toPrecision(12)),
    );
    return { time, where, field: NAMES[field], expected, actual };
  }
  const entry = (trade?: ExportedTrade | Trade) => (trade ? `${trade.direction} at ${trade.entryPrice}` : null);
  return { time, where, field: 'entry', expected: entry(theirs), actual: entry(ours) };
}

function causeOfMoney(wrong: readonly Pair[], field: 'qty' | 'profit'): Cause {
  if (field === 'qty') {
    const explanation =
      'Times and prices agree but the size does not. Compare the initial capital, the order size and the smallest contract.';
    return { code: 'sizing', explanation };
  }
  const ratios = wrong.flatMap(({ theirs, ours }) => (theirs && ours?.profit ? theirs.profit / ours.profit : []));
  const usual = ratios.sort((a, b) => a - b)[ratios.length >> 1] ?? 1;
  const alike = ratios.filter((ratio) => Math.abs(ratio / usual - 1) < 0.01).length > ratios.length * 0.8;
  if (alike && Math.abs(usual - 1) > 0.05) {
    const explanation = `The export's profits are ${Number(usual.toPrecision(4))} times ours, as with another point value or account currency.`;
    return { code: 'point_value', explanation };
  }
  return { code: 'commission', explanation: 'The fills agree but the profit does not. Compare the commission.' };
}

function causeOf(pairs: readonly Pair[], first: Pair, { result, bars, mintick }: Subject): Cause {
  const wrong = pairs.filter(differs);
  const { theirs, ours, field } = first;
  if (field === 'qty' || field === 'profit') return causeOfMoney(wrong, field);
  const slack = mintick * (1 + (result.backtest?.properties.slippage ?? 0));
  if (theirs && ours && field && field !== 'exitTime' && Math.abs(theirs[field] - ours[field]) <= 10 * slack) {
    return {
      code: 'tick_size',
      explanation: `The fills are a few ticks apart. Compare the tick size, here ${mintick}, and the slippage.`,
    };
  }
  for (const [time, price] of theirs
    ? ([
        [theirs.entryTime, theirs.entryPrice],
        [theirs.exitTime, theirs.exitPrice],
      ] as Sighting[])
    : []) {
    const bar = barAt(bars.time, time);
    if (bars.time[bar] !== time || price > (bars.high[bar] ?? 0) + slack || price < (bars.low[bar] ?? 0) - slack) {
      const explanation = `No bar here opens at ${formatTime(time)} and reaches ${price}. The bars are of another exchange, timeframe, session or adjustment.`;
      return { code: 'bars', explanation };
    }
  }
  const settled = pairs.findLastIndex(differs) + 1;
  if (settled <= pairs.length / 2 && pairs.indexOf(first) < 3) {
    const explanation = `Every trade from ${formatTime(pairs[settled]?.time ?? 0)} on agrees, so the two runs began with different history. Start on TradingView's first bar.`;
    return { code: 'warm_up', explanation };
  }
  if (result.backtest?.lacksIntrabars) {
    return { code: 'magnifier', explanation: 'The strategy uses the bar magnifier, and this run had no finer bars.' };
  }
  const explanation = `The bars could have given either trade. Compare the inputs and the Properties tab, and the exchange's time zone and session if the script reads the time.`;
  return { code: 'settings', explanation };
}

/** A size that follows the equity never comes to agree, if the export has trades from before our first bar. */
function blameHistory(cause: Cause, earlier: boolean): Cause {
  if (!earlier || (cause.code !== 'sizing' && cause.code !== 'settings')) return cause;
  const explanation =
    "The export has trades from before the first bar, so its equity and state differ. Start on TradingView's first bar.";
  return { code: 'warm_up', explanation };
}

/** Compares a run's closed trades with TradingView's, over the time that both cover. */
export function compareTrades(subject: Subject, exported: TradesExport, tolerance?: number): Comparison {
  const { time, trades, timeframe, backtest } = subject.result;
  const { seconds, intraday } = readTimeframe(timeframe);
  const [start = 0, end = 0] = [time[0], (time.at(-1) ?? 0) + (seconds || 1) * 1000];
  // A daily bar is dated by its session in the export, and often by its midnight in a file.
  const onBar = (instant: number) => (intraday ? instant : (time[barAt(time, instant)] as number));
  const covered = exported.trades.filter(({ entryTime, exitTime }) => entryTime >= start && exitTime < end);
  const theirs = covered.map((trade) => ({
    ...trade,
    entryTime: onBar(trade.entryTime),
    exitTime: onBar(trade.exitTime),
  }));
  const entries = (list: readonly (ExportedTrade | Trade)[]) =>
    list.map((each): Sighting => [each.entryTime, each.entryPrice]);
  if (theirs.length === 0) {
    const span = `${formatTime(start)} to ${formatTime(end)}`;
    throw new DataError(
      `None of the export's trades lies within the bars, which run from ${span}. Give bars of its time.`,
    );
  }
  const [from, to] = [
    exported.trades.reduce((least, { entryTime }) => Math.min(least, entryTime), Infinity),
    exported.trades.reduce((most, { exitTime }) => Math.max(most, exitTime), -Infinity),
  ];
  const shown = new Set(theirs.map(({ entryTime }) => entryTime));
  const ours = trades.filter(
    ({ entryTime, exitTime }) =>
      entryTime >= (from < start ? start : onBar(from)) &&
      (exitTime <= to || (shown.has(entryTime) && exported.openCount === 0)),
  );
  const pairs = pairUp(theirs, ours, exported.converted, tolerance);
  const first = pairs.find(differs);
  const outside = exported.trades.length - theirs.length;
  const notes = [
    outside > 0 && `${outside} of the export's trades lie outside the bars, and were not compared.`,
    trades.length > ours.length &&
      `${trades.length - ours.length} of this run's trades lie before or after the export's, and were not compared.`,
    exported.openCount !== backtest?.openTrades.length &&
      `Open trades are not compared: the export has ${exported.openCount} and this run ${backtest?.openTrades.length ?? 0}.`,
    exported.converted &&
      `The export's profits were converted to another currency, so sizes and profits may differ by ${CONVERSION * 100}%.`,
  ].filter((note) => typeof note === 'string');
  return {
    compared: pairs.length,
    matched: pairs.filter((pair) => !differs(pair)).length,
    ...(first && {
      first: differenceOf(first),
      cause:
        shiftedClock(entries(theirs), entries(trades)) ?? blameHistory(causeOf(pairs, first, subject), from < start),
    }),
    notes,
  };
}
