import type { ExecuteReply, RunReply } from '@pyne/mcp-tools';
import { printable } from './terminal.ts';

const DIGITS = 7;

/** The numbers of a column, all with the decimals that show the largest to seven digits, or fewer if that is enough. */
function show(values: readonly (number | null)[]): string[] {
  const largest = Math.max(...values.map((value) => Math.abs(value ?? 0))) || 1;
  let decimals = Math.min(20, Math.max(0, DIGITS - 1 - Math.floor(Math.log10(largest))));
  while (decimals > 0 && values.every((value) => (value ?? 0).toFixed(decimals).endsWith('0'))) decimals--;
  return values.map((value) => value?.toFixed(decimals) ?? 'na');
}

export const shortTime = (time: string): string => time.replace('T', ' ').replace(/(:00)?Z$/, '');

/** What a script ran on. */
export const headingOf = ({
  bars,
  mock,
  ticker,
  timeframe,
  first_time,
  last_time,
}: Omit<RunReply, 'file' | 'elapsed_ms'>): string =>
  `${bars} ${mock ? 'mock ' : ''}bars of ${ticker}, timeframe ${timeframe}, ${shortTime(first_time)} to ${shortTime(last_time)}`;

/** Groups of lines, with an empty line between those that have any. */
export const paragraphs = (sections: readonly (readonly string[])[]): string =>
  `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;

/** Rows as lines: the first column flush left, and the others flush right. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  return rows.map((row) => row.map((cell, i) => cell[i === 0 ? 'padEnd' : 'padStart'](widths[i] ?? 0)).join('  '));
}

/** A run for people: a row for each of the last bars, in as many blocks of plots as the width needs. */
export function tableOf(reply: ExecuteReply, times: readonly string[], width: number): string {
  const { extras } = reply;
  const pad = (cells: readonly string[], side: 'padStart' | 'padEnd') => {
    const size = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => cell[side](size));
  };
  const start = pad(['time (UTC)', ...times.map(shortTime)], 'padEnd');
  const blocks: string[][] = [];
  for (const [title, { sample }] of Object.entries(reply.plots)) {
    const column = pad([printable(title), ...show(sample)], 'padStart');
    const fits = `${blocks.at(-1)?.[0]}  ${column[0]}`.length <= width;
    const block = (fits && blocks.pop()) || start;
    blocks.push(block.map((row, i) => `${row}  ${column[i]}`));
  }
  const counts = Object.entries({
    trades: extras.events_count,
    drawings: extras.drawings_count,
    alerts: extras.alerts_count,
    logs: extras.logs_count,
  })
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${name}: ${count}`);
  return paragraphs([
    [extras.script_name, headingOf(reply)].map(printable),
    ...(blocks.length > 0 ? blocks : [['The script plots no series.']]),
    counts.length > 0 ? [`${counts.join(', ')}. --trades lists them as JSON.`] : [],
    reply.notes.map(printable),
  ]);
}
