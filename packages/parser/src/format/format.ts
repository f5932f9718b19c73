import type { Diagnostic } from '../diagnostic.ts';
import { lineEndOf, lineStartOf } from '../edits.ts';
import { type LogicalLine, layOut } from '../layout.ts';
import { parse } from '../parse.ts';
import type { Comment, Span } from '../syntax.ts';
import { type Token, tokenAt } from '../token.ts';
import { columns, tokenize } from '../tokenize.ts';
import { Spacing } from './spacing.ts';
import { type Entry, INDENT, type Style, wrap } from './wrap.ts';

export const DEFAULT_LINE_WIDTH = 120;

export interface FormatOptions {
  /** Lines of code are wrapped to this many columns where they can be. */
  readonly lineWidth?: number | undefined;
}

export interface FormatResult {
  /** The source as it was, if it has syntax errors. */
  readonly source: string;
  readonly diagnostics: readonly Diagnostic[];
}

const SWITCH = /^\/\/\s*pyne-format\s+(on|off)\s*$/;
const NONE: readonly string[] = [];

class Printer {
  readonly lines: string[] = [];
  private nextComment = 0;
  /** Where the last thing that was printed ends, and the level of the last statement. */
  private end = 0;
  private level = 0;
  private enabled = true;

  constructor(
    private readonly source: string,
    private readonly comments: readonly Comment[],
    private readonly style: Style,
  ) {}

  private breaksBefore(start: number): number {
    return this.source.slice(this.end, start).match(/\r\n?|\n/g)?.length ?? 0;
  }

  private takeComment(before: number): Comment | undefined {
    const comment = this.comments[this.nextComment];
    if (!comment || comment.start >= before) return undefined;
    this.nextComment++;
    return comment;
  }

  private blankLines(start: number, level: number): void {
    if (this.lines.length === 0) return;
    const most = !this.enabled ? Infinity : level === 0 ? 2 : 1;
    for (let count = Math.min(this.breaksBefore(start) - 1, most); count > 0; count--) this.lines.push('');
  }

  private asWritten({ start, end }: Span): string {
    return this.source.slice(lineStartOf(this.source, start), end);
  }

  /** Prints the comments before an offset, where a statement of this level follows. */
  commentsBefore(offset: number, level: number): void {
    for (let comment = this.takeComment(offset); comment; comment = this.takeComment(offset)) {
      const text = comment.text.trimEnd();
      if (this.lines.length > 0 && this.breaksBefore(comment.start) === 0) {
        this.lines.push(`${this.lines.pop()}${this.enabled ? ' ' : this.source.slice(this.end, comment.start)}${text}`);
      } else {
        const written = columns(this.source, lineStartOf(this.source, comment.start), comment.start);
        // A comment may end the block above it. One at the margin is often code that is switched off, and stays there.
        const own = written === 0 ? 0 : Math.max(level, Math.min(this.level, Math.floor(written / INDENT)));
        this.blankLines(comment.start, own);
        this.lines.push(this.enabled ? ' '.repeat(own * INDENT) + text : this.asWritten(comment));
        const state = SWITCH.exec(text)?.[1];
        if (state) this.enabled = state === 'on';
      }
      this.end = comment.end;
    }
  }

  private entryOf(token: Token): Entry {
    let trailing: string | undefined;
    let above = NONE;
    for (let comment = this.takeComment(token.start); comment; comment = this.takeComment(token.start)) {
      if (this.breaksBefore(comment.start) === 0) trailing = comment.text.trimEnd();
      else above = [...above, comment.text.trimEnd()];
      this.end = comment.end;
    }
    this.end = token.end;
    return { token, trailing, above };
  }

  statement(tokens: readonly Token[], level: number): void {
    const { start } = tokenAt(tokens, 0);
    this.commentsBefore(start, level);
    this.blankLines(start, level);
    const entries = tokens.map((token) => this.entryOf(token));
    const lines = this.enabled ? wrap(entries, level * INDENT, this.style) : [this.asWritten({ start, end: this.end })];
    for (const line of lines) this.lines.push(line);
    this.level = level;
  }
}

/** All that the tree is built from: the tokens of each logical line, and its level. */
const essenceOf = (tokens: readonly Token[], lines: readonly LogicalLine[]): string =>
  lines
    .map(({ level, from, to }) => `${level} ${tokens.slice(from, to).map(({ text }) => text.replaceAll(' ', ''))}`)
    .join('\n');

/** Formats a script. Only the space between tokens changes, so the tree and the comments stay as they are. */
export function format(source: string, { lineWidth = DEFAULT_LINE_WIDTH }: FormatOptions = {}): FormatResult {
  const { script, diagnostics } = parse(source);
  if (diagnostics.length > 0) return { source, diagnostics };
  const { tokens, comments } = tokenize(source);
  const lines = layOut(tokens);
  const style = { version: script.version, width: lineWidth, spacing: new Spacing(script) };
  const printer = new Printer(source, comments, style);
  for (const { from, to, level } of lines) printer.statement(tokens.slice(from, to), level);
  printer.commentsBefore(Infinity, 0);
  const lineEnd = lineEndOf(source);
  const formatted =
    (source.startsWith('\ufeff') ? '\ufeff' : '') + printer.lines.map((line) => line + lineEnd).join('');
  const after = tokenize(formatted);
  if (
    after.comments.length !== comments.length ||
    essenceOf(after.tokens, layOut(after.tokens)) !== essenceOf(tokens, lines)
  ) {
    throw new Error(
      'Formatting would change the meaning of this script, so it is left alone. This is a fault of PYNE.',
    );
  }
  return { source: formatted, diagnostics };
}
