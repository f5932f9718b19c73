import type { DrawnTable } from '@pyne/runtime';
import { legible } from '../theme.ts';
import type { Frame } from './frame.ts';
import { crisp, measure, rectangle, type Sheet } from './sheet.ts';
import { BLOCK_SIZES, fontOf } from './symbols.ts';

const MARGIN = 6;

/** The first and last track that a cell covers, and the pixels that it needs across them. */
type Need = readonly [first: number, last: number, pixels: number];

/** Where each column or row starts, and where the last ends. One with no cell takes no room. */
function edgesOf(needs: readonly Need[]): number[] {
  const sizes = new Array<number>(needs.reduce((most, [, last]) => Math.max(most, last + 1), 0)).fill(0);
  for (const [first, last, pixels] of needs.toSorted((a, b) => a[1] - a[0] - (b[1] - b[0]))) {
    const lacking = pixels - sizes.slice(first, last + 1).reduce((sum, size) => sum + size, 0);
    for (let i = first; lacking > 0 && i <= last; i++) sizes[i] = (sizes[i] as number) + lacking / (last - first + 1);
  }
  const edges = [0];
  for (const size of sizes) edges.push((edges.at(-1) as number) + size);
  return edges;
}

/** `legend` is the height that the pane's own text takes at its top left. A table too large for the pane shrinks. */
export function paintTable(sheet: Sheet, { box, chart }: Frame, table: DrawnTable, legend: number): void {
  const cells = table.cells.flatMap((cell) => {
    const { column, row } = cell;
    const block = table.merged.find(
      (each) =>
        column >= each.start_column && column <= each.end_column && row >= each.start_row && row <= each.end_row,
    );
    if (block && (block.start_column !== column || block.start_row !== row)) return [];
    const font = fontOf(cell, cell.text_size, BLOCK_SIZES);
    const { width, height } = measure(cell.text, font);
    const across: Need = [
      column,
      block?.end_column ?? column,
      (cell.width * box.width) / 100 || width + (width ? 12 : 4),
    ];
    const down: Need = [row, block?.end_row ?? row, (cell.height * box.height) / 100 || height + 6];
    return [{ cell, font, across, down }];
  });
  const [xs, ys] = [edgesOf(cells.map(({ across }) => across)), edgesOf(cells.map(({ down }) => down))];
  const [vertical, horizontal] = table.position.split('_');
  const above = table.position === 'top_left' ? legend : MARGIN;
  const [roomX, roomY] = [box.width - 2 * MARGIN, box.height - above - MARGIN];
  const scale = Math.min(1, roomX / (xs.at(-1) as number), roomY / (ys.at(-1) as number));
  const share = (side?: string) =>
    side === 'left' || side === 'top' ? 0 : side === 'right' || side === 'bottom' ? 1 : 0.5;
  const left = box.left + MARGIN + share(horizontal) * (roomX - scale * (xs.at(-1) as number));
  const top = box.top + above + share(vertical) * (roomY - scale * (ys.at(-1) as number));
  const x = (track: number) => Math.round(left + scale * (xs[track] as number));
  const y = (track: number) => Math.round(top + scale * (ys[track] as number));
  const outline = ([c1, c2]: Need, [r1, r2]: Need, snap = (pixel: number) => pixel) =>
    rectangle(snap(x(c1)), snap(y(r1)), snap(x(c2 + 1)), snap(y(r2 + 1)));
  const whole: [Need, Need] = [
    [0, xs.length - 2, 0],
    [0, ys.length - 2, 0],
  ];
  sheet.fill(table.bgcolor, outline(...whole));
  sheet.flush();
  for (const { cell, font, across, down } of cells) {
    const [cellLeft, cellTop] = [x(across[0]), y(down[0])];
    const room = { left: cellLeft, top: cellTop, width: x(across[1] + 1) - cellLeft, height: y(down[1] + 1) - cellTop };
    const lettering = {
      ...font,
      size: font.size * scale,
      color: legible(cell.text_color, Math.max(cell.bgcolor % 256 || 0, table.bgcolor % 256 || 0), chart.theme),
      align: cell.text_halign,
      verticalAlign: cell.text_valign,
    };
    sheet.fill(cell.bgcolor, outline(across, down));
    sheet.textIn(cell.text, room, lettering, [6 * scale, 3 * scale]);
    if (cell.tooltip) sheet.tooltips.push({ ...room, text: cell.tooltip });
  }
  for (const { across, down } of cells) {
    sheet.stroke({ color: table.border_color, width: table.border_width }, outline(across, down, crisp));
  }
  sheet.flush();
  sheet.stroke({ color: table.frame_color, width: table.frame_width }, outline(...whole, crisp));
  sheet.flush();
}
