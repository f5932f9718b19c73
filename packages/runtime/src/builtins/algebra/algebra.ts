import { TOLERANCE } from '../../ir/operators.ts';
import { PineError } from '../../run/errors.ts';
import { arrayOf, PineArray } from '../collections/array.ts';
import { checkShape, PineMatrix } from '../collections/matrix.ts';
import { average, extreme, inOrder } from '../collections/statistics.ts';
import { type Family, reads } from '../define.ts';
import { median, mode } from '../order-statistics.ts';
import { eigenvalues, eigenvectors } from './eigen.ts';
import { determinant, inverse } from './elimination.ts';
import { Grid } from './grid.ts';
import { Singular } from './jacobi.ts';

type Matrix = PineMatrix<number>;

const gridOf = ({ context, rows, columns, elements }: Matrix) =>
  new Grid(context.meter, rows, columns, elements.values());

const like = (matrix: Matrix, grid: Grid) =>
  matrix.derive(grid.rows, grid.columns, (row, column) => grid.at(row, column));

const shapeOf = ({ rows, columns }: Pick<Grid, 'rows' | 'columns'>) => `${rows}x${columns}`;

function square(matrix: Matrix): Grid {
  if (matrix.rows !== matrix.columns)
    throw new PineError(`This needs a square matrix, but the matrix is ${shapeOf(matrix)}.`);
  return gridOf(matrix);
}

/** With a number, or element by element with a matrix of the same shape. */
const elementwise = (combine: (a: number, b: number) => number) => (matrix: Matrix, other: Matrix | number) => {
  if (typeof other !== 'number' && (matrix.rows !== other.rows || matrix.columns !== other.columns))
    throw new PineError(
      `The matrices must have the same shape, but they are ${shapeOf(matrix)} and ${shapeOf(other)}.`,
    );
  return matrix.derive(matrix.rows, matrix.columns, (row, column) =>
    combine(matrix.at(row, column), typeof other === 'number' ? other : other.at(row, column)),
  );
};

const scaled = elementwise((a, b) => a * b);

function multiply(matrix: Matrix, other: Matrix | PineArray<number> | number): Matrix | PineArray<number> {
  if (typeof other === 'number') return scaled(matrix, other);
  const right =
    other instanceof PineMatrix ? gridOf(other) : new Grid(matrix.context.meter, other.size, 1, other.values());
  if (matrix.columns !== right.rows) {
    throw new PineError(
      `Cannot multiply ${shapeOf(matrix)} by ${shapeOf(right)}: the first needs as many columns as the second has rows.`,
    );
  }
  checkShape(matrix.rows, right.columns);
  const product = gridOf(matrix).times(right);
  return other instanceof PineArray ? arrayOf(matrix.context, true, product.cells) : like(matrix, product);
}

function power(matrix: Matrix, exponent: number): Matrix {
  if (!(exponent >= 0 && exponent < Infinity)) throw new PineError('The power of a matrix must be 0 or more.');
  let base = square(matrix);
  let result: Grid | undefined;
  for (let left = Math.trunc(exponent); left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) result = result?.times(base) ?? base;
    if (left > 1) base = base.times(base);
  }
  return like(matrix, result ?? base.identity());
}

const kronecker = (a: Matrix, b: Matrix) =>
  a.derive(
    a.rows * b.rows,
    a.columns * b.columns,
    (row, column) => a.at((row / b.rows) | 0, (column / b.columns) | 0) * b.at(row % b.rows, column % b.columns),
  );

function pseudoinverse(grid: Grid): Grid {
  if (!grid.finite) return grid.transposed().map(() => Number.NaN);
  if (grid.rows > grid.columns) return pseudoinverse(grid.transposed()).transposed();
  const singular = new Singular(grid);
  return singular.rank === grid.columns ? inverse(grid) : singular.pseudoinverse();
}

/** An element that is na counts as 0. */
function rank(matrix: PineMatrix): number {
  const grid = gridOf(matrix as Matrix).map((value) => (Number.isFinite(value) ? value : 0));
  return new Singular(grid.rows > grid.columns ? grid.transposed() : grid).rank;
}

function trace(matrix: Matrix): number {
  const grid = square(matrix);
  let sum = 0;
  for (let k = 0; k < grid.rows; k++) sum += grid.at(k, k);
  return sum;
}

const near = (a: number, b: number) => Math.abs(a - b) <= TOLERANCE;

type Rule = (value: number, row: number, column: number, matrix: Matrix) => boolean;

function holds(matrix: Matrix, rule: Rule): boolean {
  const { columns, elements } = matrix;
  for (let i = 0, size = elements.scan(); i < size; i++)
    if (!rule(elements.at(i), (i / columns) | 0, i % columns, matrix)) return false;
  return true;
}

/** Whether the matrix is square and one of the rules holds for all its elements. */
const squareWhere = (...rules: Rule[]) =>
  reads('id', (matrix: Matrix) => matrix.rows === matrix.columns && rules.some((rule) => holds(matrix, rule)));

function isStochastic(matrix: Matrix): boolean {
  const sums = gridOf(matrix).times(Grid.of(matrix.context.meter, matrix.columns, 1, () => 1));
  return holds(matrix, (value) => value >= 0) && sums.cells.every((sum) => near(sum, 1));
}

/** The statistics and the linear algebra of matrices. */
export const algebra: Family = {
  functions: {
    'matrix.avg': reads('id', ({ elements }: Matrix) => average(elements)),
    'matrix.max': reads('id', ({ elements }: Matrix) => extreme(elements, 1)),
    'matrix.min': reads('id', ({ elements }: Matrix) => extreme(elements, -1)),
    'matrix.median': reads('id', ({ elements }: Matrix) => median(inOrder(elements))),
    'matrix.mode': reads('id', ({ elements }: Matrix) => mode(inOrder(elements))),
    'matrix.sum': reads(
      'id1 id2',
      elementwise((a, b) => a + b),
    ),
    'matrix.diff': reads(
      'id1 id2',
      elementwise((a, b) => a - b),
    ),
    'matrix.mult': reads('id1 id2', multiply),
    'matrix.pow': reads('id power', power),
    'matrix.kron': reads('id1 id2', kronecker),
    'matrix.trace': reads('id', trace),
    'matrix.rank': reads('id', rank),
    'matrix.det': reads('id', (matrix: Matrix) => {
      const grid = square(matrix);
      // That of whole numbers is whole, whatever the divisions on the way have left.
      return grid.cells.every(Number.isInteger) ? Math.round(determinant(grid)) + 0 : determinant(grid);
    }),
    'matrix.inv': reads('id', (matrix: Matrix) => like(matrix, inverse(square(matrix)))),
    'matrix.pinv': reads('id', (matrix: Matrix) => like(matrix, pseudoinverse(gridOf(matrix)))),
    'matrix.eigenvalues': reads('id', (matrix: Matrix) => arrayOf(matrix.context, true, eigenvalues(square(matrix)))),
    'matrix.eigenvectors': reads('id', (matrix: Matrix) => like(matrix, eigenvectors(square(matrix)))),
    'matrix.is_zero': reads('id', (matrix: Matrix) => holds(matrix, (value) => near(value, 0))),
    'matrix.is_binary': reads('id', (matrix: Matrix) => holds(matrix, (value) => near(value, 0) || near(value, 1))),
    'matrix.is_stochastic': reads('id', isStochastic),
    'matrix.is_identity': squareWhere((value, row, column) => near(value, Number(row === column))),
    'matrix.is_diagonal': squareWhere((value, row, column) => row === column || near(value, 0)),
    'matrix.is_antidiagonal': squareWhere(
      (value, row, column, { rows }) => row + column === rows - 1 || near(value, 0),
    ),
    'matrix.is_symmetric': squareWhere((value, row, column, matrix) => near(value, matrix.at(column, row))),
    'matrix.is_antisymmetric': squareWhere((value, row, column, matrix) => near(value, -matrix.at(column, row))),
    'matrix.is_triangular': squareWhere(
      (value, row, column) => row <= column || near(value, 0),
      (value, row, column) => row >= column || near(value, 0),
    ),
  },
};
