import { type ChartDescription, colorAt, DISPLAY, isVisible, type Pane, valueAt } from '../description.ts';
import { BLUE, DOWN, inkOn, legible, THEMES, UP, withAlpha } from '../theme.ts';
import { formatNumber } from '../wording.ts';
import type { Frame } from './frame.ts';
import { measure, rectangle, type Sheet } from './sheet.ts';

/** A value on one bar, in the colour that it is drawn in. */
export interface Reading {
  readonly name: string;
  readonly value: number;
  readonly text: string;
  readonly color: number;
}

export function pricesAt({ bars, panes }: ChartDescription, bar: number): Reading[] {
  const color = valueAt(bars.close, bar) >= valueAt(bars.open, bar) ? UP : DOWN;
  return Object.entries({ Open: bars.open, High: bars.high, Low: bars.low, Close: bars.close }).map(
    ([name, column]) => {
      const value = valueAt(column, bar);
      return { name, value, text: formatNumber(value, panes[0]?.precision), color };
    },
  );
}

/** The plots that have a value on a bar and show it in `place`, a bit of `DISPLAY`. */
export function readingsAt(chart: ChartDescription, pane: Pane, bar: number, place: number): Reading[] {
  return pane.layers.flatMap((layer) => {
    const value = valueAt(layer.kind === 'plot' ? layer.values.series : layer.values.close, bar);
    const color = colorAt(layer, 'color', bar, BLUE);
    const hidden = !isVisible(color) && layer.display & DISPLAY.pane && place !== DISPLAY.dataWindow;
    if (!(layer.display & place) || Number.isNaN(value) || hidden) return [];
    const solid = isVisible(color) ? legible(withAlpha(color, 255), 0, chart.theme) : THEMES[chart.theme].muted;
    return [
      { name: layer.title.replaceAll('\n', ' '), value, text: formatNumber(value, pane.precision), color: solid },
    ];
  });
}

const lastInView = ({ chart, span }: Frame): number =>
  Math.max(0, Math.min(chart.time.length - 1, Math.floor(span.to)));

/** The status lines at a pane's top left. Gives their height. */
export function paintLegend(sheet: Sheet, frame: Frame): number {
  const { chart, pane, box } = frame;
  const theme = THEMES[chart.theme];
  const bar = lastInView(frame);
  let y = box.top + 14;
  function line(title: string, readings: readonly Reading[]): void {
    let x = box.left + 8;
    const write = (text: string, color: number, gap: number, bold = false) => {
      const lettering = { size: 12, color, bold, align: 'left' } as const;
      sheet.text(text, x, y, lettering);
      x += measure(text, lettering).width + gap;
    };
    write(title, theme.text, 10, true);
    for (const [i, { name, text, color }] of readings.entries()) {
      if (x + measure(name + text, { size: 12 }).width > frame.right - 80) {
        write(`+${readings.length - i} more`, theme.muted, 0);
        break;
      }
      write(name, theme.muted, name ? 4 : 0);
      write(text, color, 10);
    }
    sheet.fill(withAlpha(theme.background, 190), rectangle(box.left + 4, y - 9, x - 4, y + 9));
    y += 18;
  }
  if (pane.hasBars)
    line(
      chart.market,
      pricesAt(chart, bar).map((price) => ({ ...price, name: price.name.charAt(0) })),
    );
  if (pane.title) line(pane.title, readingsAt(chart, pane, bar, DISPLAY.statusLine));
  sheet.flush();
  return y - box.top - 4;
}

/** The last values, on the price scale. One that would cover an earlier one moves aside, or is left out. Gives their heights. */
export function paintScaleTags(sheet: Sheet, frame: Frame, width: number): number[] {
  const { chart, pane, right } = frame;
  const bar = lastInView(frame);
  const taken: number[] = [];
  const readings = [
    ...(pane.hasBars ? pricesAt(chart, bar).slice(3) : []),
    ...readingsAt(chart, pane, bar, DISPLAY.priceScale),
  ];
  for (const { value, text, color } of readings) {
    const wanted = Math.round(frame.y(value));
    const isFree = (y: number) =>
      y > frame.box.top + 8 && y < frame.bottom - 8 && taken.every((other) => Math.abs(other - y) >= 16);
    const y = [wanted, ...taken.map((other) => other + (wanted < other ? -16 : 16))].find(
      (each) => Math.abs(each - wanted) <= 16 && isFree(each),
    );
    if (y === undefined) continue;
    taken.push(y);
    sheet.fill(color, rectangle(right + 1, y - 8, right + width - 2, y + 8));
    sheet.text(text, right + 8, y, { size: 11, color: inkOn(color), align: 'left' });
  }
  return taken;
}
