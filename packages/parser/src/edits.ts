import type { TextEdit } from './diagnostic.ts';
import type { Argument, Call, Span } from './syntax.ts';

/** The source with edits applied. They must not overlap; those at one place keep their order. */
export function applyEdits(source: string, edits: readonly TextEdit[]): string {
  let text = '';
  let at = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    text += source.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return text + source.slice(at);
}

/** The line end that a source uses first, or LF. */
export const lineEndOf = (source: string): string => /\r\n?|\n/.exec(source)?.[0] ?? '\n';

/** Where the line that holds an offset starts, after any byte-order mark. */
export function lineStartOf(source: string, offset: number): number {
  let at = offset;
  while (at > 0 && !'\r\n\ufeff'.includes(source.charAt(at - 1))) at--;
  return at;
}

/** The spaces and tabs that begin the line that holds an offset. */
export const indentAt = (source: string, offset: number): string =>
  /^[ \t]*/.exec(source.slice(lineStartOf(source, offset), offset))?.[0] ?? '';

/** The edit that removes a statement's lines but keeps a comment after it. Nothing if other code shares a line. */
export function removeLines(source: string, { start, end }: Span): TextEdit | undefined {
  const from = lineStartOf(source, start);
  const rest = /[ \t]*(?:(?=(\/\/))|\r\n?|\n|$)/y;
  rest.lastIndex = end;
  const found = rest.exec(source);
  if (!found || source.slice(from, start).trim() !== '') return undefined;
  return { start: found[1] ? start : from, end: rest.lastIndex, text: '' };
}

/** The edit that removes an argument other than the first, with the comma before it. Nothing if a comment is in the way. */
export function removeArgument(source: string, call: Call, argument: Argument): TextEdit | undefined {
  const start = call.arguments[call.arguments.indexOf(argument) - 1]?.end;
  if (start === undefined || source.slice(start, argument.end).includes('//')) return undefined;
  return { start, end: argument.end, text: '' };
}
