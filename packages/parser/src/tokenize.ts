import { classify } from './classify.ts';
import type { Comment, Span } from './syntax.ts';
import { isCloser, isOpener, Kind, type Token, tokenAt } from './token.ts';

export interface Tokenized {
  readonly tokens: readonly Token[];
  readonly comments: readonly Comment[];
  /** The first no-break space before a token of each line, outside brackets. Pine refuses it there. */
  readonly noBreakSpaces: readonly Span[];
}

const WORD = /[A-Za-z_]\w*/y;
const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?/y;
const COLOR = /#(?:[\da-fA-F]{8}|[\da-fA-F]{6})(?!\w)/y;
const LIBRARY_PATH = /[\w.-]{1,100} *\/ *[\w-]+ *\/ *\d+(?![\w.])/y;
const PUNCTUATION = /=>|[-+*/%:=!<>]=|[-+*/%<>=?:.,()[\]]/y;
/** What other languages write, each kept as one token so that the error can name it. */
const FOREIGN = /&&|\|\||#\w*|[\p{L}\p{N}_]+|./suy;
const BLOCK_COMMENT = /\/\*.*?(?:\*\/|$)/sy;
const REST_OF_LINE = /[^\r\n]*/y;
const BLANK = /[ \t\u00a0\r\n]*/y;

const Code = {
  tab: 9,
  lineFeed: 10,
  return: 13,
  space: 32,
  doubleQuote: 34,
  singleQuote: 39,
  dot: 46,
  slash: 47,
  nine: 57,
  capitalA: 65,
  noBreakSpace: 0xa0,
  byteOrderMark: 0xfeff,
} as const;

const kinds = (groups: readonly (readonly [Kind, string])[]) =>
  new Map(groups.flatMap(([kind, texts]) => texts.split(' ').map((text) => [text, kind] as const)));

const FIXED = kinds([
  [Kind.operator, '* / % < <= > >= == != and or'],
  [Kind.sign, '+ -'],
  [Kind.not, 'not'],
  [Kind.reassign, ':= += -= *= /= %='],
  [Kind.arrow, '=>'],
  [Kind.literal, 'true false'],
  [Kind.qualifier, 'const input simple series'],
  ...(['?', ':', '=', '.', ',', '(', ')', '[', ']'] as const).map((text) => [text, text] as const),
  ...(['if', 'else', 'for', 'to', 'by', 'in', 'while', 'switch', 'once', 'break', 'continue'] as const).map(keyword),
  ...(['var', 'varip', 'type', 'enum', 'method', 'import', 'as', 'export'] as const).map(keyword),
]);

function keyword(word: keyof typeof Kind) {
  return [Kind[word], word] as const;
}

/** A tab adds four columns wherever it stands: it is no tab stop. */
export function columns(source: string, start: number, end: number): number {
  let width = 0;
  for (let at = start; at < end; at++) width += source.charCodeAt(at) === Code.tab ? 4 : 1;
  return width;
}

class Tokenizer {
  readonly tokens: Token[] = [];
  readonly comments: Comment[] = [];
  readonly noBreakSpaces: Span[] = [];
  private readonly source: string;
  private at = 0;
  /** Where the line starts, until its first token is read; then -1. */
  private lineStart = 0;
  private depth = 0;
  /** How far a search for each closing quote has already failed, which keeps the work linear. */
  private readonly unclosedUntil = new Map<string, number>();

  constructor(source: string) {
    this.source = source;
    if (source.charCodeAt(0) === Code.byteOrderMark) this.at = this.lineStart = 1;
  }

  run(): void {
    const { source } = this;
    let noBreakSpace = -1;
    let lineReported = false;
    while (this.at < source.length) {
      const code = source.charCodeAt(this.at);
      if (code === Code.space || code === Code.tab) this.at++;
      else if (code === Code.lineFeed || code === Code.return) {
        this.lineStart = ++this.at;
        noBreakSpace = -1;
        lineReported = false;
      } else if (code === Code.noBreakSpace) {
        if (noBreakSpace < 0 && this.depth === 0) noBreakSpace = this.at;
        this.at++;
      } else if (code === Code.slash && source.charCodeAt(this.at + 1) === Code.slash) this.comment();
      else {
        if (noBreakSpace >= 0 && !lineReported) {
          this.noBreakSpaces.push({ start: noBreakSpace, end: noBreakSpace + 1 });
          lineReported = true;
        }
        this.token(code);
      }
    }
  }

  private comment(): void {
    const start = this.at;
    this.at = this.endOf(REST_OF_LINE, start);
    this.comments.push({ kind: 'Comment', start, end: this.at, text: this.source.slice(start, this.at) });
  }

  private token(code: number): void {
    const afterImport = tokenAt(this.tokens, this.tokens.length - 1).kind === Kind.import && this.lineStart < 0;
    if (afterImport && this.take(LIBRARY_PATH, Kind.libraryPath)) return;
    if (code === Code.doubleQuote || code === Code.singleQuote) this.string();
    else if (code === Code.slash && this.take(BLOCK_COMMENT, Kind.invalid)) return;
    else if (code >= Code.capitalA && this.take(WORD)) return;
    else if (code >= Code.dot && code <= Code.nine && this.take(NUMBER, Kind.literal)) return;
    else if (!this.take(PUNCTUATION) && !this.take(COLOR, Kind.literal)) this.take(FOREIGN, Kind.invalid);
  }

  private string(): void {
    const { source, at: start } = this;
    const quote = source.charAt(start);
    const triple = source.startsWith(quote.repeat(3), start);
    const closer = triple ? quote.repeat(3) : quote;
    const mayWrap = start >= (this.unclosedUntil.get(quote) ?? 0);
    let at = start + closer.length;
    while (at < source.length) {
      const char = source[at];
      if (char === quote && source.startsWith(closer, at)) {
        this.push(at + closer.length, Kind.literal);
        return;
      }
      if (char === '\\') at += source[at + 1] === '\n' || source[at + 1] === '\r' ? 1 : 2;
      else if (triple || (char !== '\n' && char !== '\r')) at++;
      else {
        const next = mayWrap ? this.wrappedText(at) : -1;
        if (next < 0) break;
        at = next;
      }
    }
    if (mayWrap) this.unclosedUntil.set(quote, at);
    this.push(triple ? source.length : this.endOf(REST_OF_LINE, start), Kind.invalid);
    // The string has swallowed whatever closed its brackets.
    this.depth = 0;
  }

  /** Where a one-line string goes on after the line break at `at`, or -1 if the next line is no wrapped one. */
  private wrappedText(at: number): number {
    const text = this.endOf(BLANK, at);
    let lineStart = text;
    while (!'\r\n'.includes(this.source.charAt(lineStart - 1))) lineStart--;
    const width = columns(this.source, lineStart, text);
    return width % 4 !== 0 || (width > 0 && this.depth > 0) ? text : -1;
  }

  private endOf(pattern: RegExp, start: number): number {
    pattern.lastIndex = start;
    return pattern.test(this.source) ? pattern.lastIndex : -1;
  }

  private take(pattern: RegExp, kind?: Kind): boolean {
    const end = this.endOf(pattern, this.at);
    if (end >= 0) this.push(end, kind);
    return end >= 0;
  }

  private push(end: number, kind: Kind | undefined): void {
    const start = this.at;
    const text = this.source.slice(start, end);
    const indent = this.lineStart < 0 ? -1 : columns(this.source, this.lineStart, start);
    const token: Token = { kind: kind ?? FIXED.get(text) ?? Kind.name, text, start, end, indent, partner: -1 };
    this.tokens.push(token);
    if (isOpener(token)) this.depth++;
    else if (isCloser(token) && this.depth > 0) this.depth--;
    this.at = end;
    this.lineStart = -1;
  }
}

/** Splits any text into tokens and comments, and pairs its brackets. What is not Pine becomes an `invalid` token. */
export function tokenize(source: string): Tokenized {
  const tokenizer = new Tokenizer(source);
  tokenizer.run();
  const { tokens, comments, noBreakSpaces } = tokenizer;
  classify(tokens);
  return { tokens, comments, noBreakSpaces };
}
