import type { Grid } from './grid.ts';

/**
 * Makes a square matrix upper triangular by Gaussian elimination with partial pivoting, doing the same to the rows of
 * `beside`. Returns the determinant, or `undefined` for a singular matrix.
 */
function eliminate(grid: Grid, beside?: Grid): number | undefined {
  let determinant = 1;
  for (let k = 0; k < grid.rows; k++) {
    let pivot = k;
    for (let row = k + 1; row < grid.rows; row++)
      if (Math.abs(grid.at(row, k)) > Math.abs(grid.at(pivot, k))) pivot = row;
    if (grid.at(pivot, k) === 0) return undefined;
    if (pivot !== k) {
      grid.mixRows(k, pivot, 0, 1, 1, 0);
      beside?.mixRows(k, pivot, 0, 1, 1, 0);
    }
    determinant *= pivot === k ? grid.at(k, k) : -grid.at(k, k);
    for (let row = k + 1; row < grid.rows; row++) {
      const factor = -grid.at(row, k) / grid.at(k, k);
      grid.mixRows(k, row, 1, 0, factor, 1);
      beside?.mixRows(k, row, 1, 0, factor, 1);
    }
  }
  return determinant;
}

/** It overwrites the grid, as does `inverse`. */
export const determinant = (grid: Grid): number => (grid.finite ? (eliminate(grid) ?? 0) : Number.NaN);

/** All na where there is no inverse. */
export function inverse(grid: Grid): Grid {
  const result = grid.identity();
  if (!grid.finite || eliminate(grid, result) === undefined) return grid.map(() => Number.NaN);
  for (let k = grid.rows - 1; k >= 0; k--) {
    for (let column = 0; column < grid.rows; column++) result.set(k, column, result.at(k, column) / grid.at(k, k));
    for (let row = 0; row < k; row++) result.mixRows(k, row, 1, 0, -grid.at(row, k), 1);
  }
  return result;
}
