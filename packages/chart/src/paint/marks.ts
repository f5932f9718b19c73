import { colorAt, isVisible, type Layer, valueAt } from '../description.ts';
import { BLUE, DOWN, inkOn, legible, UP } from '../theme.ts';
import type { Frame } from './frame.ts';
import { measure, polygon, type Sheet, segment } from './sheet.ts';
import { paintCallout, paintSymbol } from './symbols.ts';

const SIZES: Readonly<Record<string, number>> = { tiny: 8, small: 13, normal: 19, large: 27, huge: 38 };

/** Past this many in view, marks go without their text, which could not be read. */
const MAX_CAPTIONS = 1000;

/** `plotshape` and `plotchar`. */
export function paintShapes(sheet: Sheet, frame: Frame, layer: Layer): void {
  const { location, char = '', style: shape = '' } = layer.style;
  const size = SIZES[String(layer.style.size)] ?? Math.max(6, Math.min(14, frame.step * 1.2));
  const bars: number[] = [];
  for (let bar = frame.first; bar <= frame.last; bar++) {
    const value = valueAt(layer.values.series, bar);
    if (location === 'absolute' ? !Number.isNaN(value) : value) bars.push(bar);
  }
  const crowded = bars.length > MAX_CAPTIONS;
  const text = crowded ? '' : String(layer.style.text ?? '');
  const callout = text && /^label/.test(String(shape)) ? (shape === 'labelup' ? 1 : -1) : 0;
  // The way from the mark's place to its text.
  const away = location === 'belowbar' || location === 'top' ? 1 : -1;
  for (const bar of bars) {
    const x = frame.x(bar);
    const edge =
      location === 'top' ? frame.box.top + 4 : location === 'bottom' ? frame.bottom - 4 : frame.beside(bar, away < 0);
    const absolute = location === 'absolute';
    const y = absolute ? frame.y(valueAt(layer.values.series, bar)) : edge;
    const color = colorAt(layer, 'color', bar, BLUE);
    const ink = colorAt(layer, 'textcolor', bar, callout && isVisible(color) ? inkOn(color) : BLUE);
    const lettering = { size: 11, color: legible(ink, callout ? color : 0, frame.chart.theme) };
    if (callout) {
      const shift = absolute || callout === away ? 0 : away * (measure(text, lettering).height + 12);
      paintCallout(sheet, text, [x, y + shift], [0, callout], color, lettering);
      continue;
    }
    const middle = absolute ? y : y + (away * size) / 2;
    if (layer.kind === 'plotshape') paintSymbol(sheet, String(shape), [x, middle], size, color);
    else if (crowded) paintSymbol(sheet, char ? 'circle' : '', [x, middle], 3, color);
    else sheet.text(String(char), x, middle, { size: Math.round(size + 4), color });
    sheet.text(text, x, middle + away * (size / 2 + 2), { ...lettering, verticalAlign: away < 0 ? 'bottom' : 'top' });
  }
}

export function paintArrows(sheet: Sheet, frame: Frame, layer: Layer): void {
  const values = layer.values.series?.slice(frame.first, frame.last + 1) ?? [];
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value) || 0), 0);
  const [least, most] = [Number(layer.style.minheight), Number(layer.style.maxheight)];
  values.forEach((value, i) => {
    if (!value) return;
    const [bar, away] = [frame.first + i, Math.sign(value)];
    const [x, y] = [frame.x(bar), frame.beside(bar, value < 0)];
    const length = least + ((most - least) * Math.abs(value)) / largest;
    const head = Math.min(length, Math.max(3, Math.min(7, frame.step / 2)));
    const color = value > 0 ? colorAt(layer, 'colorup', bar, UP) : colorAt(layer, 'colordown', bar, DOWN);
    sheet.fill(
      color,
      polygon([
        [x, y],
        [x + head, y + away * head],
        [x - head, y + away * head],
      ]),
    );
    sheet.stroke({ color, width: head / 2 }, segment(x, y + away * head, x, y + away * length));
  });
}
