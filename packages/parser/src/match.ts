import type { Grammar, Node as OhmNode, Semantics } from 'ohm-js';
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
let ohm: { readonly grammar: Grammar; readonly semantics: Semantics } | undefined;

function load() {
  const grammar = loadGrammar();
  const within = (nodes: OhmNode[]): Match[] => nodes.flatMap((node) => node.matches());
  const semantics = grammar.createSemantics().addOperation<Match[]>('matches', {
    _terminal: () => [],
    _iter: (...nodes) => within(nodes),
    _nonterminal(...nodes) {
      // Ohm gives `(a b)*` as all the a's, then all the b's.
      const parts = within(nodes).sort((a, b) => a.from - b.from);
      return [{ rule: this.ctorName as Rule, from: this.source.startIdx, last: this.source.endIdx - 1, parts }];
    },
  });
  return { grammar, semantics };
}

function matchWithOhm(rule: Rule, shape: string): Match | number {
  ohm ??= load();
  const result = ohm.grammar.match(shape, rule);
  return result.failed() ? result.getInterval().startIdx : ohm.semantics(result).matches()[0];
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
