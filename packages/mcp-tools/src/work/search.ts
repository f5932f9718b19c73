import { type Builtin, builtinsFor, describePattern } from '@pyne/checker';
import { RULES } from '@pyne/lint';
import type { Version } from '@pyne/parser';
import MiniSearch from 'minisearch';
import type { SearchArguments, SearchReply } from '../tools/search.ts';

type Hit = SearchReply['results'][number];

interface Entry extends Hit {
  readonly id: number;
  /** Its names in other versions, or a rule's name. */
  readonly aliases: string;
  readonly parameters: string;
  readonly doc: string;
}

const STOP_WORDS = new Set(
  'a an and are as at be by do does for from get how i in is it its of on or pine that the to what when which with'.split(
    ' ',
  ),
);

const briefOf = (doc: string): string => /^.*?\.(?=\s|$)/s.exec(doc)?.[0] ?? doc;

function detailOf(builtin: Builtin): string {
  if (builtin.kind !== 'function') return describePattern(builtin.type);
  const names = builtin.overloads[0]?.parameters.map(({ name, required }) => (required ? name : `${name}?`)) ?? [];
  return `${builtin.name}(${[...names.slice(0, 8), ...(names.length > 8 ? ['...'] : [])].join(', ')})`;
}

const hitOf = (builtin: Builtin): Hit => ({
  name: builtin.name,
  kind: builtin.kind,
  detail: detailOf(builtin),
  brief: briefOf(builtin.doc),
});

function entriesOf(version: Version): Entry[] {
  const aliases = new Map<string, string>();
  for (const { name, key } of builtinsFor(4).all()) aliases.set(key, name);
  const builtins = builtinsFor(version)
    .all()
    .map((builtin) => ({
      ...hitOf(builtin),
      aliases: [builtin.key, aliases.get(builtin.key)].filter((name) => name !== builtin.name).join(' '),
      parameters:
        builtin.kind === 'function'
          ? [...new Set(builtin.overloads.flatMap(({ parameters }) => parameters.map(({ name }) => name)))].join(' ')
          : '',
      doc: builtin.doc,
    }));
  const rules = RULES.map(({ code, name, explanation: doc }) => ({
    name: code,
    kind: 'rule',
    detail: name,
    brief: briefOf(doc),
    aliases: name,
    parameters: '',
    doc,
  }));
  return [...builtins, ...rules].map((entry, id) => ({ ...entry, id }));
}

/** Enough of English for "crosses", "crossing" and "cross" to meet. */
const stem = (word: string): string => word.replace(/(?<=\w{4})(ing|ed|es|(?<!s)s|e)$/, '');

function indexOf(version: Version): { entries: Entry[]; index: MiniSearch<Entry> } {
  const entries = entriesOf(version);
  const index = new MiniSearch<Entry>({
    fields: ['name', 'aliases', 'brief', 'doc', 'parameters'],
    tokenize: (text) => text.toLowerCase().split(/[^a-z0-9]+/),
    processTerm: (word) => (STOP_WORDS.has(word) ? null : stem(word)),
    searchOptions: {
      boost: { name: 2, aliases: 1.5, parameters: 0.7, doc: 0.7 },
      prefix: (term) => term.length > 2,
      fuzzy: (term) => (term.length > 4 ? 0.2 : false),
      boostDocument: (id: number) => (entries[id]?.kind === 'constant' ? 0.5 : 1),
    },
  });
  index.addAll(entries);
  return { entries, index };
}

const indexes = new Map<number, ReturnType<typeof indexOf>>();

export function search({ query, kind, version, limit }: SearchArguments): SearchReply {
  const built = indexes.get(version) ?? indexOf(version as Version);
  indexes.set(version, built);
  const { entries, index } = built;
  const typed = query.trim().toLowerCase().replace(/\(.*/, '');
  const letters = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, '');
  const named = entries.filter(({ name, aliases }) =>
    [name, name.replace(/.*\./, ''), ...aliases.split(' ')].some((each) => each && letters(each) === letters(typed)),
  );
  // Many names run two words together, as tostring and crossover do.
  const pairs = typed.split(/\s+/).flatMap((word, i, words) => (i > 0 ? words[i - 1] + word : []));
  const hits = index.search({ queries: [query, { queries: pairs, fuzzy: false, prefix: false, boost: { name: 6 } }] });
  const ranked = new Set([...named, ...hits.flatMap(({ id }) => entries[id] ?? [])]);
  const found = [...ranked].filter((entry) => !kind || entry.kind === kind);
  return {
    results: found.slice(0, limit).map(({ name, kind, detail, brief }) => ({ name, kind, detail, brief })),
    total: found.length,
  };
}
