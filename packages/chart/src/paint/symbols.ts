import {
  circle,
  type Font,
  type Lettering,
  measure,
  type Point,
  polygon,
  type Rectangle,
  rectangle,
  type Sheet,
  segment,
} from './sheet.ts';

/** Corners, as x and y in turn, in a square from -1 to 1. Those that point down are those that point up, flipped. */
const OUTLINES: Readonly<Record<string, readonly number[]>> = {
  triangle: [0, -0.9, 1, 0.9, -1, 0.9],
  arrow: [0, -1, 0.8, 0, 0.3, 0, 0.3, 1, -0.3, 1, -0.3, 0, -0.8, 0],
  label: [0, -1, 0.8, -0.2, 0.8, 1, -0.8, 1, -0.8, -0.2],
  diamond: [0, -1, 1, 0, 0, 1, -1, 0],
  square: [-0.8, -0.8, 0.8, -0.8, 0.8, 0.8, -0.8, 0.8],
  flag: [-0.8, -1, 0.9, -1, 0.5, -0.4, 0.9, 0.2, -0.55, 0.2, -0.55, 1, -0.8, 1],
};

export function paintSymbol(sheet: Sheet, name: string, [x, y]: Point, size: number, color: number): void {
  const r = size / 2;
  const pen = { color, width: Math.max(1, size / 7) };
  const outline = OUTLINES[name.replace(/up$|down$/, '')];
  if (outline) {
    const flip = name.endsWith('down') ? -r : r;
    const corners = outline.flatMap((across, i): Point[] =>
      i % 2 ? [] : [[x + across * r, y + (outline[i + 1] as number) * flip]],
    );
    sheet.fill(color, polygon(corners));
  } else if (name === 'circle') sheet.fill(color, circle(x, y, r));
  else if (name === 'cross') sheet.stroke(pen, segment(x - r, y, x + r, y) + segment(x, y - r, x, y + r));
  else if (name === 'xcross')
    sheet.stroke(pen, segment(x - r, y - r, x + r, y + r) + segment(x - r, y + r, x + r, y - r));
}

const TIP = 6;

/** Text on a plate that points at a place. `side` is the way from the place to the plate, each part -1, 0 or 1. */
export function paintCallout(
  sheet: Sheet,
  text: string,
  [x, y]: Point,
  side: Point,
  color: number,
  lettering: Lettering,
): Rectangle {
  const [dx, dy] = side;
  const size = measure(text, lettering);
  const [width, height] = [Math.max(12, size.width + 10), Math.max(10, size.height + 6)];
  const [left, top] = [x + dx * (width / 2 + TIP) - width / 2, y + dy * (height / 2 + TIP) - height / 2];
  const [baseX, baseY] = [x + dx * TIP, y + dy * TIP];
  const base: Point[] =
    dx && dy
      ? [
          [baseX + dx * TIP, baseY],
          [baseX, baseY],
          [baseX, baseY + dy * TIP],
        ]
      : [
          [baseX - dy * 5, baseY - dx * 5],
          [baseX + dy * 5, baseY + dx * 5],
        ];
  sheet.fill(color, rectangle(left, top, left + width, top + height) + polygon([[x, y], ...base]));
  const plate = { left, top, width, height };
  sheet.textIn(text, plate, lettering, [5, 3]);
  return plate;
}

interface Styled {
  readonly text_font_family: string;
  readonly text_formatting: number;
}

/** The points of each named size, as TradingView's manual lists them. */
export const LABEL_SIZES = { auto: 12, tiny: 7, small: 10, normal: 12, large: 18, huge: 24 };
export const BLOCK_SIZES = { auto: 14, tiny: 8, small: 10, normal: 14, large: 20, huge: 36 };

export function fontOf(item: Styled, size: keyof typeof LABEL_SIZES | number, sizes: typeof LABEL_SIZES): Font {
  return {
    size: Math.min(200, Math.max(8, (typeof size === 'number' ? size : sizes[size]) || sizes.auto)),
    bold: Boolean(item.text_formatting & 1),
    italic: Boolean(item.text_formatting & 2),
    monospace: item.text_font_family === 'monospace',
  };
}
