import type { DrawnBox, DrawnLabel, DrawnLine, DrawnPolyline } from '@pyne/runtime';
import { legible } from '../theme.ts';
import type { Frame } from './frame.ts';
import {
  crisp,
  type Font,
  measure,
  type Pen,
  type Point,
  pathThrough,
  polygon,
  rectangle,
  type Sheet,
} from './sheet.ts';
import { BLOCK_SIZES, fontOf, LABEL_SIZES, paintCallout, paintSymbol } from './symbols.ts';

/** A line's two ends in pixels, extended as it asks and cut near the pane's sides. */
function endsOf(frame: Frame, { x1, y1, x2, y2, extend }: DrawnLine): [Point, Point] {
  const [before, after] = [extend === 'left' || extend === 'both', extend === 'right' || extend === 'both'];
  if (x1 === x2) {
    const far = y2 === y1 ? 0 : Math.sign(y1 - y2) * 20_000;
    const x = crisp(frame.x(x1));
    return [
      [x, frame.y(y1) - (before ? far : 0)],
      [x, frame.y(y2) + (after ? far : 0)],
    ];
  }
  const far = Math.sign(x2 - x1) * Number.POSITIVE_INFINITY;
  const margin = 50 / frame.step;
  const pointAt = (wanted: number): Point => {
    const x = Math.max(frame.span.from - margin, Math.min(frame.span.to + margin, wanted));
    return [frame.x(x), y1 === y2 ? crisp(frame.y(y1)) : frame.y(y1 + ((y2 - y1) * (x - x1)) / (x2 - x1))];
  };
  return [pointAt(before ? -far : x1), pointAt(after ? far : x2)];
}

function paintArrowheads(sheet: Sheet, points: readonly Point[], pen: Pen): void {
  const head = (tip: Point | undefined, tail: Point | undefined) => {
    if (!tip || !tail) return;
    const angle = Math.atan2(tail[1] - tip[1], tail[0] - tip[0]);
    const length = 6 + 2 * (pen.width ?? 1);
    const barb = (turn: number): Point => [
      tip[0] + length * Math.cos(angle + turn),
      tip[1] + length * Math.sin(angle + turn),
    ];
    sheet.stroke(pen, pathThrough([barb(0.5), tip, barb(-0.5)]));
  };
  if (pen.style === 'arrow_left' || pen.style === 'arrow_both') head(points[0], points[1]);
  if (pen.style === 'arrow_right' || pen.style === 'arrow_both') head(points.at(-1), points.at(-2));
}

/** Points along a Catmull-Rom curve through the given ones. */
function smoothed(points: readonly Point[], closed: boolean): Point[] {
  const { length } = points;
  const at = (i: number) => points[closed ? (i + length) % length : Math.max(0, Math.min(length - 1, i))] as Point;
  const steps = Math.max(1, Math.min(12, Math.floor(1000 / length)));
  return Array.from({ length: (closed ? length : length - 1) * steps + 1 }, (_, n): Point => {
    const [i, t] = [Math.floor(n / steps), (n % steps) / steps];
    const along = (axis: 0 | 1) => {
      const [a, b, c, d] = [at(i - 1)[axis], at(i)[axis], at(i + 1)[axis], at(i + 2)[axis]];
      return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [along(0), along(1)];
  });
}

function paintPolyline(sheet: Sheet, frame: Frame, polyline: DrawnPolyline): void {
  const corners = polyline.points.map(({ x, y }): Point => [frame.x(x), frame.y(y)]);
  if (corners.length < 2) return;
  const points = polyline.curved ? smoothed(corners, polyline.closed) : corners;
  const pen = { color: polyline.line_color, width: polyline.line_width, style: polyline.line_style };
  sheet.fill(polyline.fill_color, polygon(points));
  sheet.stroke(pen, polyline.closed ? polygon(points) : pathThrough(points));
  paintArrowheads(sheet, points, pen);
}

export function wrap(text: string, width: number, font: Font): string {
  const wrapLine = (line: string) =>
    line.split(' ').reduce((done, word) => {
      const longer = `${done.slice(done.lastIndexOf('\n') + 1)} ${word}`;
      return `${done}${measure(longer, font).width > width ? '\n' : ' '}${word}`;
    });
  return text.split('\n').map(wrapLine).join('\n');
}

function paintBox(sheet: Sheet, frame: Frame, box: DrawnBox): void {
  const { extend } = box;
  const from = extend === 'left' || extend === 'both' ? frame.box.left - 9 : frame.x(Math.min(box.left, box.right));
  const to = extend === 'right' || extend === 'both' ? frame.right + 9 : frame.x(Math.max(box.left, box.right));
  if (to < frame.box.left || from > frame.right) return;
  const [top, bottom] = [crisp(frame.y(Math.max(box.top, box.bottom))), crisp(frame.y(Math.min(box.top, box.bottom)))];
  const outline = rectangle(crisp(from), top, crisp(to), bottom);
  sheet.fill(box.bgcolor, outline);
  sheet.stroke({ color: box.border_color, width: box.border_width, style: box.border_style }, outline);
  if (!box.text) return;
  const left = Math.max(from, frame.box.left);
  const room = { left, top, width: Math.min(to, frame.right) - left, height: bottom - top };
  let font = fontOf(box, box.text_size, BLOCK_SIZES);
  const text = box.text_wrap === 'auto' ? wrap(box.text, room.width - 8, font) : box.text;
  if (box.text_size === 'auto' || box.text_size === 0) {
    const { width, height } = measure(text, font);
    font = { ...font, size: Math.floor(font.size * Math.min(1.5, (room.width - 4) / width, room.height / height)) };
  }
  const lettering = {
    ...font,
    color: legible(box.text_color, box.bgcolor, frame.chart.theme),
    align: box.text_halign,
    verticalAlign: box.text_valign,
  };
  if (font.size >= 5) sheet.textIn(text, room, lettering, [4, 2]);
}

/** A label's style names where its pointer is, so its plate lies the other way. */
const SIDES: Readonly<Record<string, Point>> = {
  label_down: [0, -1],
  label_up: [0, 1],
  label_left: [1, 0],
  label_right: [-1, 0],
  label_center: [0, 0],
  label_lower_left: [1, -1],
  label_lower_right: [-1, -1],
  label_upper_left: [1, 1],
  label_upper_right: [-1, 1],
};

function paintLabel(sheet: Sheet, frame: Frame, label: DrawnLabel): void {
  const { text, yloc, color } = label;
  const style = label.style.replace(/^label(?=up|down)/, 'label_');
  const ink = legible(label.textcolor, SIDES[style] ? color : 0, frame.chart.theme);
  const lettering = { ...fontOf(label, label.size, LABEL_SIZES), color: ink, align: label.textalign };
  const { width, height } = measure(text, lettering);
  const x = frame.x(label.x);
  if (x < frame.box.left - width - 30 || x > frame.right + width + 30) return;
  const y = yloc === 'price' ? frame.y(label.y) : frame.beside(label.x, yloc === 'abovebar');
  const away = yloc === 'belowbar' ? 1 : -1;
  const side = SIDES[style];
  let place = { left: x - width / 2, top: y, width, height };
  if (side) {
    const shift = yloc === 'price' || side[1] === away ? 0 : away * (height + 12) * (side[1] ? 1 : 0.5);
    place = paintCallout(sheet, text, [x, y + shift], side, color, lettering);
  } else {
    const size = style === 'none' || style === 'text_outline' ? 0 : lettering.size * 1.2;
    const middle = yloc === 'price' ? y : y + (away * size) / 2;
    paintSymbol(sheet, style, [x, middle], size, color);
    place.top = middle + away * (size / 2 + 2) - (away < 0 ? height : 0);
    sheet.textIn(text, place, lettering, [0, 0]);
    if (!text) place = { left: x - size / 2, top: middle - size / 2, width: size, height: size };
  }
  if (label.tooltip) sheet.tooltips.push({ ...place, text: label.tooltip });
}

/** In TradingView's order, from the back: linefills, lines, polylines, boxes, labels. */
export function paintDrawings(sheet: Sheet, frame: Frame): void {
  const { lines, linefills, boxes, polylines, labels } = frame.pane.drawings;
  const ends = new Map(lines.map((line) => [line.id, endsOf(frame, line)]));
  const leftToRight = (id: number) => [...(ends.get(id) ?? [])].sort((a, b) => a[0] - b[0]);
  function each<Item>(items: readonly Item[], paint: (item: Item) => void): void {
    for (const item of items) {
      paint(item);
      sheet.flush();
    }
  }
  each(linefills, ({ line1, line2, color }) =>
    sheet.fill(color, polygon([...leftToRight(line1), ...leftToRight(line2).reverse()])),
  );
  each(lines, (line) => {
    const points = leftToRight(line.id) as [Point, Point];
    if (points[1][0] < frame.box.left || points[0][0] > frame.right) return;
    sheet.stroke(line, pathThrough(points));
    paintArrowheads(sheet, ends.get(line.id) ?? [], line);
  });
  each(polylines, (polyline) => paintPolyline(sheet, frame, polyline));
  each(boxes, (box) => paintBox(sheet, frame, box));
  each(labels, (label) => paintLabel(sheet, frame, label));
}
