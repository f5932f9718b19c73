import { createHash } from 'node:crypto';
import type { EChartsCoreOption } from 'echarts/core';
import type { ChartDescription, ThemeName } from './description.ts';
import { SCRIPT } from './generated/page-script.ts';
import { css, DOWN, FONT, THEMES, UP } from './theme.ts';

/** A cell's text. `sign` colours it as a gain or a loss. */
export type Cell = string | { readonly text: string; readonly sign: number };

export interface Row {
  readonly cells: readonly Cell[];
  /** The `bar_index` range that a click on the row shows in the page's chart. */
  readonly bars?: readonly [number, number] | undefined;
}

/** A part of a page. Every string is shown as text. */
export type Section = { readonly heading?: string } & (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'table'; readonly columns: readonly string[]; readonly rows: readonly Row[] }
  | { readonly kind: 'chart'; readonly chart: ChartDescription }
  /** Line, bar, scatter and heat map series. The options travel as JSON, so they hold no function. */
  | { readonly kind: 'echarts'; readonly options: EChartsCoreOption; readonly height?: number }
);

export interface Page {
  readonly title: string;
  readonly theme?: ThemeName | undefined;
  readonly sections: readonly Section[];
}

const asText = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function figure(kind: string, data: object, height: string): string {
  const json = JSON.stringify(data, (key, value) => {
    if (typeof value === 'function')
      throw new TypeError(`The option "${key}" is a function, which a page cannot hold.`);
    return value;
  }).replaceAll('<', '\\u003c');
  return `<div data-figure="${kind}" style="height:${height}"><script type="application/json">${json}</script></div>`;
}

function rowOf({ cells, bars }: Row): string {
  const cellOf = (cell: Cell) =>
    typeof cell === 'string'
      ? `<td>${asText(cell)}</td>`
      : `<td class="${cell.sign > 0 ? 'gain' : cell.sign < 0 ? 'loss' : ''}">${asText(cell.text)}</td>`;
  return `<tr${bars ? ` data-bars="${bars.map(Number)}" tabindex="0"` : ''}>${cells.map(cellOf).join('')}</tr>`;
}

function bodyOf(section: Section): string {
  switch (section.kind) {
    case 'text':
      return `<p>${asText(section.text)}</p>`;
    case 'table': {
      const head = section.columns.map((name) => `<th>${asText(name)}</th>`).join('');
      return `<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>${section.rows.map(rowOf).join('\n')}</tbody></table></div>`;
    }
    case 'chart':
      return figure('chart', section.chart, `max(${section.chart.tester ? 680 : 440}px,100vh - 90px)`);
    case 'echarts':
      return figure('echarts', section.options, `${Number(section.height ?? 420)}px`);
  }
}

function styleOf(name: ThemeName): string {
  const { background, text, muted, grid, border } = THEMES[name];
  return `:root{color-scheme:${name}}
body{margin:0;padding:12px 16px;background:${css(background)};color:${css(text)};font:13px ${FONT}}
h1{font-size:18px;margin:0 8px 4px}h2{font-size:15px;margin:24px 8px 8px}p{margin:4px 8px;color:${css(muted)}}
[data-figure]{position:relative;touch-action:pan-y}.scroll{max-height:640px;overflow:auto;margin:0 8px}
table{border-collapse:collapse;min-width:min(100%,720px);font-variant-numeric:tabular-nums}
th,td{padding:6px 12px;text-align:right;white-space:nowrap;border-bottom:1px solid ${css(grid)}}
th{position:sticky;top:0;background:${css(background)};color:${css(muted)};font-weight:normal}
th:first-child,td:first-child{text-align:left}tr[data-bars]{cursor:pointer}tbody tr:hover{background:${css(grid)}}
.gain{color:${css(UP)}}.loss{color:${css(DOWN)}}
.readout{position:fixed;z-index:9;pointer-events:none;max-width:360px;padding:6px 10px;white-space:pre-wrap;font-size:12px;line-height:1.5;background:${css(background)};border:1px solid ${css(border)};border-radius:4px}
.readout b{float:right;margin-left:16px}`;
}

/** One HTML file that holds its own script. Its content security policy allows no other, and no request. */
export function drawPage({ title, theme = 'light', sections }: Page): string {
  const hash = createHash('sha256').update(SCRIPT).digest('base64');
  const parts = sections.map(
    (section) => (section.heading ? `<h2>${asText(section.heading)}</h2>` : '') + bodyOf(section),
  );
  return `<!doctype html>
<html lang="en" data-theme="${asText(theme)}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${asText(title)}</title><style>${styleOf(theme)}</style></head>
<body><h1>${asText(title)}</h1>
${parts.join('\n')}
<script>${SCRIPT}</script></body></html>
`;
}
