import { LIMITS } from './limits.ts';
import { Fault, messages } from './messages.ts';
import type { Span } from './syntax.ts';
import { isCloser, isInfix, isOpener, Kind, needsValue, type Token, tokenAt } from './token.ts';
import { tokenize } from './tokenize.ts';

/** One line of Pine with the lines that it wraps onto. */
export interface LogicalLine {
  /** Its indentation in blocks of four columns. */
  readonly level: number;
  /** Its tokens, from this index up to but not including `to`. */
  readonly from: number;
  readonly to: number;
  /** What is wrong with its brackets or its wrapping. */
  readonly fault: Fault | undefined;
}

/** Joins wrapped lines: those inside brackets, and those whose indentation is not a multiple of four. */
export function layOut(tokens: readonly Token[]): LogicalLine[] {
  const lines: LogicalLine[] = [];
  for (let from = 0; from < tokens.length; ) {
    const line = readLine(tokens, from);
    lines.push(line);
    from = line.to;
  }
  return lines;
}

/** Where each line of code lies, with the lines that it wraps onto and without the comments around it. */
export function logicalLines(source: string): Span[] {
  const { tokens } = tokenize(source);
  return layOut(tokens).map(({ from, to }) => ({
    start: tokenAt(tokens, from).start,
    end: tokenAt(tokens, to - 1).end,
  }));
}

function readLine(tokens: readonly Token[], from: number): LogicalLine {
  const { indent } = tokenAt(tokens, from);
  let fault: Fault | undefined;
  let unclosed: Token | undefined;
  let depth = 0;
  let hasQuestion = false;
  let index = from;
  for (; index < tokens.length; index++) {
    const token = tokenAt(tokens, index);
    if (index > from && depth === 0 && token.indent % 4 === 0) {
      // A line that was plainly meant to continue this one is kept with it, so that it causes one error only.
      const previous = tokenAt(tokens, index - 1);
      const deeper = token.indent > indent;
      if (unclosed) {
        if (!deeper || !(isOpener(previous) || previous.kind === Kind.comma || needsValue(previous))) break;
      } else if (previous.kind === Kind.colon && !hasQuestion) break;
      else if (needsValue(previous) && (deeper || (token.indent === indent && token.kind === Kind.literal))) {
        fault ??= new Fault(previous, messages.wrapAfter(previous.text));
      } else if (isInfix(token) || token.kind === Kind.dot) fault ??= new Fault(token, messages.wrapBefore(token.text));
      else break;
    }
    if (token.kind === Kind.question) hasQuestion = true;
    else if (token.kind === Kind.invalid) fault ??= new Fault(token, describeInvalid(token.text));
    else if (isOpener(token)) {
      if (token.partner < 0) unclosed = token;
      else if (++depth > LIMITS.nesting) fault ??= new Fault(token, messages.tooNested('Brackets'));
    } else if (isCloser(token)) {
      if (token.partner >= 0) depth--;
      else fault ??= new Fault(token, unclosed ? messages.wrongCloser(unclosed.text) : messages.unopened(token.text));
    }
  }
  if (unclosed) fault ??= new Fault(unclosed, messages.unclosed(unclosed.text));
  return { level: Math.floor(indent / 4), from, to: index, fault };
}

function describeInvalid(text: string): string {
  const quote = /^(?:"""|'''|"|')/.exec(text)?.[0];
  if (quote) return messages.unclosedString(quote);
  if (text.startsWith('/*')) return messages.borrowed('/*');
  if (text.length > 1 && text.startsWith('#')) return messages.badColor(text);
  return messages.foreignText(text);
}
