import { DataError, type SymbolOptions } from '@pyne/runtime';

export type DateOrder = 'dmy' | 'mdy' | 'ymd';
export type DecimalMark = 'point' | 'comma';

export interface ReadOptions {
  /** Times without a zone are read in its time zone, and a bar with only a date opens with its session. */
  readonly symbol?: SymbolOptions | undefined;
  /** Settles dates such as 01/02/2024. */
  readonly dateOrder?: DateOrder | undefined;
  /** Settles numbers such as 1,234. */
  readonly decimal?: DecimalMark | undefined;
  /** A file's encoding; UTF-8 by default. */
  readonly encoding?: string | undefined;
}

/** An option that would settle a doubt, and the values to choose from. */
export interface Remedy {
  readonly option: 'dateOrder' | 'decimal' | 'encoding';
  readonly values: readonly string[];
}

/** Data that is wrong or ambiguous. The message names the place and the value. */
export class ReadError extends DataError {
  constructor(
    message: string,
    readonly remedy?: Remedy,
  ) {
    super(message);
  }
}

/** One value of a table: text from CSV, or anything from JSON. */
export type Cell = unknown;
export type Row = readonly Cell[];

/** A list or an object is never a value, and may nest without end, so only its kind is shown. */
export function textOf(cell: Cell): string {
  if (typeof cell !== 'object' || cell === null) return String(cell ?? '').trim();
  return Array.isArray(cell) ? '[...]' : '{...}';
}

/** A cell as a message shows it: short, and on one line. */
export const quote = (cell: Cell): string => JSON.stringify(textOf(cell).replace(/(?<=^.{40}).+/s, '...'));

/** Names the data in messages. */
export class Origin {
  constructor(
    readonly name: string,
    readonly unit: 'line' | 'row',
  ) {}

  error(place: number, message: string, remedy?: Remedy): ReadError {
    return new ReadError(`${this.name}, ${this.unit} ${place}: ${message}`, remedy);
  }
}
