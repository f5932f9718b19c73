import type { DatedValue } from '@pyne/runtime';
import { nameOf } from './layout.ts';
import { isBlank, readNumber } from './numbers.ts';
import { type Cell, type Origin, quote, ReadError, type ReadOptions, type Row, textOf } from './options.ts';
import { settleMark, type TableReader } from './table.ts';
import { Times } from './times.ts';

/** Dated values by the keys that a failure's `missing.series` gives. */
export type Series = Record<string, DatedValue[]>;

const NAMES = [/^(key|series|name)$/, /^(time|date|datetime|timestamp)$/, /^value$/];

/** Turns rows of key, time and value into dated series. */
export class SeriesTable implements TableReader<Series> {
  private columns: number[] | undefined;
  private readonly entries: { key: string; time: Cell; value: Cell; place: number }[] = [];

  constructor(
    private readonly origin: Origin,
    private readonly options: ReadOptions,
    private readonly pointIsUsual = true,
  ) {}

  add(rows: readonly Row[], placeOf: (index: number) => number): void {
    for (const [index, row] of rows.entries()) {
      if (!this.columns) {
        const columns = NAMES.map((name) => row.findIndex((cell) => name.test(nameOf(cell))));
        if (!columns.includes(-1)) this.columns = columns;
      } else if (!row.every(isBlank)) {
        const [key, time, value] = this.columns.map((column) => row[column]);
        this.entries.push({ key: textOf(key), time, value, place: placeOf(index) });
      }
    }
  }

  finish(): Series {
    const { origin, options, entries } = this;
    if (!this.columns) throw new ReadError(`${origin.name} needs the columns key, time and value.`);
    const cells = entries.map(({ value, place }): [Cell, number] => [value, place]);
    const mark = options.decimal ?? settleMark(cells, origin, this.pointIsUsual);
    // A value that has only a date is known from that day's midnight, whatever the session.
    const times = new Times(origin, { ...options, symbol: { timezone: options.symbol?.timezone } });
    for (const { time, place } of entries) times.add(time, place, mark);
    const instants = times.finish();
    const series = new Map<string, DatedValue[]>();
    for (const [index, { key, value: cell, place }] of entries.entries()) {
      const value = readNumber(cell, mark);
      if (Number.isNaN(value) && !isBlank(cell)) throw origin.error(place, `the value ${quote(cell)} is not a number.`);
      const values = series.get(key) ?? [];
      values.push({ time: instants[index] as number, value });
      series.set(key, values);
    }
    return Object.fromEntries(series);
  }
}
