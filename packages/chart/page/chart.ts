import { init } from 'echarts/core';
import type { ChartDescription } from '../src/description.ts';
import { type Layout, layOut, SLIDER, spanOf, TIME_AXIS } from '../src/options.ts';
import type { Frame, Span } from '../src/paint/frame.ts';
import { css, THEMES } from '../src/theme.ts';
import { followPointer } from './readout.ts';
import { roam } from './roam.ts';

const OPENING_BARS = 200;

/** The slider acts on one unseen grid over all the panes, which are then laid out anew for the bars that it selects. */
function addZoom({ options, frames }: Layout, chart: ChartDescription, whole: Span, span: Span): object {
  const { left, top, width } = (frames[0] as Frame).box;
  const { bottom } = frames.at(-1) as Frame;
  const axis = options.grid.length;
  const stride = Math.ceil(chart.time.length / 400);
  const outline = chart.bars.close.flatMap((close, x) => (x % stride ? [] : [[x, close]]));
  const zoom = { xAxisIndex: axis, filterMode: 'none', minValueSpan: 5, startValue: span.from, endValue: span.to };
  const slider = { left, width, top: bottom + TIME_AXIS, height: SLIDER - 8, showDetail: false, brushSelect: false };
  return {
    ...options,
    axisPointer: { link: [{ xAxisIndex: frames.map((_, i) => i) }] },
    grid: [...options.grid, { left, top, width, height: bottom - top, outerBoundsMode: 'none' }],
    xAxis: [...options.xAxis, { gridIndex: axis, show: false, min: whole.from, max: whole.to }],
    yAxis: [...options.yAxis, { gridIndex: axis, show: false, scale: true }],
    series: [
      ...options.series,
      {
        id: 'outline',
        type: 'line',
        xAxisIndex: axis,
        yAxisIndex: axis,
        data: outline,
        symbol: 'none',
        silent: true,
        lineStyle: { opacity: 0 },
      },
    ],
    dataZoom: [{ ...zoom, ...slider, type: 'slider', borderColor: css(THEMES[chart.theme].border) }],
  };
}

export function showChart(element: HTMLElement, chart: ChartDescription): void {
  const figure = init(element);
  let span = spanOf(chart, OPENING_BARS);
  const whole = { from: -0.6, to: Math.max(span.to, chart.time.length + chart.future * 1.2) };
  let layout: Layout;
  let pending = 0;

  function draw(): void {
    layout = layOut(chart, {
      ...span,
      width: Math.max(320, figure.getWidth()),
      height: figure.getHeight(),
      interactive: true,
    });
    figure.setOption({ ...addZoom(layout, chart, whole, span) }, { replaceMerge: 'series' });
    element.dataset.bars = [span.from, span.to].map((x) => Math.round(chart.firstBar + x)).join();
  }

  function show(from: number, to: number): void {
    const length = Math.min(whole.to - whole.from, Math.max(5, to - from));
    const start = Math.max(whole.from, Math.min(whole.to - length, from));
    span = { from: start, to: start + length };
    cancelAnimationFrame(pending);
    pending = requestAnimationFrame(draw);
  }

  draw();
  followPointer(element, chart, () => layout);
  roam(element, () => ({ frames: layout.frames, span }), show);
  figure.on('datazoom', (event) => {
    const { start, end } = event as { start: number; end: number };
    const at = (percent: number) => whole.from + ((whole.to - whole.from) * percent) / 100;
    show(at(start), at(end));
  });
  new ResizeObserver(() => {
    figure.resize();
    show(span.from, span.to);
  }).observe(element);
  for (const row of document.querySelectorAll<HTMLElement>('tr[data-bars]')) {
    row.addEventListener('keydown', ({ key }) => key === 'Enter' && row.click());
    row.addEventListener('click', () => {
      const [from = 0, to = 0] = String(row.dataset.bars)
        .split(',')
        .map((bar) => Number(bar) - chart.firstBar);
      const margin = Math.max(30, (to - from) / 2);
      show(from - margin, to + margin);
      element.scrollIntoView({ block: 'nearest' });
    });
  }
}
