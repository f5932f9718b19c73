import type { Version } from '../syntax.ts';
import { isCloser, isOpener, Kind, type Token } from '../token.ts';
import { CHAIN_RANK, type Spacing } from './spacing.ts';

export const INDENT = 4;
const RANKS_PER_DEPTH = 10;

/** A token of a logical line, with what stands between it and the one before. */
export interface Entry {
  readonly token: Token;
  /** The comment that ends the line before it. */
  readonly trailing: string | undefined;
  /** The comments on lines of their own before it. */
  readonly above: readonly string[];
}

interface Piece extends Entry {
  /** With the space before it. */
  readonly text: string;
  /** The bracket that it lies in, or closes. */
  readonly opener: Piece | undefined;
  readonly inParens: boolean;
  /** The cost of wrapping after it. */
  readonly cost: number;
  /** The indentation of the line that it ends up on. */
  indent: number;
}

export interface Style {
  readonly version: Version;
  readonly width: number;
  readonly spacing: Spacing;
}

function piecesOf(entries: readonly Entry[], { spacing }: Style): Piece[] {
  const open: Piece[] = [];
  let types = 0;
  return entries.map(({ token, trailing, above }, i) => {
    const left = entries[i - 1]?.token;
    const opener = open.at(-1);
    if (isCloser(token)) open.pop();
    if (token.kind === Kind.openType) types++;
    else if (token.kind === Kind.closeType) types--;
    const rank = types > 0 ? undefined : spacing.wrapRank(token, open.length);
    const text = token.kind === Kind.libraryPath ? token.text.replaceAll(' ', '') : token.text;
    const piece: Piece = {
      token,
      trailing,
      above,
      text: left && spacing.separates(left, token) ? ` ${text}` : text,
      opener,
      inParens: opener !== undefined && (opener.token.kind === Kind.openParen || opener.inParens),
      cost: rank === undefined ? Infinity : open.length * RANKS_PER_DEPTH + rank,
      indent: 0,
    };
    if (isOpener(token)) open.push(piece);
    return piece;
  });
}

/** Cuts a list before each item that `starts` a part. */
function split<T>(items: readonly T[], starts: (item: T, previous: T) => boolean): T[][] {
  const parts: T[][] = [];
  for (const [i, item] of items.entries()) {
    if (i === 0 || starts(item, items[i - 1] as T)) parts.push([item]);
    else parts.at(-1)?.push(item);
  }
  return parts;
}

const lengthOf = (pieces: readonly Piece[]): number => pieces.reduce((sum, { text }) => sum + text.length, 0);

/** Lays out one logical line. The author's line breaks stay, and a line that is too long gets more. */
export function wrap(entries: readonly Entry[], base: number, style: Style): string[] {
  const pieces = piecesOf(entries, style);
  const lines: string[] = [];
  // Only v6 allows a wrapped line at a multiple of four columns, and only in parentheses.
  const free = (piece: Piece) => style.version >= 6 && piece.inParens;

  function indentOf(first: Piece): number {
    if (first === pieces[0]) return base;
    const outer = first.opener?.indent ?? base;
    if (free(first)) return isCloser(first.token) ? outer : outer + INDENT;
    return outer + INDENT + (outer % INDENT === 0 ? 1 : 0);
  }

  /** The columns before the text of a line's first piece, less the space that the piece loses there. */
  const marginOf = (first: Piece) => indentOf(first) - Number(first.text.startsWith(' '));

  function put(row: readonly Piece[], first: Piece): void {
    const indent = indentOf(first);
    const margin = ' '.repeat(indent);
    if (first.trailing) lines.push(`${lines.pop()} ${first.trailing}`);
    for (const comment of first.above) lines.push(margin + comment);
    for (const piece of row) piece.indent = indent;
    const text = row.map((piece) => piece.text).join('');
    lines.push(margin + text.trimStart());
  }

  function lay(row: readonly Piece[]): void {
    const [first] = row;
    if (!first) return;
    const fits = marginOf(first) + lengthOf(row) <= style.width;
    const cost = fits ? Infinity : row.slice(0, -1).reduce((least, piece) => Math.min(least, piece.cost), Infinity);
    if (cost === Infinity) {
      put(row, first);
      return;
    }
    let filled: Piece[] = [];
    let used = 0;
    for (const part of split(row, (_, previous) => previous.cost === cost)) {
      const full = cost % RANKS_PER_DEPTH === CHAIN_RANK || used + lengthOf(part) > style.width;
      if (filled.length === 0 || full) {
        lay(filled);
        filled = [];
        used = marginOf(part[0] ?? first);
      }
      for (const piece of part) filled.push(piece);
      used += lengthOf(part);
    }
    lay(filled);
  }

  const startsRow = (piece: Piece) =>
    piece.trailing !== undefined ||
    piece.above.length > 0 ||
    (piece.token.indent >= 0 && (free(piece) || !isCloser(piece.token)));
  for (const row of split(pieces, startsRow)) lay(row);
  return lines;
}
