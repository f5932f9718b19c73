import type { Drawings, DrawnTable } from '@pyne/runtime';
import { fitText, formatCount } from '../wording.ts';

const MAX_POINTS = 50_000;
const MAX_CELLS = 2000;
const MAX_TEXT = 2000;
const MAX_ALL_TEXT = 400_000;

/** The bar that a time falls in. Outside the run, bars are taken to go on at their mean spacing. */
function barAt(time: ArrayLike<number>, moment: number): number {
  const last = time.length - 1;
  const [start, end] = [time[0] as number, time[last] as number];
  const spacing = (end - start) / last || 86_400_000;
  if (moment >= end) return last + Math.round((moment - end) / spacing);
  if (!(moment >= start)) return Math.round((moment - start) / spacing);
  let [low, high] = [0, last];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if ((time[middle] as number) <= moment) low = middle;
    else high = middle;
  }
  return low;
}

const known = (...values: number[]): boolean => values.every(Number.isFinite);

/** The drawings that can be seen, with each x counted in bars from `first`, and cut to a bounded size. */
export function placeDrawings(all: Drawings, time: ArrayLike<number>, first: number, notes: Set<string>): Drawings {
  const place = (xloc: string, x: number) => (xloc === 'bar_time' ? barAt(time, x) : x) - first;
  const cells = all.tables.flatMap((table) => table.cells.slice(0, MAX_CELLS));
  const texts = [...all.labels, ...cells].flatMap(({ text, tooltip }) => [text, tooltip]);
  texts.push(...all.boxes.map(({ text }) => text));
  const size = texts.reduce((sum, text) => sum + Math.min(MAX_TEXT, text?.length ?? 0), 0);
  const limit = size > MAX_ALL_TEXT ? Math.floor(MAX_ALL_TEXT / texts.length) : MAX_TEXT;
  const fit = (text: string | null) => {
    if (text && text.length > limit) notes.add(`Texts are cut at ${formatCount(limit)} characters.`);
    return fitText(text ?? '', limit);
  };
  const lettered = <Item extends { text: string; tooltip: string }>(item: Item) => ({
    ...item,
    text: fit(item.text),
    tooltip: fit(item.tooltip),
  });
  const stride = Math.ceil(all.polylines.reduce((sum, { points }) => sum + points.length, 0) / MAX_POINTS);
  if (stride > 1) notes.add(`Polylines keep one point in ${stride}.`);
  const tableOf = (table: DrawnTable) => {
    if (table.cells.length > MAX_CELLS) notes.add(`A table shows only its first ${formatCount(MAX_CELLS)} cells.`);
    return { ...table, cells: table.cells.slice(0, MAX_CELLS).map(lettered), merged: table.merged.slice(0, MAX_CELLS) };
  };
  return {
    lines: all.lines
      .filter(({ x1, y1, x2, y2 }) => known(x1, y1, x2, y2))
      .map((line) => ({ ...line, x1: place(line.xloc, line.x1), x2: place(line.xloc, line.x2) })),
    labels: all.labels
      .filter(({ x, y, yloc }) => known(x, yloc === 'price' ? y : 0))
      .map((label) => ({ ...lettered(label), x: place(label.xloc, label.x) })),
    boxes: all.boxes
      .filter(({ left, top, right, bottom }) => known(left, top, right, bottom))
      .map((box) => ({
        ...box,
        left: place(box.xloc, box.left),
        right: place(box.xloc, box.right),
        text: fit(box.text),
      })),
    polylines: all.polylines.map((polyline) => ({
      ...polyline,
      points: polyline.points
        .filter(({ x, y }, i, { length }) => known(x, y) && (i % stride === 0 || i === length - 1))
        .map(({ x, y }) => ({ x: place(polyline.xloc, x), y })),
    })),
    linefills: all.linefills,
    tables: all.tables.map(tableOf),
  };
}

export function selectDrawings(all: Drawings, keep: (drawn: { readonly force_overlay: boolean }) => boolean): Drawings {
  const lines = all.lines.filter(keep);
  const ids = new Set(lines.map(({ id }) => id));
  return {
    lines,
    labels: all.labels.filter(keep),
    boxes: all.boxes.filter(keep),
    polylines: all.polylines.filter(keep),
    linefills: all.linefills.filter(({ line1, line2 }) => ids.has(line1) && ids.has(line2)),
    tables: all.tables.filter(keep),
  };
}

/** The points by which drawings are placed. */
export const anchorsOf = ({ lines, labels, boxes, polylines }: Drawings): { x: number; y: number }[] => [
  ...lines.flatMap(({ x1, y1, x2, y2 }) => [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ]),
  ...boxes.flatMap(({ left, top, right, bottom }) => [
    { x: left, y: top },
    { x: right, y: bottom },
  ]),
  ...labels.map(({ x, y, yloc }) => ({ x, y: yloc === 'price' ? y : Number.NaN })),
  ...polylines.flatMap(({ points }) => points),
];
