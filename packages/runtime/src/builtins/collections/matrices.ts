import type { Builder } from '../../ir/builder.ts';
import { CONTEXT, type Expression } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import type { Call } from '../call.ts';
import { argumentsOf, type Family, type Implementation, method, reads, writes } from '../define.ts';
import type { PineArray } from './array.ts';
import { elementOf } from './arrays.ts';
import { type Axis, checkShape, PineMatrix } from './matrix.ts';
import { sortedIndices, sortKey, sortProperty } from './sorting.ts';

type Line = PineArray<unknown>;

const filled = (context: Context, missing: unknown, rows: number, columns: number, value: unknown) =>
  new PineMatrix(context, missing, rows, columns, () => value);

const create: Implementation = (call, b) => {
  const missing = call.na(elementOf(call.node.type));
  const value = call.has('initial_value') ? call.get('initial_value') : missing;
  return b.invoke('object', filled, [CONTEXT, missing, ...argumentsOf(call, 'rows columns'), value], { site: b.site });
};

/** The array and the index of an element. The call site then reads the array itself, and so meets one class of them. */
function place(call: Call, b: Builder): readonly Expression[] {
  const index = b.method('number', 'locate', argumentsOf(call, 'id row column'), { observable: true, site: b.site });
  return [b.property('object', call.get('id'), 'elements'), index];
}

const orDefault = (index: number, fallback: number) => (Number.isNaN(index) ? fallback : index);

/** Whether a new row or column has another length than the rest, which only an empty matrix allows. */
function startsOver(matrix: PineMatrix, axis: Axis, line: Line | null): line is Line {
  const length = axis === 'row' ? matrix.columns : matrix.rows;
  if (!line || line.size === length) return false;
  if (matrix.elements.size === 0) return true;
  throw new PineError(`The array has ${line.size} elements, but a ${axis} of the matrix has ${length}.`);
}

function addRow(matrix: PineMatrix, index: number, line: Line | null): void {
  const { rows, columns, elements } = matrix;
  const at = matrix.position('row', orDefault(index, rows), 1);
  const added = (column: number) => (line ? line.at(column) : matrix.missing);
  if (startsOver(matrix, 'row', line)) matrix.rebuild(1, line.size, (_, column) => added(column));
  else if (at > 0 && at < rows)
    matrix.rebuild(rows + 1, columns, (row, column) =>
      row === at ? added(column) : matrix.at(row - Number(row > at), column),
    );
  else {
    // Scripts use a matrix as a queue of rows, so its ends change without moving the rest.
    matrix.setShape(rows + 1, columns);
    matrix.context.meter.spend(columns);
    if (at === rows) for (let column = 0; column < columns; column++) elements.push(added(column));
    else for (let column = columns - 1; column >= 0; column--) elements.unshift(added(column));
  }
}

function addColumn(matrix: PineMatrix, index: number, line: Line | null): void {
  const at = matrix.position('column', orDefault(index, matrix.columns), 1);
  const added = (row: number) => (line ? line.at(row) : matrix.missing);
  if (startsOver(matrix, 'column', line)) matrix.rebuild(line.size, 1, added);
  else {
    matrix.rebuild(matrix.rows, matrix.columns + 1, (row, column) =>
      column === at ? added(row) : matrix.at(row, column - Number(column > at)),
    );
  }
}

function removeRow(matrix: PineMatrix, index: number): Line {
  const { rows, columns, elements } = matrix;
  const at = matrix.position('row', orDefault(index, rows - 1));
  const removed = matrix.row(at);
  if (at > 0 && at < rows - 1)
    matrix.rebuild(rows - 1, columns, (row, column) => matrix.at(row + Number(row >= at), column));
  else {
    for (let column = 0; column < columns; column++) elements.close(at === 0 ? 0 : elements.size - 1);
    matrix.setShape(rows - 1, columns);
  }
  return removed;
}

function removeColumn(matrix: PineMatrix, index: number): Line {
  const at = matrix.position('column', orDefault(index, matrix.columns - 1));
  const removed = matrix.column(at);
  matrix.rebuild(matrix.rows, matrix.columns - 1, (row, column) => matrix.at(row, column + Number(column >= at)));
  return removed;
}

/** The array of a new row or column may be na, which stands for na elements. */
const adding =
  (axis: Axis, native: typeof addRow): Implementation =>
  (call, b) =>
    b.invoke('scalar', native, [call.checked('id'), call.get(axis), call.get('array_id')], {
      observable: true,
      mutates: true,
      site: b.site,
    });

/** A range of rows or columns whose end is left out. By default it reaches to the last. */
function span(matrix: PineMatrix, axis: Axis, from: number, to: number): readonly [start: number, end: number] {
  if (Number.isNaN(to) && from === 0) return [0, matrix.count(axis)];
  const [start, end] = [matrix.position(axis, from), matrix.position(axis, orDefault(to, matrix.count(axis)), 1)];
  if (start < end) return [start, end];
  throw new PineError(`from_${axis} must be less than to_${axis}, but they are ${start} and ${end}.`);
}

const AREA = 'from_row to_row from_column to_column';
type Area = [fromRow: number, toRow: number, fromColumn: number, toColumn: number];

const bounds = (matrix: PineMatrix, [fromRow, toRow, fromColumn, toColumn]: Area): Area => [
  ...span(matrix, 'row', fromRow, toRow),
  ...span(matrix, 'column', fromColumn, toColumn),
];

function fill(matrix: PineMatrix, value: unknown, ...area: Area): void {
  const [top, bottom, left, right] = bounds(matrix, area);
  matrix.context.meter.spend((bottom - top) * (right - left + 1));
  for (let row = top; row < bottom; row++)
    for (let column = left; column < right; column++) matrix.elements.put(row * matrix.columns + column, value);
}

function submatrix(matrix: PineMatrix, ...area: Area): PineMatrix {
  const [top, bottom, left, right] = bounds(matrix, area);
  return matrix.derive(bottom - top, right - left, (row, column) => matrix.at(top + row, left + column));
}

const swapping = (axis: Axis) => (matrix: PineMatrix, first: number, second: number) => {
  const { rows, columns, elements } = matrix;
  const [between, along, length] = axis === 'row' ? [columns, 1, columns] : [1, columns, rows];
  const [a, b] = [matrix.position(axis, first) * between, matrix.position(axis, second) * between];
  matrix.context.meter.spend(length);
  for (let offset = 0; offset < length * along; offset += along) {
    const held = elements.at(a + offset);
    elements.put(a + offset, elements.at(b + offset));
    elements.put(b + offset, held);
  }
};

function reshape(matrix: PineMatrix, ...shape: [rows: number, columns: number]): void {
  const [rows, columns] = checkShape(...shape);
  const { size } = matrix.elements;
  if (rows * columns !== size)
    throw new PineError(`Cannot lay ${size} elements out in ${rows} rows and ${columns} columns.`);
  matrix.setShape(rows, columns);
}

function concat(first: PineMatrix, second: PineMatrix): PineMatrix {
  if (second.rows === 0) return first;
  if (first.rows > 0 && first.columns !== second.columns)
    throw new PineError(`Cannot append a matrix of ${second.columns} columns to one of ${first.columns}.`);
  first.setShape(first.rows + second.rows, second.columns);
  for (const value of second.elements.values()) first.elements.push(value);
  return first;
}

function sort(matrix: PineMatrix, column: number, direction: string, property: string | null): void {
  if (matrix.elements.size === 0) return;
  const keys = matrix.column(column).values();
  const order = sortedIndices(
    keys.map((element) => sortKey(element, property)),
    direction,
  );
  matrix.rebuild(matrix.rows, matrix.columns, (row, each) => matrix.at(order[row] as number, each));
}

function reverse(matrix: PineMatrix): void {
  const { rows, columns } = matrix;
  matrix.rebuild(rows, columns, (row, column) => matrix.at(rows - 1 - row, columns - 1 - column));
}

export const matrices: Family = {
  functions: {
    'matrix.new': create,
    'matrix.get': (call, b) => b.method(call.form, 'at', place(call, b)),
    'matrix.set': (call, b) =>
      b.method('scalar', 'put', [...place(call, b), call.get('value')], { observable: true, mutates: true }),
    'matrix.rows': (call, b) => b.property('number', call.checked('id'), 'rows'),
    'matrix.columns': (call, b) => b.property('number', call.checked('id'), 'columns'),
    'matrix.elements_count': reads('id', (matrix: PineMatrix) => matrix.elements.size),
    'matrix.is_square': reads('id', (matrix: PineMatrix) => matrix.rows === matrix.columns),
    'matrix.row': method('id row', 'row'),
    'matrix.col': method('id column', 'column'),
    'matrix.add_row': adding('row', addRow),
    'matrix.add_col': adding('column', addColumn),
    'matrix.remove_row': writes('id row', removeRow),
    'matrix.remove_col': writes('id column', removeColumn),
    'matrix.swap_rows': writes('id row1 row2', swapping('row')),
    'matrix.swap_columns': writes('id column1 column2', swapping('column')),
    'matrix.fill': writes(`id value ${AREA}`, fill),
    'matrix.submatrix': reads(`id ${AREA}`, submatrix),
    'matrix.copy': reads('id', (matrix: PineMatrix) => matrix.transfer(matrix.context, (value) => value)),
    'matrix.transpose': reads('id', (matrix: PineMatrix) =>
      matrix.derive(matrix.columns, matrix.rows, (row, column) => matrix.at(column, row)),
    ),
    'matrix.reshape': writes('id rows columns', reshape),
    'matrix.reverse': writes('id', reverse),
    'matrix.concat': writes('id1 id2', concat),
    'matrix.sort': (call, b) => {
      const operands = [...argumentsOf(call, 'id column order'), sortProperty(call, b, elementOf(call.typeOf('id')))];
      b.invoke('scalar', sort, operands, { observable: true, mutates: true, site: b.site });
    },
  },
};
