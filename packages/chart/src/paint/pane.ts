import { DISPLAY, isVisible, type Layer, valueAt } from '../description.ts';
import { DOWN, UP } from '../theme.ts';
import { paintDrawings } from './drawings.ts';
import type { Frame } from './frame.ts';
import { paintArrows, paintShapes } from './marks.ts';
import { paintOrders } from './orders.ts';
import { paintBackground, paintCandles, paintFill, paintHline, paintPlot } from './plots.ts';
import { paintLegend } from './readings.ts';
import type { Sheet } from './sheet.ts';
import { paintTable } from './tables.ts';

/** How each kind is painted, and how deep it lies. The chart's own candles are at 2. */
const PAINTERS: Readonly<Record<Layer['kind'], readonly [number, (sheet: Sheet, frame: Frame, layer: Layer) => void]>> =
  {
    bgcolor: [0, paintBackground],
    fill: [1, paintFill],
    barcolor: [2, paintCandles],
    plot: [3, paintPlot],
    plotcandle: [3, paintCandles],
    plotbar: [3, paintCandles],
    hline: [4, paintHline],
    plotshape: [5, paintShapes],
    plotchar: [5, paintShapes],
    plotarrow: [5, paintArrows],
  };

function candlesOf({ chart: { bars, barColors } }: Frame): Layer {
  const color = bars.close.map((close, x) =>
    isVisible(valueAt(barColors, x)) ? valueAt(barColors, x) : close >= valueAt(bars.open, x) ? UP : DOWN,
  );
  return { kind: 'barcolor', title: '', display: DISPLAY.pane, style: {}, values: bars, colors: { color } };
}

export function paintPane(sheet: Sheet, frame: Frame): void {
  const { pane } = frame;
  const layers = [
    ...(pane.hasBars ? [candlesOf(frame)] : []),
    ...pane.layers.filter(({ display }) => display & DISPLAY.pane),
  ];
  for (const layer of layers.sort((a, b) => PAINTERS[a.kind][0] - PAINTERS[b.kind][0])) {
    PAINTERS[layer.kind][1](sheet, frame, layer);
    sheet.flush();
  }
  paintDrawings(sheet, frame);
  if (pane.hasBars) paintOrders(sheet, frame);
  sheet.flush();
  const legend = paintLegend(sheet, frame);
  for (const table of pane.drawings.tables) paintTable(sheet, frame, table, legend);
}
