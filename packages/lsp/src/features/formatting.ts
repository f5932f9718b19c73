import { formatEdits, indentAt, lineStartOf, TokenKind } from '@pyne/parser';
import type { FormattingOptions, Position, Range, TextEdit } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';

/** What `pyne format` would change in the script, or in the statements that a range touches. */
export const formatting = ({ document, settings }: Analysis, range?: Range): TextEdit[] =>
  document.edits(formatEdits(document.source, { lineWidth: settings.lineWidth, range: range && document.span(range) }));

/** The kinds of a line's tokens, where an indented block has to follow. */
const OPENS_BLOCK = /\^$|^X?[ye].$|(^|[=~])[IEFwso]/;

/** After a line break, indents the new line if the line of code above it opens a block. */
export function formatOnNewLine({ document }: Analysis, position: Position, options: FormattingOptions): TextEdit[] {
  const { source } = document;
  const start = document.offset({ line: position.line, character: 0 });
  const last = document.tokenIndex(start - 1);
  if (last < 0 || document.position(document.token(last).end).line !== position.line - 1) return [];
  const tokens = document.parsed.tokens.slice(document.lineOf(last).from, last + 1);
  const open = tokens.some(({ kind, partner }) => kind === TokenKind.openParen && (partner < 0 || partner > last));
  if (open || !OPENS_BLOCK.test(tokens.map(({ kind }) => kind).join(''))) return [];
  const text = indentAt(source, tokens[0]?.start ?? 0) + (options.insertSpaces ? '    ' : '\t');
  const end = start + indentAt(source, document.offset({ line: position.line, character: Infinity })).length;
  return source.slice(start, end) === text ? [] : document.edits([{ start: lineStartOf(source, start), end, text }]);
}
