import type { Finding } from '@pyne/lint';
import type { LineMap, Span } from '@pyne/parser';
import type { FindingReply } from './tools/lint.ts';

/** A finding as JSON gives it, with lines from 1 and columns from 0. */
export function locateFinding(finding: Finding, file: string, lines: LineMap): FindingReply {
  const rangeOf = ({ start, end }: Span) => {
    const last = lines.position(end);
    return { ...lines.position(start), end_line: last.line, end_column: last.column };
  };
  const { code, rule, severity, message, fix } = finding;
  const edits = fix?.edits.map((edit) => ({ ...rangeOf(edit), text: edit.text })) ?? [];
  return { code, rule, severity, message, file, ...rangeOf(finding), ...(fix && { fix: { ...fix, edits } }) };
}
