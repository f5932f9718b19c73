import { lineStartOf, type Span, TokenKind } from '@pyne/parser';
import type { Position } from 'vscode-languageserver';
import { type Analysis, lineFrom } from './analysis.ts';
import { Document, indexAt, touches } from './document.ts';
import { Place } from './place.ts';

/** Where someone is typing. */
export interface Cursor {
  /** The name that is being typed, in a draft of the document that has one there and closes its line's brackets. */
  readonly place: Place;
  readonly offset: number;
  /** The word at the cursor in the real document, which may be empty. */
  readonly word: Span;
  /** What the cursor is in. */
  readonly within: 'code' | 'comment' | 'literal';
}

function closed(draft: Document, index: number): Document {
  const { from, to } = draft.lineOf(index);
  const closers = draft.parsed.tokens
    .slice(from, to)
    .flatMap(({ kind, partner }) =>
      partner >= 0 ? [] : kind === TokenKind.openParen ? ')' : kind === TokenKind.openSquare ? ']' : [],
    );
  return closers.length > 0 ? draft.withText(draft.token(to - 1).end, closers.reverse().join('')) : draft;
}

/** The top-level statements around a line, at their offsets but without the rest of the script, which is slow to read. */
function excerpt({ uri, source }: Document, basis: Document, lineStart: number): Document {
  const { body } = basis.parsed.script;
  const above = body[indexAt(body, lineStart - 1)];
  const below = body[indexAt(body, lineStart + lineFrom(basis.source, lineStart).length) + 1];
  const start = above ? lineStartOf(source, basis.token(basis.lineOf(basis.tokenIndex(above.start)).from).start) : 0;
  const end = below && below.start + source.length - basis.source.length;
  return new Document(uri, '\n'.repeat(start) + source.slice(start, end));
}

/** Mends the line at a position enough for it to parse, so that the blocks and names around it are known. */
export function cursorAt(analysis: Analysis, position: Position): Cursor {
  const offset = analysis.document.offset(position);
  const lineStart = lineStartOf(analysis.document.source, offset);
  const basis = analysis.upTo(lineStart);
  const document = excerpt(analysis.document, basis.document, lineStart);
  const word = { start: offset, end: offset };
  while (/\w/.test(document.source.charAt(word.start - 1))) word.start--;
  while (/\w/.test(document.source.charAt(word.end))) word.end++;
  const afterValue = word.start === word.end && /["')\]]/.test(document.source.charAt(offset - 1));
  const named = word.start === word.end && !afterValue ? document.withText(offset, '_') : document;
  const found = named.tokenIndex(afterValue ? offset - 1 : word.start);
  const { kind, partner } = named.token(found);
  // After a closing bracket, the cursor is in whatever holds the opening one.
  const index = afterValue && partner >= 0 ? partner : found;
  const draft = closed(named, index);
  const { comments } = draft.parsed.script;
  const comment = comments[indexAt(comments, word.start)];
  const before = draft.token(index - 1);
  const inNumber = before.kind === TokenKind.literal && before.end === word.start;
  const literal = afterValue || inNumber || kind === TokenKind.literal || kind === TokenKind.invalid;
  const within = comment && touches(comment, offset) ? 'comment' : literal ? 'literal' : 'code';
  return { place: new Place(basis, draft, index), offset, word, within };
}
