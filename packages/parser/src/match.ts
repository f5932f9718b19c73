import type { Grammar } from 'ohm-js';
import { loadGrammar, type Rule } from './generated/grammar.ts';

/** A rule of the grammar that matched some tokens of a shape, with the rules within it in source order. */
export interface Match {
  readonly rule: Rule;
  readonly from: number;
  /** The index of its last token. */
  readonly last: number;
  readonly parts: readonly Match[];
}

/** The cache is emptied when its shapes add up to this many tokens. */
const CACHE_TOKENS = 200_000;

const cache = new Map<Rule, Map<string, Match | number>>();
let cachedTokens = 0;
let grammar: Grammar | undefined;

/**
 * A node of Ohm's own tree. Reading it directly takes half the time of going through Ohm's semantics.
 * Ohm is bundled into this package, so the layout cannot change under an installed copy.
 */
interface OhmNode {
  readonly ctorName: string;
  readonly matchLength: number;
  readonly children: readonly OhmNode[];
  /** Counted from the start of the nearest rule. */
  readonly childOffsets: readonly number[];
}

function toMatch(node: OhmNode, from: number): Match {
  const parts: Match[] = [];
  collectParts(node, from, parts);
  // Ohm gives `(a b)*` as all the a's, then all the b's.
  parts.sort((a, b) => a.from - b.from);
  return { rule: node.ctorName as Rule, from, last: from + node.matchLength - 1, parts };
}

function collectParts(node: OhmNode, ruleStart: number, parts: Match[]): void {
  node.children.forEach((child, index) => {
    if (child.ctorName === '_iter') collectParts(child, ruleStart, parts);
    else if (child.ctorName !== '_terminal') parts.push(toMatch(child, ruleStart + (node.childOffsets[index] ?? 0)));
  });
}

function matchWithOhm(rule: Rule, shape: string): Match | number {
  grammar ??= loadGrammar();
  const result = grammar.match(shape, rule);
  return result.failed() ? result.getInterval().startIdx : toMatch((result as unknown as { _cst: OhmNode })._cst, 0);
}

/** Matches a shape against a rule of the grammar. Gives the match, or the index of the token where it fails. */
export function matchShape(rule: Rule, shape: string): Match | number {
  let result = cache.get(rule)?.get(shape);
  if (result !== undefined) return result;
  result = matchWithOhm(rule, shape);
  cachedTokens += shape.length + 1;
  if (cachedTokens > CACHE_TOKENS) {
    cache.clear();
    cachedTokens = shape.length;
  }
  cache.set(rule, (cache.get(rule) ?? new Map()).set(shape, result));
  return result;
}

/** The first part that matched a rule, if any. */
export function find(match: Match, rule: Rule): Match | undefined {
  for (const part of match.parts) if (part.rule === rule) return part;
  return undefined;
}

/** The first part that matched a rule which the grammar requires there; without a rule, the first part. */
export function get(match: Match, rule?: Rule): Match {
  const part = rule ? find(match, rule) : match.parts[0];
  if (!part) throw new Error(`The grammar's ${match.rule} has no ${rule ?? 'parts'}`);
  return part;
}

export const all = (match: Match, rule: Rule): Match[] => match.parts.filter((part) => part.rule === rule);
