import { PineError } from '../../run/errors.ts';
import { Grid } from './grid.ts';
import { Singular, symmetricEigen } from './jacobi.ts';

type Root = readonly [real: number, imaginary: number];

/** Rotates the rows and the columns `p` and `q` by the angle that turns the vector (x, y) onto the first axis. */
function rotate(grid: Grid, p: number, q: number, x: number, y: number): void {
  if (y === 0) return;
  const length = Math.hypot(x, y);
  const [cos, sin] = [x / length, y / length];
  grid.mixRows(p, q, cos, sin, -sin, cos);
  grid.mixColumns(p, q, cos, sin, -sin, cos);
}

/** Clears all below the subdiagonal in a block of the diagonal, which keeps the eigenvalues. */
function toHessenberg(grid: Grid, low: number, high: number, band: number): void {
  for (let column = low; column < high - 1; column++) {
    for (let row = Math.min(high, column + band); row > column + 1; row--) {
      rotate(grid, column + 1, row, grid.at(column + 1, column), grid.at(row, column));
      grid.set(row, column, 0);
    }
  }
}

/** One QR step on a block, with Francis's implicit pair of shifts: the roots of `x² - sum·x + product`. */
function doubleShift(grid: Grid, low: number, high: number, sum: number, product: number): void {
  const [first, below] = [grid.at(low, low), grid.at(low + 1, low)];
  const x = first * first + grid.at(low, low + 1) * below - sum * first + product;
  const y = below * (first + grid.at(low + 1, low + 1) - sum);
  const z = below * grid.at(low + 2, low + 1);
  rotate(grid, low + 1, low + 2, y, z);
  rotate(grid, low, low + 1, x, z === 0 ? y : Math.hypot(y, z));
  toHessenberg(grid, low, high, 3);
}

/** The eigenvalues of `[a b; c d]`. Of two real ones, that nearer to `a` is first. */
function pairOf(a: number, b: number, c: number, d: number): readonly Root[] {
  const half = (a - d) / 2;
  const discriminant = half * half + b * c;
  const root = Math.sqrt(Math.abs(discriminant));
  if (discriminant < 0)
    return [
      [d + half, root],
      [d + half, -root],
    ];
  const far = half < 0 ? half - root : half + root;
  return [
    [d + far, 0],
    [far === 0 ? d : d - (b * c) / far, 0],
  ];
}

const MAX_STEPS = 300;

/** The eigenvalues of any square matrix, as they stand on the diagonal of its Schur form. */
function roots(matrix: Grid): Root[] {
  const grid = matrix.map((value) => value);
  const { scale } = grid;
  const splits = (row: number, patience: number) =>
    Math.abs(grid.at(row, row - 1)) <=
    Number.EPSILON * (Math.abs(grid.at(row, row)) + Math.abs(grid.at(row - 1, row - 1)) + scale * patience);
  const found: Root[] = [];
  toHessenberg(grid, 0, grid.rows - 1, grid.rows);
  for (let high = grid.rows - 1, steps = 0; high >= 0; steps++) {
    let low = high;
    // Next to a repeated eigenvalue, an element may never get small against its neighbours alone.
    while (low > 0 && !splits(low, steps / 10)) low--;
    if (low > 0) grid.set(low, low - 1, 0);
    const before = Math.max(low, high - 1);
    const [a, b, c, d] = [grid.at(before, before), grid.at(before, high), grid.at(high, before), grid.at(high, high)];
    if (low >= high - 1) {
      found.unshift(...(low === high ? [[d, 0] as const] : pairOf(a, b, c, d)));
      [high, steps] = [low - 1, -1];
    } else if (steps > MAX_STEPS) throw new PineError('The eigenvalues of this matrix could not be found.');
    else if (steps % 10 < 9) doubleShift(grid, low, high, a + d, a * d - b * c);
    else {
      // The usual shifts can go round in a circle, which any others break.
      const nudge = Math.abs(c) + Math.abs(grid.at(high - 1, high - 2));
      doubleShift(grid, low, high, 2 * d + 1.5 * nudge, d * d + 1.5 * nudge * d + nudge * nudge);
    }
  }
  return found;
}

/** Whether it is symmetric but for rounding, as a covariance matrix that a script has computed is. */
function isSymmetric(grid: Grid): boolean {
  if (!grid.finite) throw new PineError('Cannot find the eigenvalues of a matrix with an element that is na.');
  const noise = 10 * grid.rows * Number.EPSILON * grid.scale;
  return grid.map((value, row, column) => value - grid.at(column, row)).scale <= noise;
}

/** Those of a symmetric matrix come largest first. A complex one gives its real part. */
export const eigenvalues = (grid: Grid): number[] =>
  isSymmetric(grid) ? symmetricEigen(grid).values.map(({ value }) => value) : roots(grid).map(([real]) => real);

const rowOf = (grid: Grid, row: number) => grid.cells.slice(row * grid.columns, (row + 1) * grid.columns);

/** A direction has two unit vectors. This is the one whose largest element is positive. */
function oriented(vector: readonly number[]): readonly number[] {
  const largest = vector.reduce((most, value) => (Math.abs(value) > Math.abs(most) * (1 + 1e-9) ? value : most), 0);
  return largest < 0 ? vector.map((value) => 0 - value) : vector;
}

/** What `matrix - root` sends to zero: for a complex root, the real parts and then the imaginary ones. */
function nullVector(matrix: Grid, [real, imaginary]: Root, repeat: number): readonly number[] {
  const { rows: size, meter } = matrix;
  const whole = imaginary === 0 ? size : 2 * size;
  const { values, left } = new Singular(
    Grid.of(meter, whole, whole, (column, row) => {
      const diagonal = Number(row % size === column % size);
      if (row < size === column < size) return matrix.at(row % size, column % size) - real * diagonal;
      return (row < size ? imaginary : -imaginary) * diagonal;
    }),
  );
  // A repeated eigenvalue takes a further direction, if it has one.
  const further = imaginary === 0 ? values.at(-1 - repeat) : undefined;
  const chosen = further && further.value <= 1e-9 * matrix.scale ? further : values.at(-1);
  return oriented(rowOf(left, chosen?.row ?? 0));
}

function generalVectors(grid: Grid): (readonly number[])[] {
  const [all, near] = [roots(grid), 1e-9 * grid.scale];
  return all.flatMap(([real, imaginary], i) => {
    if (imaginary < 0) return [];
    const repeat = all.slice(0, i).filter(([x, y]) => Math.hypot(x - real, y) <= near).length;
    const vector = nullVector(grid, [real, imaginary], repeat);
    return imaginary === 0 ? [vector] : [vector.slice(0, grid.rows), vector.slice(grid.rows)];
  });
}

/** Columns of length 1, in the order of the eigenvalues. A complex pair gives the real and the imaginary part of one. */
export function eigenvectors(grid: Grid): Grid {
  const symmetric = isSymmetric(grid) ? symmetricEigen(grid) : undefined;
  const vectors = symmetric?.values.map(({ row }) => oriented(rowOf(symmetric.vectors, row))) ?? generalVectors(grid);
  return grid.map((_, row, column) => vectors[column]?.[row] ?? Number.NaN);
}
