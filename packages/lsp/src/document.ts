import {
  LineMap,
  type Reparsed,
  reparse,
  type Span,
  type TextEdit,
  type Token,
  TokenKind,
  tokenAt,
} from '@pyne/parser';
import type * as Lsp from 'vscode-languageserver';

/** The index of the last span that starts at or before an offset, or -1. The spans are in source order. */
export function indexAt(spans: readonly Span[], offset: number): number {
  let low = -1;
  for (let high = spans.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if ((spans[middle] as Span).start <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A cursor just after a span still counts as in it. */
export const touches = ({ start, end }: Span, offset: number): boolean => start <= offset && offset <= end;

/** One version of a script's text. It is parsed when that is first needed, starting from an earlier version's parse. */
export class Document {
  readonly lines: LineMap;
  #parsed: Reparsed | undefined;
  #earlier: Reparsed | undefined;

  constructor(
    readonly uri: string,
    readonly source: string,
    earlier?: Document,
  ) {
    this.lines = new LineMap(source);
    this.#earlier = earlier && (earlier.#parsed ?? earlier.#earlier);
  }

  get parsed(): Reparsed {
    this.#parsed ??= reparse(this.source, this.#earlier);
    this.#earlier = undefined;
    return this.#parsed;
  }

  withText(offset: number, text: string): Document {
    return new Document(this.uri, this.source.slice(0, offset) + text + this.source.slice(offset));
  }

  token(index: number): Token {
    return tokenAt(this.parsed.tokens, index);
  }

  /** The index of the last token that starts at or before an offset. */
  tokenIndex(offset: number): number {
    return indexAt(this.parsed.tokens, offset);
  }

  /** The tokens of the line of code that holds a token, with the lines that it wraps onto. */
  lineOf(index: number): { readonly from: number; readonly to: number } {
    return this.parsed.layout.findLast(({ from }) => from <= index) ?? { from: 0, to: 0 };
  }

  /** Whether a token is the name after a dot. One that starts a statement of its own is not. */
  followsDot(index: number): boolean {
    return this.token(index - 1).kind === TokenKind.dot && this.token(index).indent % 4 !== 0;
  }

  text({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  offset({ line, character }: Lsp.Position): number {
    return this.lines.offset({ line: line + 1, column: character });
  }

  position(offset: number): Lsp.Position {
    const { line, column } = this.lines.position(offset);
    return { line: line - 1, character: column };
  }

  span({ start, end }: Lsp.Range): Span {
    return { start: this.offset(start), end: this.offset(end) };
  }

  range({ start, end }: Span): Lsp.Range {
    return { start: this.position(start), end: this.position(end) };
  }

  location(span: Span): Lsp.Location {
    return { uri: this.uri, range: this.range(span) };
  }

  edits(edits: readonly TextEdit[]): Lsp.TextEdit[] {
    return edits.map((edit) => ({ range: this.range(edit), newText: edit.text }));
  }
}
