import type { Diagnostic } from './diagnostic.ts';
import { explain } from './explain.ts';
import type { Rule } from './generated/grammar.ts';
import type { LogicalLine } from './layout.ts';
import { LIMITS } from './limits.ts';
import { type Match, matchShape } from './match.ts';
import { Fault, messages } from './messages.ts';
import { BLOCK, type Phrase, readPhrase } from './phrase.ts';
import type { Span, Version } from './syntax.ts';
import { Kind, type Token, tokenAt } from './token.ts';

/** The state of one parse: the place among the script's lines, and the errors so far. */
export class Reader {
  readonly diagnostics: Diagnostic[] = [];
  readonly tokens: readonly Token[];
  readonly version: Version;
  /** The line being read, and the index of its next token. */
  line: LogicalLine = { level: -1, from: 0, to: 0, fault: undefined };
  position = 0;
  /** How many blocks are open. */
  depth = 0;
  private readonly lines: readonly LogicalLine[];
  private nextIndex = 0;

  constructor(tokens: readonly Token[], lines: readonly LogicalLine[], version: Version) {
    this.tokens = tokens;
    this.lines = lines;
    this.version = version;
  }

  get nextLine(): LogicalLine | undefined {
    return this.lines[this.nextIndex];
  }

  get atLineEnd(): boolean {
    return this.position >= this.line.to;
  }

  /** Where the last line that was entered ends. */
  get end(): number {
    return this.token(this.line.to - 1).end;
  }

  token(index: number): Token {
    return tokenAt(this.tokens, index);
  }

  hasLineUnder(level: number): boolean {
    return (this.nextLine?.level ?? -1) > level;
  }

  enterLine(): LogicalLine {
    this.line = this.lines[this.nextIndex++] ?? this.line;
    this.position = this.line.from;
    return this.line;
  }

  skipLinesUnder(level: number): void {
    while (this.hasLineUnder(level)) this.enterLine();
    this.position = this.line.to;
  }

  /** Goes to the end of the line that ends before the token `to`, if there is one and no line up to it has a fault. */
  skipLinesTo(to: number): boolean {
    let index = this.nextIndex - 1;
    for (let line = this.lines[index]; line && !line.fault && line.to <= to; line = this.lines[++index]) {
      if (line.to < to) continue;
      this.nextIndex = index + 1;
      this.line = line;
      this.position = to;
      return true;
    }
    return false;
  }

  /** Takes the next phrase of the line, with the comma after it. */
  takePhrase(): Phrase {
    const { line } = this;
    if (line.fault) throw line.fault;
    const phrase = readPhrase(this.tokens, this.position, line.to, this.hasLineUnder(line.level) ? BLOCK : '');
    const comma = phrase.to < line.to && this.token(phrase.to).kind === Kind.comma;
    this.position = comma && !phrase.shape.endsWith(Kind.arrow) ? phrase.to + 1 : phrase.to;
    return phrase;
  }

  /** Matches a phrase against a rule of the grammar, or throws the reason why it does not match. */
  match(rule: Rule, phrase: Phrase): Match {
    if (phrase.shape.length > LIMITS.expressionTokens) {
      throw new Fault(this.token(phrase.from), messages.expressionTooLong());
    }
    const result = matchShape(rule, phrase.shape);
    if (typeof result === 'number') throw explain(this.tokens, phrase, rule, result);
    return result;
  }

  /** Matches and builds each item in the brackets that `brackets` ends with. */
  items<T>(
    outer: Phrase,
    brackets: Match,
    rule: Rule,
    build: (reader: Reader, phrase: Phrase, match: Match) => T,
  ): T[] {
    const opener = tokenAt(outer.tokens, brackets.last).partner;
    const end = this.token(opener).partner;
    const items: T[] = [];
    for (let index = opener; index < end && end > opener + 1; ) {
      const phrase = readPhrase(this.tokens, index + 1, end);
      items.push(build(this, phrase, this.match(rule, phrase)));
      index = phrase.to;
    }
    return items;
  }

  /** Records an error after which the statement can still be built. */
  report(span: Span, message: string): void {
    this.diagnostics.push(new Fault(span, message).diagnostic);
  }

  /** Records what a statement threw. */
  caught(error: unknown): void {
    if (!(error instanceof Fault)) throw error;
    this.diagnostics.push(error.diagnostic);
  }
}

export const firstToken = (phrase: Phrase, match: Match): Token => tokenAt(phrase.tokens, match.from);

export const lastToken = (phrase: Phrase, match: Match): Token => tokenAt(phrase.tokens, match.last);
