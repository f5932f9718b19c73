import { type Column, colorAt, isVisible, type Layer, valueAt } from '../description.ts';
import { BLUE, DOWN, UP, withAlpha } from '../theme.ts';
import { type Frame, plotStyleOf } from './frame.ts';
import { circle, crisp, type Point, pathThrough, polygon, rectangle, type Sheet, segment } from './sheet.ts';
import { paintSymbol } from './symbols.ts';

/**
 * Calls `paint` with each unbroken stretch of bars that have one look. A stretch starts with the bar before it, since
 * a bar's colour is that of the piece that leads to it.
 */
function eachStretch(
  frame: Frame,
  has: (x: number) => boolean,
  lookAt: (x: number) => unknown,
  bridges: boolean,
  paint: (bars: readonly number[], x: number) => void,
): void {
  const end = frame.chart.time.length + frame.chart.future - 1;
  let { first, last } = frame;
  while (bridges && first > 0 && !has(first)) first--;
  while (bridges && last < end && !has(last)) last++;
  let bars: number[] = [];
  const finish = () => bars.length > 1 && paint(bars, bars[1] as number);
  for (let x = first; x <= last; x++) {
    const present = has(x);
    if (present ? bars.length > 1 && !Object.is(lookAt(x), lookAt(bars[1] as number)) : !bridges) {
      finish();
      bars = present ? bars.slice(-1) : [];
    }
    if (present) bars.push(x);
  }
  finish();
}

const pointsOf = (frame: Frame, column: Column | undefined, bars: readonly number[]): Point[] =>
  bars.map((x) => [frame.x(x), frame.y(valueAt(column, x))]);

const strokeOf = ({ style: { linestyle } }: Layer) =>
  typeof linestyle === 'number' ? ['solid', 'dotted', 'dashed'][linestyle] : linestyle;

const stepped = (points: readonly Point[]): Point[] =>
  points.flatMap((point, i): Point[] => [[point[0], (points[i - 1] ?? point)[1]], point]);

export function paintPlot(sheet: Sheet, frame: Frame, layer: Layer): void {
  const { series } = layer.values;
  const style = plotStyleOf(layer);
  const width = Math.min(50, Number(layer.style.linewidth ?? 1));
  const base = frame.y(Number(layer.style.histbase ?? 0));
  const has = (x: number) => !Number.isNaN(valueAt(series, x));
  const colorOf = (x: number) => colorAt(layer, 'color', x, BLUE);
  const dotted = style === 'circles' || style === 'cross';
  if (/line|area/.test(style) || (dotted && layer.style.join)) {
    eachStretch(frame, has, colorOf, !style.endsWith('br'), (bars, x) => {
      const points = pointsOf(frame, series, bars);
      const color = colorOf(x);
      if (style.startsWith('area')) {
        sheet.fill(
          color,
          polygon([[frame.x(bars[0] as number), base], ...points, [frame.x(bars.at(-1) as number), base]]),
        );
      }
      const pen = { color, width: dotted ? 1 : width, style: strokeOf(layer) };
      sheet.stroke(pen, pathThrough(style.startsWith('step') ? stepped(points) : points));
    });
  }
  for (let bar = frame.first; bar <= frame.last; bar++) {
    if (!has(bar)) continue;
    const [x, y, color] = [frame.x(bar), frame.y(valueAt(series, bar)), colorOf(bar)];
    const half = Math.max(0.5, frame.step * 0.4);
    if (style === 'columns') sheet.fill(color, rectangle(x - half, base, x + half, y));
    else if (style === 'histogram') sheet.stroke({ color, width }, segment(crisp(x), base, crisp(x), y));
    else if (style === 'circles') sheet.fill(color, circle(x, y, width + 0.5));
    else if (style === 'cross') paintSymbol(sheet, 'cross', [x, y], 3 + 2 * width, color);
    else if (style === 'stepline_diamond' && valueAt(series, bar) !== valueAt(series, bar - 1)) {
      paintSymbol(sheet, 'diamond', [x, y], 6 + 2 * width, color);
    } else if (style.endsWith('br') && !has(bar - 1) && !has(bar + 1)) {
      sheet.stroke({ color, width }, segment(x - half, y, x + half, y));
    }
  }
  const latest = layer.style.trackprice ? (series?.findLastIndex((value) => !Number.isNaN(value)) ?? -1) : -1;
  if (latest >= 0)
    paintLevel(sheet, frame, valueAt(series, latest), { color: colorOf(latest), width, style: 'dotted' });
}

function paintLevel(sheet: Sheet, frame: Frame, value: number, pen: Parameters<Sheet['stroke']>[0]): void {
  const y = crisp(frame.y(value));
  sheet.stroke(pen, segment(frame.box.left, y, frame.right, y));
}

export function paintHline(sheet: Sheet, frame: Frame, layer: Layer): void {
  const pen = {
    color: colorAt(layer, 'color', frame.first),
    width: Number(layer.style.linewidth),
    style: strokeOf(layer),
  };
  paintLevel(sheet, frame, Number(layer.style.price), pen);
}

export function paintFill(sheet: Sheet, frame: Frame, layer: Layer): void {
  const { first, second, top_value: top, bottom_value: bottom } = layer.values;
  const colorOf = (x: number) => colorAt(layer, 'color', x, withAlpha(BLUE, 25));
  const stopsOf = (x: number): [Point, Point] => [
    [frame.y(valueAt(top, x)), colorAt(layer, 'top_color', x)],
    [frame.y(valueAt(bottom, x)), colorAt(layer, 'bottom_color', x)],
  ];
  // Where bars are thinner than a pixel, neighbours share a gradient.
  const stride = Math.ceil(2 / frame.step);
  const has = (x: number) => !Number.isNaN(valueAt(first, x) + valueAt(second, x));
  const lookAt = top ? (x: number) => stopsOf(x - (x % stride)).join() : colorOf;
  eachStretch(frame, has, lookAt, Boolean(layer.style.fillgaps), (bars, x) => {
    const outline = [...pointsOf(frame, first, bars), ...pointsOf(frame, second, bars).reverse()];
    const end = layer.style.level && bars.at(-1) === frame.last ? frame.x(frame.last) : undefined;
    // On whole pixels, two stretches meet without a seam.
    const path = polygon(
      outline.map(([left, y]) => [left === end ? Math.max(left, frame.right) : Math.round(left), y]),
    );
    if (top) sheet.shade(...stopsOf(x), path);
    else sheet.fill(colorOf(x), path);
  });
}

export function paintBackground(sheet: Sheet, frame: Frame, layer: Layer): void {
  const edge = (bar: number) => Math.round(frame.x(bar - 0.5));
  for (let start = frame.first, bar = start + 1; start <= frame.last; bar++) {
    const color = colorAt(layer, 'color', start);
    if (bar <= frame.last && colorAt(layer, 'color', bar) === color) continue;
    if (isVisible(color)) sheet.fill(color, rectangle(edge(start), frame.box.top, edge(bar), frame.bottom));
    start = bar;
  }
}

/** The chart's own candles, `plotcandle` and `plotbar`. */
export function paintCandles(sheet: Sheet, frame: Frame, layer: Layer): void {
  const half = frame.step < 3 ? 0 : Math.max(1, Math.floor(Math.min(frame.step * 0.38, frame.step / 2 - 1)));
  for (let bar = frame.first; bar <= frame.last; bar++) {
    const prices = ['open', 'high', 'low', 'close'].map((name) => frame.y(valueAt(layer.values[name], bar)));
    if (prices.some(Number.isNaN)) continue;
    const [open, , , close] = prices as [number, number, number, number];
    const [high, low] = [Math.min(...prices), Math.max(...prices)];
    const x = crisp(frame.x(bar));
    const color = colorAt(layer, 'color', bar, close <= open ? UP : DOWN);
    if (layer.kind === 'plotbar') {
      const ticks = segment(x - half - 1, open, x, open) + segment(x, close, x + half + 1, close);
      sheet.stroke({ color }, segment(x, high, x, low) + ticks);
      continue;
    }
    const [top, bottom] = [crisp(Math.min(open, close)), crisp(Math.max(open, close))];
    const wick = { color: colorAt(layer, 'wickcolor', bar, color) };
    const border = { color: colorAt(layer, 'bordercolor', bar, color) };
    sheet.stroke(wick, segment(x, high, x, top) + segment(x, bottom, x, low));
    if (half === 0) sheet.stroke(isVisible(color) ? { color } : border, segment(x, top - 0.5, x, bottom + 0.5));
    else {
      const body = rectangle(x - half, top, x + half, bottom);
      sheet.fill(color, body);
      sheet.stroke(border, body);
    }
  }
}
