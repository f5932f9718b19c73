import type { Script } from '../syntax.ts';
import { isCloser, isOpener, Kind, type Token } from '../token.ts';
import { visit } from '../visit.ts';

/** What tokens alone do not tell: `to` may be a name or a keyword, and `-` may have one operand or two. */
export class Spacing {
  private readonly names = new Set<number>();
  private readonly signs = new Set<number>();

  constructor(script: Script) {
    visit(script, {
      Identifier: ({ start }) => this.names.add(start),
      Unary: ({ start, operator }) => operator === 'not' || this.signs.add(start),
    });
  }

  /** Whether a space goes between two neighbours on a line. */
  separates(left: Token, right: Token): boolean {
    if (isOpener(left) || left.kind === Kind.dot || left.kind === Kind.openType || this.signs.has(left.start)) {
      return false;
    }
    if (isCloser(right) || ',<>'.includes(right.kind)) return false;
    // A dot that touched a number would become part of it.
    if (right.kind === Kind.dot) return /^[\d.]/.test(left.text);
    if (!isOpener(right)) return true;
    return !(
      isCloser(left) ||
      left.kind === Kind.literal ||
      left.kind === Kind.closeType ||
      this.names.has(left.start)
    );
  }

  /** How good a place it is to wrap after a token, among those in the same brackets: 0 is the best. */
  wrapRank(token: Token, depth: number): number | undefined {
    if (token.kind === Kind.comma) return depth > 0 ? 0 : undefined;
    return this.signs.has(token.start) || '<>'.includes(token.kind) ? undefined : RANKS.get(token.text);
  }
}

/** After the `:` of a chain of `?:`. */
export const CHAIN_RANK = 1;

const RANKS = new Map(
  [':', '?', 'or', 'and', '== != < <= > >=', '+ -', '* / %'].flatMap((group, i) =>
    group.split(' ').map((text) => [text, CHAIN_RANK + i] as const),
  ),
);
