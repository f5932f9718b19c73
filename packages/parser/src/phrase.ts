import { isOpener, Kind, type Token, tokenAt } from './token.ts';

/** Stands in a shape for the indented lines that follow. */
export const BLOCK = '{';
/** Stands in a shape for what a pair of brackets holds. */
export const CONTENTS = '_';

/** What the grammar matches at one time: a statement, or one item between brackets. */
export interface Phrase {
  /** One for each character of the shape but `BLOCK`. The last token in brackets stands for their `CONTENTS`. */
  readonly tokens: readonly Token[];
  readonly shape: string;
  /** The indexes, among the script's tokens, of its first token and of the token after it. */
  readonly from: number;
  readonly to: number;
}

/** The phrase that starts at `from`. It ends before a comma, after `=>` or at `end`, where `suffix` is added. */
export function readPhrase(source: readonly Token[], from: number, end: number, suffix = ''): Phrase {
  const tokens: Token[] = [];
  let shape = '';
  let typeDepth = 0;
  let index = from;
  while (index < end) {
    const token = tokenAt(source, index);
    if (token.kind === Kind.comma && typeDepth === 0) return { tokens, shape, from, to: index };
    tokens.push(token);
    shape += token.kind;
    index++;
    if (token.kind === Kind.arrow) return { tokens, shape, from, to: index };
    if (token.kind === Kind.openType) typeDepth++;
    else if (token.kind === Kind.closeType) typeDepth--;
    else if (isOpener(token) && token.partner > index) {
      index = token.partner;
      tokens.push(tokenAt(source, index - 1));
      shape += CONTENTS;
    }
  }
  return { tokens, shape: shape + suffix, from, to: index };
}
