import type { EChartsCoreOption } from 'echarts/core';
import { type ChartDescription, type Tester, valueAt } from './description.ts';
import { wrap } from './paint/drawings.ts';
import { Frame, type Span } from './paint/frame.ts';
import { paintPane } from './paint/pane.ts';
import { paintScaleTags } from './paint/readings.ts';
import { crisp, measure, type Rectangle, rectangle, Sheet } from './paint/sheet.ts';
import { BLUE, css, DOWN, FONT, THEMES, type Theme, UP, withAlpha } from './theme.ts';
import { timeTicks } from './time-axis.ts';
import { formatClock, formatCount, formatNumber } from './wording.ts';

export interface View extends Span {
  readonly width: number;
  readonly height: number;
  /** Leaves room for a slider, and has a crosshair. */
  readonly interactive?: boolean;
}

export interface Layout {
  readonly options: EChartsCoreOption & Readonly<Record<'grid' | 'xAxis' | 'yAxis' | 'series', object[]>>;
  readonly frames: readonly Frame[];
  readonly tooltips: Sheet['tooltips'];
}

const FAINTEST = 0x80808003;
const EDGE = 8;
export const TIME_AXIS = 24;
export const SLIDER = 30;
const HEADLINE = 48;

/** The last `bars` bars, and room at the right for what the script draws there. */
export function spanOf({ time, future }: ChartDescription, bars = time.length): Span {
  const count = Math.min(bars, time.length);
  const room = future > 0 ? Math.min(future, count * 0.9) * 1.1 + count * 0.1 : count * 0.025;
  return { from: time.length - count - 0.6, to: time.length - 0.4 + room };
}

/** A series that shows a sheet as it is. Having no id, it replaces the one before it whole. */
function seriesOf(sheet: Sheet, axis: number, clip: boolean): object {
  const children = sheet.flush().map((element, z2) => ({ ...element, z2, silent: true }));
  const renderItem = () => ({ type: 'group', children });
  return {
    type: 'custom',
    xAxisIndex: axis,
    yAxisIndex: axis,
    clip,
    silent: true,
    // Each pane has a level of its own, so that it is one group in an SVG.
    z: clip ? 3 + axis / 1000 : 4,
    data: [[0, 0]],
    encode: { x: -1, y: -1 },
    renderItem,
  };
}

function axisOf(theme: Theme, gridIndex: number, axisLabel: object, rest: object): object {
  return {
    type: 'value',
    gridIndex,
    axisLine: { show: false, onZero: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: css(theme.grid) } },
    axisLabel: { color: css(theme.muted), fontSize: 11, ...axisLabel },
    ...rest,
  };
}

const namedTicks = (theme: Theme, grid: number, ticks: ReadonlyMap<number, string>, show: boolean, rest: object) =>
  axisOf(
    theme,
    grid,
    { show, customValues: [...ticks.keys()], formatter: (bar: number) => ticks.get(bar) ?? '' },
    { axisTick: { show: false, customValues: [...ticks.keys()] }, ...rest },
  );

function paintHeadline(sheet: Sheet, { headline }: Tester, theme: Theme, { left, top, width }: Rectangle): void {
  const font = { size: width < 700 ? 10 : 14, bold: true, align: 'left' } as const;
  const widths = headline.map(({ name, text }) =>
    Math.max(measure(name, { size: 11 }).width, measure(text, font).width),
  );
  const gap = Math.min(48, (width - widths.reduce((sum, each) => sum + each)) / widths.length);
  let x = left + 8;
  headline.forEach(({ name, text, sign }, i) => {
    sheet.text(name, x, top - 34, { size: 11, color: theme.muted, align: 'left' });
    sheet.text(text, x, top - 16, { ...font, color: sign > 0 ? UP : sign < 0 ? DOWN : theme.text });
    x += (widths[i] as number) + gap;
  });
}

/** The ECharts options that show a chart at one size and zoom. They are the same on a server and in a browser. */
export function layOut(chart: ChartDescription, view: View): Layout {
  const { tester, panes, time } = chart;
  const theme = THEMES[chart.theme];
  const chrome = new Sheet();
  const [first, last] = [Math.max(0, Math.ceil(view.from)), Math.min(time.length - 1, Math.floor(view.to))];
  const dates = [first, last].map((bar) => formatClock(valueAt(time, bar), chart.intraday)).join(' to ');
  const footer = wrap([`${dates} (${chart.timezone}).`, ...chart.notes].join(' '), view.width - 4 * EDGE, { size: 11 });
  chrome.text(footer, 2 * EDGE, view.height - 5, {
    size: 11,
    color: theme.muted,
    align: 'left',
    verticalAlign: 'bottom',
  });

  const widest = formatNumber(
    chart.bars.high.reduce((a, b) => Math.max(a, b || 0), 0),
    panes[0]?.precision,
  );
  const scaleWidth = Math.round(Math.max(76, measure(widest, { size: 11 }).width + 18));
  const axisRoom = TIME_AXIS + (view.interactive ? SLIDER : 0);
  const room =
    view.height - 2 * EDGE - measure(footer, { size: 11 }).height - axisRoom - (tester ? HEADLINE + TIME_AXIS : 0);
  const hasTables = ({ drawings }: (typeof panes)[number]) => drawings.tables.length > 0;
  const weights = [
    ...panes.map((pane) => (pane.hasBars ? 10 : hasTables(pane) ? 8 : 6)),
    ...(tester ? [2.8, 1.3] : []),
  ];
  let top = EDGE;
  const boxes = weights.map((weight, i): Rectangle => {
    if (i === panes.length) top += axisRoom + HEADLINE;
    const height = Math.floor((room * weight) / weights.reduce((sum, each) => sum + each));
    const box = { left: EDGE, top, width: view.width - EDGE - scaleWidth, height };
    chrome.stroke(
      { color: theme.border },
      rectangle(crisp(EDGE), crisp(top), crisp(EDGE + box.width), crisp(top + height)),
    );
    top += height;
    return box;
  });

  const frames = panes.map((pane, i) => new Frame(chart, pane, view, boxes[i] as Rectangle));
  const ticks = timeTicks(frames[0] as Frame);
  const options: Layout['options'] = {
    animation: false,
    backgroundColor: css(theme.background),
    textStyle: { fontFamily: FONT },
    grid: boxes.map((box) => ({ ...box, outerBoundsMode: 'none' })),
    xAxis: [],
    yAxis: [],
    series: [],
  };
  const pointer = (show: boolean, formatter: (value: number) => string) => ({
    show: view.interactive,
    triggerTooltip: false,
    lineStyle: { color: css(theme.muted), type: 'dashed' },
    label: { show, backgroundColor: '#363a45', formatter: ({ value }: { value: number }) => formatter(value) },
  });
  const tooltips: Sheet['tooltips'] = [];
  frames.forEach((frame, i) => {
    const sheet = new Sheet();
    // resvg aborts the process on a clipped group that lies wholly far outside the picture.
    sheet.fill(FAINTEST, rectangle(frame.box.left, frame.box.top, frame.box.left + 1, frame.box.top + 1));
    paintPane(sheet, frame);
    const tags = paintScaleTags(chrome, frame, scaleWidth);
    tooltips.push(...sheet.tooltips);
    const lowest = i === frames.length - 1;
    const clock = (x: number) => formatClock(valueAt(time, Math.round(x)), chart.intraday);
    const price = (value: number) => formatNumber(value, frame.pane.precision);
    const covered = (value: number) =>
      [...tags, frame.box.top - 5, frame.bottom + 5].some((y) => Math.abs(y - frame.y(value)) < 13);
    const label = {
      showMinLabel: false,
      showMaxLabel: false,
      formatter: (value: number) => (covered(value) ? '' : price(value)),
    };
    const scale = { min: frame.min, max: frame.max, splitNumber: Math.max(2, Math.round(frame.box.height / 55)) };
    options.xAxis.push(
      namedTicks(theme, i, ticks, lowest, { min: view.from, max: view.to, axisPointer: pointer(lowest, clock) }),
    );
    options.yAxis.push(axisOf(theme, i, label, { ...scale, position: 'right', axisPointer: pointer(true, price) }));
    options.series.push(seriesOf(sheet, i, true));
  });

  if (tester) paintHeadline(chrome, tester, theme, boxes[panes.length] as Rectangle);
  const curves = [
    { name: 'Equity, whole run', part: 1, color: BLUE, origin: tester?.capital },
    { name: 'Drawdown at bar closes', part: 2, color: DOWN, origin: 0 },
  ] as const;
  for (const { name, part, color, origin } of tester ? curves : []) {
    const i = panes.length + part - 1;
    const box = boxes[i] as Rectangle;
    const data = tester?.points.map((point) => [point[0], point[part]]);
    const bars = { min: 0, max: Math.max(1, chart.totalBars - 1) };
    const label = {
      formatter: formatCount,
      hideOverlap: true,
      ...(part === 1 ? { showMinLabel: false } : { verticalAlignMaxLabel: 'top' }),
    };
    const scale = { scale: true, position: 'right', splitNumber: part === 1 ? 3 : 2, ...(part === 2 && { max: 0 }) };
    options.xAxis.push(namedTicks(theme, i, new Map(tester?.dates), part === 2, bars));
    options.yAxis.push(
      axisOf(theme, i, label, { ...scale, axisPointer: pointer(true, (value) => formatNumber(value, 2)) }),
    );
    const look = {
      lineStyle: { color: css(color), width: part === 1 ? 1.5 : 1 },
      areaStyle: { color: css(withAlpha(color, 50)), origin },
    };
    options.series.push({
      id: name,
      type: 'line',
      xAxisIndex: i,
      yAxisIndex: i,
      data,
      symbol: 'none',
      silent: true,
      ...look,
    });
    chrome.text(name, box.left + 8, part === 1 ? box.top + 12 : box.top + box.height - 10, {
      size: 11,
      color: theme.muted,
      align: 'left',
    });
  }
  options.series.push(seriesOf(chrome, 0, false));
  return { options, frames, tooltips };
}
