import MiniSearch from 'minisearch';
import type { Api } from './api.ts';
import { brief } from './docstrings.ts';

interface Page {
  readonly path: string;
  readonly name: string;
  readonly category: string;
  readonly description: string;
  readonly parent?: string;
  readonly signature?: string;
  readonly members: readonly { readonly name: string; readonly description: string }[];
}

const STOP_WORDS = new Set('a an and as at be by do for from how i in is it of on or that the this to with'.split(' '));
/** How YADE shortens words in its names, as in `PeriTriaxController`. */
const SHORT_FORMS = new Map([
  ['peri', 'periodic'],
  ['triax', 'triaxial'],
  ['coh', 'cohesive'],
  ['frict', 'friction'],
  ['mat', 'material'],
]);
const indexes = new WeakMap<Api, { index: MiniSearch; pages: Page[] }>();

/** Yields `NewtonIntegrator` both whole and as its words. */
const tokenize = (text: string): string[] =>
  (text.match(/\w+/g) ?? []).flatMap((word) => {
    const parts = word.match(/[A-Z]?[a-z]+\d*|[A-Z]+(?![a-z])\d*|\d+/g) ?? [];
    return parts.length > 1 ? [word, ...parts] : [word];
  });

function normalize(term: string): string | null {
  const lower = term.toLowerCase();
  return STOP_WORDS.has(lower) ? null : (SHORT_FORMS.get(lower) ?? lower.replace(/(?<=\w{3}[^s])s$/, ''));
}

function indexOf(api: Api): { index: MiniSearch; pages: Page[] } {
  const known = indexes.get(api);
  if (known) return known;
  const pages: Page[] = [
    ...[...api.classes.values()].map((item) => ({
      ...item,
      parent: item.ancestors[0],
      members: [...item.attributes, ...item.methods],
    })),
    ...api.functions.map((item) => ({ ...item, members: [] })),
  ];
  const fields = ['name', 'category', 'description', 'memberNames', 'memberTexts'];
  const index = new MiniSearch({ fields, tokenize, processTerm: normalize });
  index.addAll(
    pages.map((page, id) => ({
      ...page,
      id,
      memberNames: page.members.map(({ name }) => name).join(' '),
      memberTexts: page.members.map(({ description }) => description).join(' '),
    })),
  );
  indexes.set(api, { index, pages });
  return { index, pages };
}

/** Ranks classes and functions by BM25 over their names, descriptions and members. */
export function search(api: Api, query: string, limit: number) {
  const { index, pages } = indexOf(api);
  const hits = index.search(query, {
    boost: { name: 4, description: 1.5, memberNames: 1.5, memberTexts: 0.5 },
    prefix: (term) => term.length > 3,
    fuzzy: (term) => (term.length > 4 ? 0.2 : false),
    boostDocument(id, term) {
      if (pages[id]?.name.toLowerCase() === query.trim().toLowerCase()) return 10;
      // BM25 would bury a member of that very name in a class that has many.
      return pages[id]?.members.some(({ name }) => name.toLowerCase() === term) ? 3 : 1;
    },
  });
  return hits.slice(0, limit).flatMap(({ id, score, terms }) => {
    const page = pages[id];
    if (!page) return [];
    const { name, category, path, parent, signature, description } = page;
    const matches = (member: string): number =>
      tokenize(member).filter((word) => terms.includes(normalize(word) ?? '')).length;
    const matching = page.members.map((member) => member.name).filter(matches);
    return {
      name,
      category,
      description: brief(description),
      score: Math.round(score * 10) / 10,
      parent,
      path,
      browse_path: path,
      signature,
      ...(matching.length > 0 && { matching_members: matching.sort((a, b) => matches(b) - matches(a)).slice(0, 6) }),
    };
  });
}
