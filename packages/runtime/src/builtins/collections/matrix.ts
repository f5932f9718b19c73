import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import type { Journal } from '../../run/journal.ts';
import type { Transferable } from '../requests/snapshot.ts';
import { arrayBy, checkElementCount, type PineArray } from './array.ts';

export type Axis = 'row' | 'column';

type Source<T> = (row: number, column: number) => T;

const shown = (value: number) => (Number.isNaN(value) ? 'na' : value);

/** The whole numbers of a shape that a script asks for. */
export function checkShape(rows: number, columns: number): readonly [rows: number, columns: number] {
  if (!(rows >= 0 && columns >= 0))
    throw new PineError(`Cannot make a matrix of ${shown(rows)} rows and ${shown(columns)} columns.`);
  const [height, width] = [Math.trunc(rows), Math.trunc(columns)];
  checkElementCount(Math.max(height * width, height, width));
  return [height | 0, width | 0];
}

/** A matrix of a script: an array of its elements, row after row. */
export class PineMatrix<T = unknown> implements Transferable {
  rows: number;
  columns: number;
  elements: PineArray<T>;

  constructor(
    readonly context: Context,
    /** The na of its elements. */
    readonly missing: T,
    rows: number,
    columns: number,
    source: Source<T>,
  ) {
    [this.rows, this.columns] = checkShape(rows, columns);
    this.elements = this.gather(this.rows, this.columns, source);
  }

  get journal(): Journal {
    return this.elements.journal;
  }

  set journal(journal: Journal) {
    this.elements.journal = journal;
  }

  /** Where an element that a script names is in `elements`. */
  locate(row: number, column: number): number {
    const { rows, columns } = this;
    if (row >= 0 && row < rows && column >= 0 && column < columns) return (row | 0) * columns + (column | 0);
    return this.position('row', row) * columns + this.position('column', column);
  }

  count(axis: Axis): number {
    return axis === 'row' ? this.rows : this.columns;
  }

  /** A row or column index as a script gives it. */
  position(axis: Axis, index: number, beyond = 0): number {
    const count = this.count(axis);
    if (index > -1 && Math.trunc(index) < count + beyond) return index | 0;
    throw new PineError(
      `The ${axis} index ${shown(index)} is out of bounds: the matrix has ${count} ${axis}${count === 1 ? '' : 's'}.`,
    );
  }

  at(row: number, column: number): T {
    return this.elements.at(row * this.columns + column);
  }

  row(index: number): PineArray<T> {
    const row = this.position('row', index);
    return this.gather(1, this.columns, (_, column) => this.at(row, column));
  }

  column(index: number): PineArray<T> {
    const column = this.position('column', index);
    return this.gather(this.rows, 1, (row) => this.at(row, column));
  }

  /** Another matrix of the same type. */
  derive(rows: number, columns: number, source: Source<T>): PineMatrix<T> {
    return new PineMatrix(this.context, this.missing, rows, columns, source);
  }

  /** Gives it new contents, which may be read from the old. */
  rebuild(rows: number, columns: number, source: Source<T>): void {
    const elements = this.gather(rows, columns, source);
    elements.journal = this.journal;
    if (this.journal.open) this.journal.remember<PineMatrix<T>>(this, 'elements');
    this.elements = elements;
    this.setShape(rows, columns);
  }

  setShape(rows: number, columns: number): void {
    if (this.journal.open)
      for (const key of ['rows', 'columns'] as const) this.journal.remember<PineMatrix<T>>(this, key);
    [this.rows, this.columns] = checkShape(rows, columns);
  }

  /** `for ... in` goes through the rows, and sees their number change. */
  iterate(): { readonly size: number; at(index: number): PineArray<T> } {
    return new RowCursor(this);
  }

  transfer(context: Context, copy: (value: unknown) => unknown): PineMatrix {
    return new PineMatrix<unknown>(context, this.missing, this.rows, this.columns, (row, column) =>
      copy(this.at(row, column)),
    );
  }

  private gather(rows: number, columns: number, source: Source<T>): PineArray<T> {
    return arrayBy(this.context, typeof this.missing === 'number', rows * columns, (i) =>
      source((i / columns) | 0, i % columns),
    );
  }
}

class RowCursor<T> {
  constructor(private readonly matrix: PineMatrix<T>) {}

  get size(): number {
    return this.matrix.rows;
  }

  at(index: number): PineArray<T> {
    return this.matrix.row(index);
  }
}
