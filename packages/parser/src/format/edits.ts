import type { TextEdit } from '../diagnostic.ts';
import { lineStartOf } from '../edits.ts';
import { logicalLines } from '../layout.ts';
import type { Span } from '../syntax.ts';
import { type FormatOptions, format } from './format.ts';

/** The offsets that cut a source into its lines of code, at the odd places, and what lies between them. */
const cutsOf = (source: string): number[] => [
  0,
  ...logicalLines(source).flatMap(({ start, end }) => [lineStartOf(source, start), end]),
  source.length,
];

/**
 * Formatting as edits, for an editor. With a range, only the statements that it touches change, and the comments and
 * blank lines that lie within it. A source with syntax errors gets none.
 */
export function formatEdits(
  source: string,
  options: FormatOptions & { readonly range?: Span | undefined } = {},
): TextEdit[] {
  const formatted = format(source, options).source;
  if (formatted === source) return [];
  const { range = { start: 0, end: source.length } } = options;
  const [before, after] = [cutsOf(source), cutsOf(formatted)];
  return before.slice(1).flatMap((end, i) => {
    const start = before[i] ?? 0;
    const touched = end >= range.start && (start < range.end || start === range.start);
    const wanted = i % 2 === 1 ? touched : start >= range.start && end <= range.end;
    const text = formatted.slice(after[i], after[i + 1]);
    return wanted && text !== source.slice(start, end) ? [{ start, end, text }] : [];
  });
}
