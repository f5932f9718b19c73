import { Grid } from './grid.ts';

/** Jacobi's methods converge quadratically, and take about ten. */
const MAX_SWEEPS = 60;

/**
 * Rotates pairs of rows until the symmetric matrix that `entry` reads is diagonal, within rounding. `rotate` applies
 * one rotation to whatever that matrix is made of.
 */
function diagonalise(
  size: number,
  entry: (p: number, q: number) => number,
  negligible: number,
  rotate: (p: number, q: number, cos: number, sin: number) => void,
): void {
  for (let sweep = 0, moved = true; moved && sweep < MAX_SWEEPS; sweep++) {
    moved = false;
    for (let p = 0; p < size; p++) {
      for (let q = p + 1; q < size; q++) {
        const [pp, qq, pq] = [entry(p, p), entry(q, q), entry(p, q)];
        if (Math.abs(pq) <= Math.max(negligible, Number.EPSILON * Math.sqrt(Math.abs(pp * qq)))) continue;
        const ratio = (qq - pp) / (2 * pq);
        const tan = (ratio < 0 ? -1 : 1) / (Math.abs(ratio) + Math.sqrt(1 + ratio * ratio));
        const cos = 1 / Math.sqrt(1 + tan * tan);
        rotate(p, q, cos, tan * cos);
        moved = true;
      }
    }
  }
}

/** Numbers from the largest down, each with the row of some grids that belongs to it. */
export type Ranking = readonly { readonly value: number; readonly row: number }[];

const ranked = (size: number, valueAt: (row: number) => number): Ranking =>
  Array.from({ length: size }, (_, row) => ({ value: valueAt(row), row })).sort((a, b) => b.value - a.value);

/** The eigenvalues of a symmetric matrix, and its eigenvectors as rows. It overwrites the grid. */
export function symmetricEigen(grid: Grid): { readonly values: Ranking; readonly vectors: Grid } {
  const vectors = grid.identity();
  diagonalise(
    grid.rows,
    (p, q) => grid.at(p, q),
    grid.scale * Number.EPSILON ** 2,
    (p, q, cos, sin) => {
      grid.mixRows(p, q, cos, -sin, sin, cos);
      grid.mixColumns(p, q, cos, -sin, sin, cos);
      grid.set(p, q, 0);
      grid.set(q, p, 0);
      vectors.mixRows(p, q, cos, -sin, sin, cos);
    },
  );
  return { values: ranked(grid.rows, (row) => grid.at(row, row)), vectors };
}

/** The singular value decomposition of a matrix with no more rows than columns: `left × matrix` has orthogonal rows. */
export class Singular {
  readonly values: Ranking;
  readonly left: Grid;
  private readonly orthogonal: Grid;
  /** Singular values up to this one are rounding errors. */
  private readonly noise: number;

  constructor(matrix: Grid) {
    const [rows, left] = [matrix.map((value) => value), matrix.identity()];
    diagonalise(
      rows.rows,
      (p, q) => rows.dot(p, q),
      (rows.scale * Number.EPSILON) ** 2 / 4,
      (p, q, cos, sin) => {
        rows.mixRows(p, q, cos, -sin, sin, cos);
        left.mixRows(p, q, cos, -sin, sin, cos);
      },
    );
    [this.orthogonal, this.left] = [rows, left];
    this.values = ranked(rows.rows, (row) => Math.sqrt(rows.dot(row, row)));
    this.noise = rows.columns * Number.EPSILON * (this.values[0]?.value ?? 0);
  }

  get rank(): number {
    return this.values.filter(({ value }) => value > this.noise).length;
  }

  pseudoinverse(): Grid {
    const { orthogonal, left, noise } = this;
    const weights: number[] = [];
    for (const { value, row } of this.values) weights[row] = value > noise ? 1 / value ** 2 : 0;
    const weighted = (column: number, row: number) => orthogonal.at(row, column) * (weights[row] ?? 0);
    return Grid.of(left.meter, orthogonal.columns, orthogonal.rows, weighted).times(left);
  }
}
