import { builtinsFor } from '@pyne/checker';
import type { Builder } from '../../ir/builder.ts';
import { CONTEXT } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import type { Call } from '../call.ts';
import { type Family, type Implementation, writes } from '../define.ts';
import {
  allOf,
  change,
  DRAWS,
  each,
  erase,
  layerOf,
  recordOf,
  setter,
  settingsOf,
  stored,
  targetOf,
} from './access.ts';
import type { Drawing, Layer, Properties } from './canvas.ts';
import type { DrawnCell, DrawnTable, MergedCells } from './drawn.ts';

export interface Table extends Omit<Properties<DrawnTable>, 'cells' | 'merged'> {
  /** Row after row, with holes: a table often declares far more cells than it uses. */
  readonly cells: (DrawnCell | undefined)[];
  merged: readonly MergedCells[];
}

/** The nine positions. Any text passes for one, so this also bounds the tables at positions that are none. */
const MAX_PER_CALL = 9;

/** One written `table.new`. Its new table replaces its earlier ones at that position, which it would hide. */
class TableSource {
  made: readonly Drawing<Table>[] = [];

  constructor(private readonly layer: Layer<Table>) {}

  add(table: Table): Drawing<Table> {
    const { columns, rows, position } = table;
    if (!(columns >= 0 && rows >= 0))
      throw new PineError(`Cannot make a table of ${columns} columns and ${rows} rows.`.replaceAll('NaN', 'na'));
    const { layer } = this;
    const { journal } = layer.canvas.context;
    const kept = this.made.filter(({ data }) => data && data.position !== position).slice(1 - MAX_PER_CALL);
    for (const old of this.made) if (!kept.includes(old)) layer.delete(old);
    const drawing = layer.add(table);
    if (journal.open) journal.remember<TableSource>(this, 'made');
    this.made = [...kept, drawing];
    return drawing;
  }
}

const emptyList = () => [];

const create: Implementation = (call, b) => {
  const [cells, merged] = [b.invoke('object', emptyList, []), b.invoke('object', emptyList, [])];
  const table = recordOf(b, { ...settingsOf(call, b, []), cells, merged });
  return b.method('object', 'add', [b.create(TableSource, layerOf(b, 'table')), table], { ...DRAWS, site: b.site });
};

/** Where a cell is in `cells`. An na column or row is the first. */
function slotOf({ columns, rows }: Table, column: number, row: number): number {
  if (column < 0 || row < 0 || (column || 0) >= columns || (row || 0) >= rows) {
    throw new PineError(
      `Column ${column}, row ${row} is outside the table, which has ${columns} columns and ${rows} rows.`,
    );
  }
  return (row || 0) * columns + (column || 0);
}

function putCell({ journal }: Context, table: Table, slot: number, cell: DrawnCell | undefined): void {
  if (journal.open) journal.remember(table.cells, slot);
  table.cells[slot] = cell;
}

const setCell = (context: Context, table: Table, cell: DrawnCell) =>
  putCell(context, table, slotOf(table, cell.column, cell.row), cell);

const cell: Implementation = (call, b) => {
  const table = targetOf(call, b);
  b.when(b.present(table), () => {
    const record = recordOf(b, settingsOf(call, b, ['table_id']));
    b.invoke('scalar', setCell, [CONTEXT, table, record], { ...DRAWS, site: b.site });
  });
};

/** A cell with the defaults of `table.cell`. */
function blankCell(column: number, row: number): DrawnCell {
  const parameters = builtinsFor(6).function('table.cell')?.overloads[0]?.parameters.slice(1) ?? [];
  const defaults = parameters.map(({ key, type, default: given }) => [
    key,
    given?.value ?? (type.kind === 'string' ? '' : Number.NaN),
  ]);
  return { ...Object.fromEntries(defaults), column, row };
}

/** The cell that a setter changes. One that was never set starts from the defaults. */
function cellAt(context: Context, table: Table | null, column: number, row: number): DrawnCell | null {
  if (!table) return null;
  const slot = slotOf(table, column, row);
  if (!table.cells[slot]) putCell(context, table, slot, blankCell(column, row));
  return table.cells[slot] ?? null;
}

const wholeArguments = (call: Call, b: Builder, keys: string) => keys.split(' ').map((key) => stored(call, b, key));

const cellSetter =
  (property: string): Implementation =>
  (call, b) => {
    const operands = [CONTEXT, targetOf(call, b), ...wholeArguments(call, b, 'column row')];
    change(b, b.invoke('object', cellAt, operands, { ...DRAWS, site: b.site }), () => ({
      [property]: call.get(property),
    }));
  };

/** It works on a block of cells, which by default ends where it starts. */
function onBlock(native: (context: Context, table: Table, block: MergedCells) => void): Implementation {
  const run = (context: Context, table: Table | null, ...corners: number[]) => {
    if (!table) return;
    const [left = 0, top = 0, right = left, bottom = top] = corners.map((at) => (Number.isNaN(at) ? undefined : at));
    slotOf(table, left, top);
    slotOf(table, right, bottom);
    native(context, table, {
      start_column: Math.min(left, right),
      start_row: Math.min(top, bottom),
      end_column: Math.max(left, right),
      end_row: Math.max(top, bottom),
    });
  };
  return (call, b) => {
    const corners = wholeArguments(call, b, 'start_column start_row end_column end_row');
    b.invoke('scalar', run, [CONTEXT, targetOf(call, b), ...corners], { ...DRAWS, site: b.site });
  };
}

const overlap = (a: MergedCells, b: MergedCells) =>
  a.start_column <= b.end_column &&
  b.start_column <= a.end_column &&
  a.start_row <= b.end_row &&
  b.start_row <= a.end_row;

/** Takes apart the merged cells that touch a block. */
function unmerge(
  { journal, meter }: Context,
  table: Table,
  block: MergedCells,
  replacement: readonly MergedCells[],
): void {
  meter.spend(table.merged.length);
  if (journal.open) journal.remember(table, 'merged');
  table.merged = [...table.merged.filter((other) => !overlap(block, other)), ...replacement];
}

/** Scripts merge the same block again on every bar. */
function merge(context: Context, table: Table, block: MergedCells): void {
  context.meter.spend(table.merged.length);
  const other = table.merged.find((each) => overlap(block, each));
  const same =
    other?.start_column === block.start_column &&
    other.start_row === block.start_row &&
    other.end_column === block.end_column &&
    other.end_row === block.end_row;
  if (!same) unmerge(context, table, block, [block]);
}

function clear(context: Context, table: Table, block: MergedCells): void {
  const { cells, columns } = table;
  for (let row = block.start_row; row <= block.end_row && row * columns < cells.length; row++) {
    const end = Math.min(cells.length - 1, row * columns + block.end_column);
    for (let slot = row * columns + block.start_column; slot <= end; slot++) {
      context.meter.spend(1);
      if (cells[slot]) putCell(context, table, slot, undefined);
    }
  }
  if (table.merged.length > 0) unmerge(context, table, block, []);
}

export const tables: Family = {
  functions: {
    'table.new': create,
    'table.delete': writes('table_id', erase),
    'table.cell': cell,
    'table.clear': onBlock(clear),
    'table.merge_cells': onBlock(merge),
    ...each('table.set_', 'position bgcolor border_color border_width frame_color frame_width', setter),
    ...each('table.cell_set_', 'bgcolor width height tooltip text text_color text_size', cellSetter),
    ...each('table.cell_set_', 'text_halign text_valign text_font_family text_formatting', cellSetter),
  },
  variables: { 'table.all': allOf('table') },
};
