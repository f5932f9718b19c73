import type { FindingReply } from '@pyne/mcp-tools';
import type { LineMap } from '@pyne/parser';
import { onTerminal, paint } from '../colors.ts';
import { printable } from '../terminal.ts';

const shown = (text: string): string => text.replaceAll('\t', '    ').replace(/\p{Cc}/gu, ' ');

/** The finding's first line with a mark under it. A long line is cut around the mark. */
function frameOf(
  { line, column, end_line, end_column, severity, fix }: FindingReply,
  source: string,
  lines: LineMap,
): string {
  const room = Math.max(40, (process.stdout.columns || 120) - 10);
  const start = lines.offset({ line, column: 0 });
  const end = lines.offset({ line, column: Infinity });
  const from = end - start <= room ? start : start + Math.max(0, column - Math.floor(room / 3));
  const to = Math.min(end, from + room);
  const lead = (from > start ? '…' : '') + shown(source.slice(from, start + column));
  const marked = shown(source.slice(start + column, end_line === line ? Math.min(to, start + end_column) : to));
  const gutter = (label: string) => paint('dim', `${label.padStart(String(line).length + 1)} │`);
  return [
    `${gutter(String(line))} ${lead}${shown(source.slice(start + column, to))}${to < end ? '…' : ''}`,
    `${gutter('')} ${' '.repeat(lead.length)}${paint(severity === 'error' ? 'red' : 'yellow', '^'.repeat(marked.length || 1))}`,
    ...(fix ? [`${gutter('')} ${paint('cyan', `${fix.safe ? 'Fix' : 'Unsafe fix'}: ${printable(fix.title)}`)}`] : []),
    '',
  ].join('\n');
}

/** A line that editors and CI can read, whose column counts from 1. On a terminal the code follows. */
export function textOf(finding: FindingReply, source: string, lines: LineMap): string {
  const { file, line, column, code, severity, message } = finding;
  const place = paint('bold', `${printable(file)}:${line}:${column + 1}:`);
  const head = `${place} ${paint(['bold', severity === 'error' ? 'red' : 'yellow'], code)} ${printable(message)}\n`;
  return onTerminal ? `${head}${frameOf(finding, source, lines)}\n` : head;
}
