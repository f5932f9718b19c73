import { type DescribeOptions, describeChart, type Run } from './describe/chart.ts';
import type { ChartDescription } from './description.ts';
import type { Page } from './page.ts';
import { reportOf } from './report.ts';

export { type DescribeOptions, describeChart, MAX_CHART_BARS, type Run } from './describe/chart.ts';
export type { ChartDescription, ThemeName } from './description.ts';
export type { Cell, Page, Row, Section } from './page.ts';
export { reportOf } from './report.ts';

export type ChartFormat = 'png' | 'svg' | 'html';

export interface ChartOptions extends DescribeOptions {
  /** Of a picture, in pixels. A page fills its window. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  /** A PNG has this many pixels for each of those. */
  readonly scale?: number | undefined;
}

export interface Rendered {
  /** The bytes of the file. */
  readonly data: Uint8Array;
  readonly mimeType: string;
  /** What it shows. Its `notes` say what it leaves out. */
  readonly chart: ChartDescription;
}

const PICTURE_BARS = 200;

/** An offline HTML page of charts, ECharts options, tables and text. */
export const renderPage = async (page: Page): Promise<string> => (await import('./page.ts')).drawPage(page);

/** A run as a file. ECharts, resvg and the page's script load only for the formats that need them. */
export async function renderChart(run: Run, format: ChartFormat, options: ChartOptions = {}): Promise<Rendered> {
  if (format === 'html') {
    const chart = describeChart(run, options);
    const page = await renderPage({ title: chart.title, theme: chart.theme, sections: reportOf(chart, run.result) });
    return { chart, mimeType: 'text/html', data: Buffer.from(page) };
  }
  const chart = describeChart(run, { ...options, bars: options.bars ?? PICTURE_BARS });
  const { width = 1280, height = 520 + 120 * chart.panes.length + (chart.tester ? 200 : 0), scale = 1 } = options;
  if (![width, height].every((side) => side >= 400 && side <= 4000) || !(scale >= 0.25 && scale <= 3)) {
    throw new RangeError('A picture is 400 to 4,000 pixels wide and high, at a scale of 0.25 to 3.');
  }
  const svg = (await import('./svg.ts')).drawSvg(chart, width, height);
  if (format === 'svg') return { chart, mimeType: 'image/svg+xml', data: Buffer.from(svg) };
  return { chart, mimeType: 'image/png', data: await (await import('./png.ts')).rasterize(svg, scale) };
}
