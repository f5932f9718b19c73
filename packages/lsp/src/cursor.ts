import { type Span, TokenKind } from '@pyne/parser';
import type { Position } from 'vscode-languageserver';
import type { Analysis } from './analysis.ts';
import { type Document, indexAt, touches } from './document.ts';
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

/** Mends the line at a position enough for it to parse, so that the blocks and names around it are known. */
export function cursorAt(analysis: Analysis, position: Position): Cursor {
  const { document } = analysis;
  const offset = document.offset(position);
  const word = { start: offset, end: offset };
  while (/\w/.test(document.source.charAt(word.start - 1))) word.start--;
  while (/\w/.test(document.source.charAt(word.end))) word.end++;
  const named = word.start === word.end ? document.withText(offset, '_') : document;
  const index = named.tokenIndex(word.start);
  const draft = closed(named, index);
  const { comments } = draft.parsed.script;
  const comment = comments[indexAt(comments, word.start)];
  // In `1._` the placeholder follows a number.
  const token = draft.token(draft.token(index - 1).end === word.start && word.start === offset ? index - 1 : index);
  const literal = [token, draft.token(index)].some(({ kind }) => kind === TokenKind.literal || kind === '#');
  const within = comment && touches(comment, offset) ? 'comment' : literal ? 'literal' : 'code';
  const basis = analysis.upTo(document.offset({ line: position.line, character: 0 }));
  return { place: new Place(basis, draft, index), offset, word, within };
}
