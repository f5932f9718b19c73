import type { Meter } from '../../run/meter.ts';

/** A matrix of floats to calculate in. Its row and column operations count against the time limit. */
export class Grid {
  constructor(
    readonly meter: Meter,
    readonly rows: number,
    readonly columns: number,
    /** Row after row. A plain array, since a small typed one takes far longer to make. */
    readonly cells: number[],
  ) {}

  static of(meter: Meter, rows: number, columns: number, source: (row: number, column: number) => number): Grid {
    const cells: number[] = [];
    meter.spend(rows * columns);
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) cells.push(source(row, column));
    return new Grid(meter, rows, columns, cells);
  }

  at(row: number, column: number): number {
    return this.cells[row * this.columns + column] as number;
  }

  set(row: number, column: number, value: number): void {
    this.cells[row * this.columns + column] = value;
  }

  get finite(): boolean {
    return this.cells.every(Number.isFinite);
  }

  /** The largest magnitude among its elements. */
  get scale(): number {
    return this.cells.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  }

  map(change: (value: number, row: number, column: number) => number): Grid {
    return Grid.of(this.meter, this.rows, this.columns, (row, column) => change(this.at(row, column), row, column));
  }

  transposed(): Grid {
    return Grid.of(this.meter, this.columns, this.rows, (row, column) => this.at(column, row));
  }

  /** The identity with as many rows. */
  identity(): Grid {
    return Grid.of(this.meter, this.rows, this.rows, (row, column) => Number(row === column));
  }

  times(other: Grid): Grid {
    return Grid.of(this.meter, this.rows, other.columns, (row, column) => {
      let sum = 0;
      this.meter.spend(this.columns >> 2);
      for (let k = 0; k < this.columns; k++) sum += this.at(row, k) * other.at(k, column);
      return sum;
    });
  }

  /** The dot product of two rows. */
  dot(p: number, q: number): number {
    let sum = 0;
    this.meter.spend(1 + (this.columns >> 2));
    for (let k = 0; k < this.columns; k++) sum += this.at(p, k) * this.at(q, k);
    return sum;
  }

  /** Replaces the rows `p` and `q` by `a·p + b·q` and `c·p + d·q`. */
  mixRows(p: number, q: number, a: number, b: number, c: number, d: number): void {
    this.mix(p * this.columns, q * this.columns, 1, this.columns, a, b, c, d);
  }

  mixColumns(p: number, q: number, a: number, b: number, c: number, d: number): void {
    this.mix(p, q, this.columns, this.rows, a, b, c, d);
  }

  private mix(p: number, q: number, stride: number, count: number, a: number, b: number, c: number, d: number): void {
    const { cells } = this;
    this.meter.spend(1 + (count >> 2));
    for (let k = 0; k < count * stride; k += stride) {
      const x = cells[p + k] as number;
      const y = cells[q + k] as number;
      cells[p + k] = a * x + b * y;
      cells[q + k] = c * x + d * y;
    }
  }
}
