import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eigenvalues, eigenvectors } from '../src/builtins/algebra/eigen.ts';
import { determinant, inverse } from '../src/builtins/algebra/elimination.ts';
import { Grid } from '../src/builtins/algebra/grid.ts';
import { Singular } from '../src/builtins/algebra/jacobi.ts';
import { Meter } from '../src/run/meter.ts';
import { textOf } from './texts.ts';

const SETUP = `of(int rows, array<float> values) =>
    result = matrix.new<float>()
    result.add_row(0, values)
    result.reshape(rows, values.size() / rows)
    result
m = of(2, array.from(1.0, 2, 3, 4, 5, 6))
s = of(2, array.from(2.0, 1, 1, 2))`;

test.each([
  ['m.add_row(1, array.from(7.0, 8, 9))', '[1, 2, 3] [7, 8, 9] [4, 5, 6]'],
  ['m.add_col(1)', '[1, NaN, 2, 3] [4, NaN, 5, 6]'],
  ['m.add_row(), m.remove_row(1)', '[1, 2, 3] [NaN, NaN, NaN]'],
  ['m.remove_col(0)', '[2, 3] [5, 6]'],
  ['m.swap_columns(0, 2), m.swap_rows(0, 1)', '[6, 5, 4] [3, 2, 1]'],
  ['m.reverse()', '[6, 5, 4] [3, 2, 1]'],
  ['m.sort(1, order.descending)', '[4, 5, 6] [1, 2, 3]'],
  ['m.fill(0, 1, 2, 1)', '[1, 2, 3] [4, 0, 0]'],
  ['m := m.submatrix(0, 1, 1, 3), m.concat(m)', '[2, 3] [2, 3]'],
  ['m := m.diff(1).sum(m)', '[1, 3, 5] [7, 9, 11]'],
  ['m := s.pow(3)', '[14, 13] [13, 14]'],
  ['m := s.pow(0)', '[1, 0] [0, 1]'],
  ['m := s.eigenvectors()', '[0.707, 0.707] [0.707, -0.707]'],
  ['m := m.transpose().pinv()', '[-0.944, -0.111, 0.722] [0.444, 0.111, -0.222]'],
  ['m := matrix.new<float>(2, 2, 1).inv()', '[NaN, NaN] [NaN, NaN]'],
  ['m := of(1, m.mult(array.from(1, 0, 2)))', '[7, 16]'],
  ['m := of(1, s.eigenvalues())', '[3, 1]'],
  ['m := of(1, of(3, array.from(0.0, 0, 1, 1, 0, 0, 0, 1, 0)).eigenvalues()), m := m.mult(m.transpose())', '[1.5]'],
])('%s', (statements, text) => {
  expect(textOf('str.tostring(m, "#.###")', `${SETUP}\n${statements}`).replaceAll('\n', ' ')).toBe(text);
});

test.each([
  ['is_symmetric', '2.0, 1, 1, 2', '2.0, 1, 0, 2'],
  ['is_antisymmetric', '0.0, 1, -1, 0', '1.0, 1, -1, 0'],
  ['is_triangular', '2.0, 0, 1, 2', '2.0, 1, 1, 0'],
  ['is_diagonal', '2.0, 0, 0, 3', '2.0, 0, 1, 3'],
  ['is_antidiagonal', '0.0, 2, 3, 0', '1.0, 2, 3, 0'],
  ['is_identity', '1.0, 0, 0, 1', '1.0, 0, 0, 2'],
  ['is_stochastic', '0.3, 0.7, 1, 0', '-1.0, 2, 1, 0'],
  ['is_binary', '0.0, 1, 1, 1', '0.0, 1, 1, na'],
  ['is_zero', '0.0, 0, 0, 0', '0.0, 0, 0, 1'],
])('%s', (name, yes, no) => {
  const [a, b] = [yes, no].map((values) => `of(2, array.from(${values})).${name}()`);
  expect(textOf(`str.format("{0} {1}", ${a}, ${b})`, SETUP)).toBe('true false');
});

const grids = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 36, maxLength: 36 }))
  .map(([size, cells]) => new Grid(new Meter({}), size, size, cells.slice(0, size * size)));

const copy = (grid) => grid.map((value) => value);
const gap = (a, b) => a.map((value, row, column) => value - b.at(row, column)).scale;
const forAll = (check) => fc.assert(fc.property(grids, check), { seed: 1, numRuns: 300 });

test('a matrix times its inverse is the identity', () =>
  forAll((grid) => {
    fc.pre(Math.abs(determinant(copy(grid))) > 0.5);
    expect(gap(grid.times(inverse(copy(grid))), grid.identity())).toBeLessThan(1e-9);
  }));

test("the pseudoinverse meets Penrose's conditions, and full rank means a determinant", () =>
  forAll((grid) => {
    const singular = new Singular(grid);
    const pseudo = singular.pseudoinverse();
    const [left, right] = [pseudo.times(grid), grid.times(pseudo)];
    expect(gap(grid.times(left), grid) + gap(left.times(pseudo), pseudo)).toBeLessThan(1e-8);
    expect(gap(left, left.transposed()) + gap(right, right.transposed())).toBeLessThan(1e-8);
    expect(singular.rank === grid.rows).toBe(Math.abs(determinant(copy(grid))) > 0.5);
  }));

test('a symmetric matrix has orthonormal eigenvectors, largest eigenvalue first', () =>
  forAll((any) => {
    const grid = any.map((value, row, column) => value + any.at(column, row));
    const [values, vectors] = [eigenvalues(copy(grid)), eigenvectors(copy(grid))];
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    expect(
      gap(
        grid.times(vectors),
        vectors.map((value, _, column) => value * values[column]),
      ),
    ).toBeLessThan(1e-9);
    expect(gap(vectors.transposed().times(vectors), grid.identity())).toBeLessThan(1e-9);
  }));

test('the eigenvalues of any matrix add up to its trace, and each real one stretches its vector', () =>
  forAll((grid) => {
    const [values, vectors] = [eigenvalues(copy(grid)), eigenvectors(copy(grid))];
    expect(values.reduce((sum, value, k) => sum + value - grid.at(k, k), 0)).toBeCloseTo(0, 9);
    // The two of a complex pair have the same real part.
    const real = values.map((value, k) => value !== values[k - 1] && value !== values[k + 1]);
    const residue = grid.times(vectors).map((value, row, k) => (real[k] ? value - values[k] * vectors.at(row, k) : 0));
    expect(residue.scale).toBeLessThan(1e-7);
  }));
