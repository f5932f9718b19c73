import { anchorsOf } from '../describe/drawings.ts';
import {
  type ChartDescription,
  type Column,
  colorAt,
  DISPLAY,
  isVisible,
  type Layer,
  type Pane,
  valueAt,
} from '../description.ts';
import type { Rectangle } from './sheet.ts';

/** The values of x at a pane's left and right edges. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Versions before 4 may give a style as a number. */
const NUMBERED_STYLES = ['line', 'line', 'line', 'cross', 'area', 'columns', 'circles', 'linebr', 'areabr', 'stepline'];

export const plotStyleOf = ({ style: { style = 'line' } }: Layer): string =>
  typeof style === 'number' ? (NUMBERED_STYLES[style] ?? 'line') : String(style);

function scaledColumns(layer: Layer): (Column | undefined)[] {
  const { kind, values, style } = layer;
  if (kind === 'plotcandle' || kind === 'plotbar') return [values.high, values.low];
  if (kind === 'fill') return [values.first, values.second];
  return kind === 'plot' || style.location === 'absolute' ? [values.series] : [];
}

/** The lowest and highest value that can be seen between two bars. */
function extentOf(chart: ChartDescription, pane: Pane, { from, to }: Span): [number, number] {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  const see = (value: number) => {
    if (value < low) low = value;
    if (value > high) high = value;
  };
  const scan = (column: Column | undefined, shows: (x: number) => boolean) => {
    for (let x = Math.max(0, Math.ceil(from)); x <= to; x++) if (shows(x)) see(valueAt(column, x));
  };
  if (pane.hasBars) for (const column of [chart.bars.low, chart.bars.high]) scan(column, () => true);
  for (const layer of pane.layers.filter(({ display }) => display & DISPLAY.pane)) {
    const names = Object.keys(layer.colors);
    const shows = (x: number) => names.length === 0 || names.some((name) => isVisible(colorAt(layer, name, x)));
    for (const column of scaledColumns(layer)) scan(column, shows);
    if (pane.hasBars) continue;
    if (layer.kind === 'hline') see(Number(layer.style.price));
    if (layer.kind === 'plot' && /histogram|columns/.test(plotStyleOf(layer))) see(Number(layer.style.histbase ?? 0));
  }
  // A far level must not flatten the candles.
  const slack = pane.hasBars && high > low ? (high - low) * 0.6 : Number.POSITIVE_INFINITY;
  const [floor, ceiling] = Number.isFinite(slack) ? [low - slack, high + slack] : [-slack, slack];
  for (const { x, y } of anchorsOf(pane.drawings)) if (x >= from && x <= to && y >= floor && y <= ceiling) see(y);
  if (low > high) return [0, 1];
  // ECharts cannot divide a range into ticks near either end of the floats.
  [low, high] = [low, high].map((value) => Math.max(-1e300, Math.min(1e300, value))) as [number, number];
  if (Math.max(-low, high) < 1e-290) return [-1, 1];
  const spread = high - low > Math.abs(high) * 1e-9 ? 0 : Math.abs(high) / 100;
  return [low - spread, high + spread];
}

/** A pane at its place in a picture, scaled to what it shows. */
export class Frame {
  readonly min: number;
  readonly max: number;
  /** The pixels from one bar to the next. */
  readonly step: number;
  /** The bars to paint, with one more at each side. */
  readonly first: number;
  readonly last: number;
  readonly right: number;
  readonly bottom: number;

  constructor(
    readonly chart: ChartDescription,
    readonly pane: Pane,
    readonly span: Span,
    readonly box: Rectangle,
  ) {
    const [low, high] = extentOf(chart, pane, span);
    const marked = (pane.hasBars && chart.fills.length > 0) || pane.drawings.labels.length > 0;
    const [above, below] = (marked ? [72, 52] : pane.hasBars ? [60, 30] : [34, 16]).map((pixels) =>
      Math.min(pixels, box.height / 5),
    ) as [number, number];
    const perPixel = (high - low) / (box.height - above - below);
    this.min = low - below * perPixel;
    this.max = high + above * perPixel;
    this.step = box.width / (span.to - span.from);
    this.first = Math.max(0, Math.floor(span.from) - 1);
    this.last = Math.min(chart.time.length + chart.future - 1, Math.ceil(span.to) + 1);
    this.right = box.left + box.width;
    this.bottom = box.top + box.height;
  }

  x(bar: number): number {
    return this.box.left + (bar - this.span.from) * this.step;
  }

  y(value: number): number {
    return this.box.top + ((this.max - value) / (this.max - this.min)) * this.box.height;
  }

  /** Where a mark above or below a bar starts. A pane without bars puts it at its own edge. */
  beside(bar: number, above: boolean): number {
    if (!this.pane.hasBars) return above ? this.box.top + 44 : this.bottom - 24;
    const { high, low } = this.chart.bars;
    return this.y(valueAt(above ? high : low, Math.min(Math.round(bar), high.length - 1))) + (above ? -4 : 4);
  }
}
