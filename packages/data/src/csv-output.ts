import type { Result, Trade } from '@pyne/runtime';
import Papa from 'papaparse';
import { formatTime } from './read/dates.ts';

export interface CsvColumn {
  readonly title: string;
  readonly values: Float64Array;
}

const ROWS_PER_PIECE = 2000;

const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** Rows of CSV in which no text can act as a spreadsheet's formula, whichever separator the spreadsheet expects. */
export const csvRows = (rows: readonly (readonly (string | number | null)[])[]): string =>
  `${Papa.unparse([...rows], { escapeFormulae: FORMULA, newline: '\n', quotes: (cell: unknown) => /[;\t]/.test(String(cell)) })}\n`;

/** CSV with a row for each time, in pieces. na is an empty cell, and no title can act as a spreadsheet's formula. */
export function* csvOf(time: Float64Array, columns: readonly CsvColumn[]): Generator<string> {
  const titles = ['time', ...columns.map(({ title }) => title)];
  yield csvRows([titles]);
  for (let from = 0; from < time.length; from += ROWS_PER_PIECE) {
    let piece = '';
    for (let bar = from; bar < Math.min(time.length, from + ROWS_PER_PIECE); bar++) {
      piece += formatTime(time[bar] as number);
      for (const { values } of columns) piece += Number.isNaN(values[bar]) ? ',' : `,${values[bar]}`;
      piece += '\n';
    }
    yield piece;
  }
}

const TRADE_COLUMNS =
  'direction entryId entryComment entryTime entryPrice exitId exitComment exitTime exitPrice qty profit profitPercent commission runup drawdown';

/** A strategy's closed trades and then its open ones, which have no exit, as CSV in pieces. */
export function* tradesCsv({ trades, backtest }: Result): Generator<string> {
  const keys = TRADE_COLUMNS.split(' ') as (keyof Trade)[];
  yield csvRows([['trade', ...keys.map((key) => key.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`))]]);
  const all: readonly Partial<Trade>[] = [...trades, ...(backtest?.openTrades ?? [])];
  const cellOf = (key: string, value: string | number | undefined) => {
    if (typeof value !== 'number') return value ?? null;
    return key.endsWith('Time') ? formatTime(value) : Number.isNaN(value) ? null : Number(value.toPrecision(12));
  };
  for (let from = 0; from < all.length; from += ROWS_PER_PIECE) {
    const piece = all.slice(from, from + ROWS_PER_PIECE);
    yield csvRows(piece.map((trade, i) => [from + i + 1, ...keys.map((key) => cellOf(key, trade[key]))]));
  }
}
