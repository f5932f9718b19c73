import { isCloser, isName, isOpener, Kind, type Token, tokenAt } from './token.ts';

/** Only these take type arguments, which is what tells `array.new<T>()` from `a < b`. */
const GENERIC_TYPES = new Set(['array', 'matrix', 'map']);
const GENERIC_FUNCTIONS = new Set(['new', 'from']);
/** No type of Pine comes near this many tokens. */
const LONGEST_TYPE_ARGUMENTS = 64;

/** Pairs brackets, and settles the kinds that depend on a token's neighbours. */
export function classify(tokens: readonly Token[]): void {
  const parens: number[] = [];
  const squares: number[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokenAt(tokens, index);
    if (isOpener(token)) (token.kind === Kind.openParen ? parens : squares).push(index);
    else if (isCloser(token)) {
      if (token.kind === Kind.closeParen) close(tokens, index, parens, squares);
      else close(tokens, index, squares, parens);
    } else if (token.kind === Kind.operator) {
      if (token.text === '<' && isGeneric(tokens, index - 1)) markTypeArguments(tokens, index);
    } else if (token.kind !== Kind.name && isUsedAsName(tokens, index)) token.kind = Kind.name;
  }
}

function close(tokens: readonly Token[], index: number, same: number[], other: number[]): void {
  const opener = same.pop();
  if (opener === undefined) return;
  // Brackets of the other sort that were opened in between stay unpaired.
  while ((other.at(-1) ?? -1) > opener) other.pop();
  tokenAt(tokens, opener).partner = index;
  tokenAt(tokens, index).partner = opener;
}

/** Words that came with v4 and v5 have to be followed by more words to be keywords: older scripts use them as names. */
const isModifier = ({ kind }: Token) => kind === Kind.var || kind === Kind.varip || kind === Kind.export;

function isUsedAsName(tokens: readonly Token[], index: number): boolean {
  const token = tokenAt(tokens, index);
  if (!isModifier(token) && !isName(token)) return false;
  const next = tokenAt(tokens, index + 1);
  if (isModifier(token)) {
    const tuple = next.kind === Kind.openSquare && tokenAt(tokens, index + 3).kind === Kind.comma;
    return next.indent % 4 === 0 || !(isName(next) || isModifier(next) || tuple);
  }
  // A half-typed `ta.` does not take the keyword that starts the next line.
  const afterDot = tokenAt(tokens, index - 1).kind === Kind.dot && token.indent % 4 !== 0;
  return next.kind === Kind.dot || next.kind === Kind.equals || afterDot;
}

function isGeneric(tokens: readonly Token[], index: number): boolean {
  const names = tokenAt(tokens, index - 1).kind === Kind.dot ? GENERIC_FUNCTIONS : GENERIC_TYPES;
  return names.has(tokenAt(tokens, index).text);
}

function markTypeArguments(tokens: readonly Token[], opener: number): void {
  const angles: Token[] = [];
  let depth = 0;
  for (let index = opener; index < opener + LONGEST_TYPE_ARGUMENTS; index++) {
    const token = tokenAt(tokens, index);
    if (token.text === '<' || token.text === '>') {
      angles.push(token);
      depth += token.text === '<' ? 1 : -1;
    } else if (!isName(token) && !'.,[]'.includes(token.kind)) return;
    if (depth > 0) continue;
    for (const angle of angles) angle.kind = angle.text === '<' ? Kind.openType : Kind.closeType;
    return;
  }
}
