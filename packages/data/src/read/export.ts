import type { BarColumns } from '@pyne/runtime';
import { barAt } from '../span.ts';
import { findLayout, isTime, nameOf } from './layout.ts';
import { isBlank, readNumber } from './numbers.ts';
import {
  type Cell,
  type DecimalMark,
  type Origin,
  quote,
  ReadError,
  type ReadOptions,
  type Row,
  textOf,
} from './options.ts';
import { BarTable, settleMark, type TableReader } from './table.ts';
import { Times } from './times.ts';

/** A closed trade in TradingView's list. What the list does not give is NaN. */
export interface ExportedTrade {
  readonly number: number;
  readonly direction: 'long' | 'short';
  readonly entryTime: number;
  readonly entryPrice: number;
  readonly exitTime: number;
  readonly exitPrice: number;
  readonly qty: number;
  readonly profit: number;
}

export interface TradesExport {
  readonly kind: 'trades';
  /** By their number. */
  readonly trades: readonly ExportedTrade[];
  readonly openCount: number;
  /** Whether profits are in another currency than prices, such as USD for a price in USDT. */
  readonly converted: boolean;
}

export interface ChartExport {
  readonly kind: 'chart';
  readonly bars: BarColumns;
  /** The columns beside the time and the prices, with a value for each bar. */
  readonly columns: readonly { readonly title: string; readonly values: Float64Array }[];
}

export type TradingViewExport = TradesExport | ChartExport;

interface Line {
  readonly row: Row;
  readonly place: number;
}

/** TradingView has renamed most of these over the years. */
const TRADE_COLUMNS = {
  number: /^trade( ?#| number| no\.?)?$/,
  type: /^type$/,
  signal: /^signal$/,
  time: /^date ?(\/|and|&)? ?time$/,
  price: /^price( \w+)?$/,
  qty: /^(contracts|quantity|qty|(position )?size( \(qty\))?)$/,
  profit: /^(net )?(profit|p&l|pnl)( \w+)?$/,
};

type TradeColumns = Record<keyof typeof TRADE_COLUMNS, number>;

function tradeColumns(header: Row): TradeColumns | undefined {
  const names = header.map((cell) => textOf(cell).normalize('NFKC').toLowerCase().replace(/\s+/g, ' '));
  const found = Object.entries(TRADE_COLUMNS).map(([key, form]) => [key, names.findIndex((name) => form.test(name))]);
  const columns = Object.fromEntries(found) as TradeColumns;
  return Math.min(columns.number, columns.type, columns.time, columns.price) >= 0 ? columns : undefined;
}

/** Reads either of TradingView's exports, which it tells apart by the header. */
export class ExportTable implements TableReader<TradingViewExport> {
  private readonly lines: Line[] = [];

  constructor(
    private readonly origin: Origin,
    private readonly options: ReadOptions,
    private readonly pointIsUsual = true,
  ) {}

  add(rows: readonly Row[], placeOf: (index: number) => number): void {
    for (const [index, row] of rows.entries()) this.lines.push({ row, place: placeOf(index) });
  }

  finish(): TradingViewExport {
    for (const [index, { row }] of this.lines.slice(0, 100).entries()) {
      const columns = tradeColumns(row);
      if (columns) return this.trades(row, columns, this.lines.slice(index + 1));
    }
    return this.chart();
  }

  private markOf(lines: readonly Line[], columns: readonly number[]): DecimalMark {
    const cells = lines.slice(0, 5000).flatMap(({ row, place }) => columns.map((i): [Cell, number] => [row[i], place]));
    return this.options.decimal ?? settleMark(cells, this.origin, this.pointIsUsual);
  }

  private number({ row, place }: Line, column: number, mark: DecimalMark): number {
    const value = readNumber(row[column], mark);
    if (!Number.isNaN(value) || isBlank(row[column])) return value;
    throw this.origin.error(place, `${quote(row[column])} is not a number.`);
  }

  private trades(header: Row, columns: TradeColumns, below: readonly Line[]): TradesExport {
    const { origin } = this;
    const lines = below.filter(({ row }) => nameOf(row[columns.type]) !== 'type' && !isBlank(row[columns.type]));
    const mark = this.markOf(lines, [columns.price, columns.qty, columns.profit]);
    const times = new Times(origin, this.options);
    const fills = lines.map((line) => {
      const { row, place } = line;
      const [, end, direction] = /^(entry|exit)(long|short)$/.exec(nameOf(row[columns.type])) ?? [];
      if (!end) throw origin.error(place, `the type ${quote(row[columns.type])} is not such as "Entry long".`);
      // An order may be named "Open" too, but only an exit that has not happened is called so on its own.
      const stamp = row[columns.time];
      const pending = end === 'exit' && (!isTime(stamp) || textOf(row[columns.signal]) === 'Open');
      if (!pending && isBlank(row[columns.price])) throw origin.error(place, `the ${end} has no price.`);
      if (!pending) times.add(stamp, place, mark);
      return { line, end, direction: direction as ExportedTrade['direction'], pending };
    });
    const instants = times.finish().values();
    const pairs = new Map<number, Record<string, (typeof fills)[number] & { time: number }>>();
    for (const fill of fills) {
      const number = this.number(fill.line, columns.number, mark);
      const pair = pairs.get(number) ?? {};
      if (pair[fill.end]) throw origin.error(fill.line.place, `trade ${number} has a second ${fill.end}.`);
      pairs.set(number, {
        ...pair,
        [fill.end]: { ...fill, time: fill.pending ? Number.NaN : (instants.next().value as number) },
      });
    }
    const trades = [...pairs].flatMap(([number, { entry, exit }]): ExportedTrade[] => {
      if (!entry) throw origin.error(exit?.line.place ?? 0, `trade ${number} has an exit but no entry.`);
      if (!exit || exit.pending) return [];
      const either = (column: number) =>
        this.number(isBlank(exit.line.row[column]) ? entry.line : exit.line, column, mark);
      return [
        {
          number,
          direction: entry.direction,
          entryTime: entry.time,
          entryPrice: this.number(entry.line, columns.price, mark),
          exitTime: exit.time,
          exitPrice: this.number(exit.line, columns.price, mark),
          qty: either(columns.qty),
          profit: either(columns.profit),
        },
      ];
    });
    if (trades.length === 0) throw new ReadError(`${origin.name} lists no closed trades.`);
    const [ofPrice, ofProfit] = [columns.price, columns.profit].map(
      (i) => / ([A-Z]{3,5})$/.exec(textOf(header[i]))?.[1],
    );
    return {
      kind: 'trades',
      trades: trades.sort((a, b) => a.number - b.number),
      openCount: pairs.size - trades.length,
      converted: Boolean(ofPrice && ofProfit && ofPrice !== ofProfit),
    };
  }

  private chart(): ChartExport {
    const { origin, lines } = this;
    const rows = lines.map(({ row }) => row);
    const layout = findLayout(rows);
    if (!layout?.width) {
      const wanted = 'a list of trades (Trade #, Type, Date/Time, Price) nor chart data (time, open, high, low, close)';
      throw new ReadError(`${origin.name} has the columns of neither ${wanted}.`);
    }
    const table = new BarTable(origin, this.options, this.pointIsUsual);
    table.add(rows, (index) => lines[index]?.place ?? 0);
    const { bars } = table.finish();
    const byPlace = new Map(lines.map((line) => [line.place, line]));
    const ordered: Line[] = [];
    const { places, time } = table.rows;
    for (const [i, place] of places.entries())
      ordered[barAt(bars.time, time[i] as number)] = byPlace.get(place) as Line;
    const taken = [layout.time, layout.clock, layout.open, layout.high, layout.low, layout.close];
    const header = rows[layout.start - 1] ?? [];
    const mark = this.markOf(
      ordered,
      [...header.keys()].filter((i) => i !== layout.time && i !== layout.clock),
    );
    const isRemarks = (i: number) =>
      ordered.every(({ row }) => Number.isNaN(readNumber(row[i], mark))) && ordered.some(({ row }) => !isBlank(row[i]));
    const columns = header.flatMap((cell, i) =>
      taken.includes(i) || textOf(cell) === '' || isRemarks(i)
        ? []
        : { title: textOf(cell), values: Float64Array.from(ordered, (line) => this.number(line, i, mark)) },
    );
    return { kind: 'chart', bars, columns };
  }
}
