import type { Section } from '../section.ts';

const STATISTIC = '(matrix<N> id) -> N';
const TRANSFORM = '(matrix<N> id) -> matrix<N>';
const TEST = '(matrix<N> id) -> bool';
const COUNT = '(matrix<T> id) -> int';
const AREA = 'int from_row = 0, int to_row?, int from_column = 0, int to_column?';
const NUMBERS = 'matrix<int>|matrix<float>';
const ARITHMETIC = [
  '(matrix<int> id1, matrix<int>|int id2) -> matrix<int>',
  `(${NUMBERS} id1, ${NUMBERS}|float id2) -> matrix<float>`,
];

export const matrices: readonly Section[] = [
  {
    since: 5,
    functions: {
      'matrix.new': [
        '<T>(int rows = 0, int columns = 0, T initial_value?) -> matrix<T>',
        'Makes a matrix whose elements are each `initial_value` or na. It holds at most 100,000.',
      ],
      'matrix.add_col': [
        '(matrix<T> id, int column?, array<T> array_id?)',
        'Inserts a column, by default at the end, with the values of an array or with na.',
      ],
      'matrix.add_row': [
        '(matrix<T> id, int row?, array<T> array_id?)',
        'Inserts a row, by default at the end, with the values of an array or with na.',
      ],
      'matrix.avg': [STATISTIC, 'The mean of the elements that are not na.'],
      'matrix.col': ['(matrix<T> id, int column) -> array<T>', 'A new array of the elements of one column.'],
      'matrix.columns': [COUNT, 'The number of columns.'],
      'matrix.concat': [
        '(matrix<T> id1, matrix<T> id2) -> matrix<T>',
        'Appends the rows of `id2` to `id1`, which it changes and returns. Both need the same number of columns.',
      ],
      'matrix.copy': [
        '(matrix<T> id) -> matrix<T>',
        'A new matrix with the same elements. Objects in it are shared, not copied.',
      ],
      'matrix.det': [STATISTIC, 'The determinant of a square matrix.'],
      'matrix.diff': [ARITHMETIC, 'A new matrix: `id1` minus a number, or minus a matrix of the same shape.'],
      'matrix.eigenvalues': ['(matrix<N> id) -> array<N>', 'The eigenvalues of a square matrix.'],
      'matrix.eigenvectors': [TRANSFORM, 'A new matrix whose columns are the eigenvectors of a square matrix.'],
      'matrix.elements_count': [COUNT, 'The number of rows times the number of columns.'],
      'matrix.fill': [
        `(matrix<T> id, T value, ${AREA})`,
        'Sets a block of elements, by default all. `to_row` and `to_column` are not included.',
      ],
      'matrix.get': [
        '(matrix<T> id, int row, int column) -> T',
        'One element; rows and columns count from 0. Out of range stops the script.',
      ],
      'matrix.inv': [TRANSFORM, 'The inverse of a square matrix. For one that may be singular, use `matrix.pinv`.'],
      'matrix.is_antidiagonal': [
        TEST,
        'Whether it is square and zero everywhere off the diagonal from top right to bottom left.',
      ],
      'matrix.is_antisymmetric': [TEST, 'Whether it is square and its transpose equals its negative.'],
      'matrix.is_binary': [TEST, 'Whether every element is 0 or 1.'],
      'matrix.is_diagonal': [TEST, 'Whether it is square and zero everywhere off the main diagonal.'],
      'matrix.is_identity': [TEST, 'Whether it is square, with ones on the main diagonal and zeros elsewhere.'],
      'matrix.is_square': ['(matrix<T> id) -> bool', 'Whether it has as many rows as columns.'],
      'matrix.is_stochastic': [TEST, 'Whether its rows are probabilities that each add up to 1.'],
      'matrix.is_symmetric': [TEST, 'Whether it is square and equals its transpose.'],
      'matrix.is_triangular': [
        TEST,
        'Whether it is square and zero everywhere above, or everywhere below, the main diagonal.',
      ],
      'matrix.is_zero': [TEST, 'Whether every element is 0.'],
      'matrix.kron': [
        ['(matrix<int> id1, matrix<int> id2) -> matrix<int>', `(${NUMBERS} id1, ${NUMBERS} id2) -> matrix<float>`],
        'The Kronecker product: a block of `id2` scaled by each element of `id1`.',
      ],
      'matrix.max': [STATISTIC, 'The largest element, skipping na.'],
      'matrix.median': [STATISTIC, 'The median of the elements that are not na.'],
      'matrix.min': [STATISTIC, 'The smallest element, skipping na.'],
      'matrix.mode': [STATISTIC, 'The most frequent element, and the smallest of those that tie.'],
      'matrix.mult': [
        [
          ...ARITHMETIC,
          '(matrix<int> id1, array<int> id2) -> array<int>',
          `(${NUMBERS} id1, array<int>|array<float> id2) -> array<float>`,
        ],
        'The product with a number, a matrix, or an array taken as a column. The last gives an array.',
      ],
      'matrix.pinv': [
        TRANSFORM,
        'The Moore-Penrose pseudoinverse, which exists for any shape and for singular matrices.',
      ],
      'matrix.pow': [
        '(matrix<N> id, int power) -> matrix<N>',
        'The matrix product of `power` copies of a square matrix.',
      ],
      'matrix.rank': [COUNT, 'The number of linearly independent rows.'],
      'matrix.remove_col': [
        '(matrix<T> id, int column?) -> array<T>',
        'Removes a column, by default the last, and returns its elements.',
      ],
      'matrix.remove_row': [
        '(matrix<T> id, int row?) -> array<T>',
        'Removes a row, by default the last, and returns its elements.',
      ],
      'matrix.reshape': [
        '(matrix<T> id, int rows, int columns)',
        'Lays the elements out again, row by row, in a shape of the same size.',
      ],
      'matrix.reverse': ['(matrix<T> id)', 'Reverses the order of both rows and columns in place.'],
      'matrix.row': ['(matrix<T> id, int row) -> array<T>', 'A new array of the elements of one row.'],
      'matrix.rows': [COUNT, 'The number of rows.'],
      'matrix.set': [
        '(matrix<T> id, int row, int column, T value)',
        'Replaces one element. Out of range stops the script.',
      ],
      'matrix.sort': [
        '(matrix<T> id, int column = 0, sort_order order = order.ascending, v6 const int|string sort_field = 0)',
        'Sorts the rows in place by one column. Objects compare by the field that `sort_field` names or numbers.',
      ],
      'matrix.submatrix': [
        `(matrix<T> id, ${AREA}) -> matrix<T>`,
        'A copy of a block of elements. `to_row` and `to_column` are not included.',
      ],
      'matrix.sum': [
        ARITHMETIC,
        'A new matrix: `id1` plus a number, or plus a matrix of the same shape. It does not total the elements.',
      ],
      'matrix.swap_columns': ['(matrix<T> id, int column1, int column2)', 'Exchanges two columns in place.'],
      'matrix.swap_rows': ['(matrix<T> id, int row1, int row2)', 'Exchanges two rows in place.'],
      'matrix.trace': [STATISTIC, 'The sum of the main diagonal of a square matrix.'],
      'matrix.transpose': ['(matrix<T> id) -> matrix<T>', 'A new matrix whose rows are the columns of this one.'],
    },
  },
];
