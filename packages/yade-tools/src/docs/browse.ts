import { ToolError } from '@pyne/mcp-kit';
import type { Api, ApiClass, ApiFunction } from './api.ts';
import { brief } from './docstrings.ts';
import { fit } from './functors.ts';
import { search } from './search.ts';

type Entry = { entry_type: string; name: string } & Record<string, unknown>;

const MAX_DOC_CHARACTERS = 60_000;

/** `O` and those of its members that people write as if they were classes. */
const ALIASES = new Map([
  ['O', 'Omega'],
  ['O.bodies', 'BodyContainer'],
  ['O.interactions', 'InteractionContainer'],
  ['O.materials', 'MaterialContainer'],
  ['O.forces', 'ForceContainer'],
  ['O.cell', 'Cell'],
  ['O.energy', 'EnergyTracker'],
]);

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, 'en');
const parentPath = (path: string): string => path.slice(0, path.lastIndexOf('.'));
const below = (api: Api, path: string): ApiClass[] =>
  [...api.classes.values()].filter((item) => item.path.startsWith(`${path}.`));

function children(api: Api, path: string): Entry[] {
  const classes = below(api, path).filter((item) => parentPath(item.path) === path);
  const functions = api.functions.filter(({ category }) => category === path);
  return [
    ...classes.sort(byName).map(({ name, path, description }) => {
      const descendants = below(api, path).length;
      const entry = { entry_type: descendants ? 'tree_node' : 'class', name, path, description: brief(description) };
      return descendants ? { ...entry, descendants } : entry;
    }),
    ...functions
      .sort(byName)
      .map(({ name, path, description }) => ({ entry_type: 'function', name, path, description: brief(description) })),
  ];
}

/** A class's members, then those that it inherits and does not override. */
function members<Kind extends 'attributes' | 'methods'>(
  api: Api,
  item: ApiClass,
  kind: Kind,
): ApiClass[Kind][number][] {
  const found = new Map<string, ApiClass[Kind][number]>();
  for (const owner of [item.name, ...item.ancestors]) {
    for (const member of api.classes.get(owner)?.[kind] ?? []) {
      if (!found.has(member.name))
        found.set(member.name, owner === item.name ? member : { ...member, inherited_from: owner });
    }
  }
  return [...found.values()];
}

function classEntries(api: Api, item: ApiClass): Entry[] {
  const { name, category, path, description } = item;
  const head = { name, category, parent: item.ancestors[0] ?? null, description, fits: fit(api, item) };
  const [attributes, methods] = [members(api, item, 'attributes'), members(api, item, 'methods')];
  let doc: object = { ...head, attributes, methods };
  if (JSON.stringify(doc).length > MAX_DOC_CHARACTERS) {
    doc = {
      ...head,
      attributes: attributes.map((member) => ({ ...member, description: brief(member.description) })),
      methods: methods.map(({ args: _, ...member }) => ({ ...member, description: brief(member.description) })),
      note: `The descriptions are shortened; browse ${name}.<member> for a whole one.`,
    };
  }
  const subclasses = children(api, path);
  return [{ entry_type: subclasses.length > 0 ? 'self' : 'class_doc', name, path, doc }, ...subclasses];
}

const functionEntries = ({ path, ...doc }: ApiFunction): Entry[] => [
  { entry_type: 'function_doc', name: doc.name, path, doc },
];

function categories(api: Api): Entry[] {
  const all = [...api.classes.values(), ...api.functions].map(({ category }) => category);
  return [...new Set(all)].sort().map((name) => ({
    entry_type: 'category',
    name,
    path: name,
    count: all.filter((category) => category === name).length,
  }));
}

function resolve(api: Api, path: string, same: (a: string, b: string) => boolean): Entry[] | undefined {
  const findClass = (written: string): ApiClass | undefined => {
    const name = ALIASES.get(written) ?? written.slice(written.lastIndexOf('.') + 1);
    return [...api.classes.values()].find((item) => same(item.name, name));
  };
  const category = categories(api).find(({ name }) => same(name, path));
  if (category) return children(api, category.name);
  const qualified = api.functions.find((item) => same(item.path, path));
  if (qualified) return functionEntries(qualified);
  const item = findClass(path);
  if (item) return classEntries(api, item);

  const last = path.slice(path.lastIndexOf('.') + 1);
  const owner = path.includes('.') ? findClass(parentPath(path)) : undefined;
  const member =
    owner &&
    [...members(api, owner, 'attributes'), ...members(api, owner, 'methods')].find(({ name }) => same(name, last));
  if (member)
    return [{ entry_type: 'member_doc', name: member.name, path: `${owner.path}.${member.name}`, doc: member }];
  const functions = owner ? [] : api.functions.filter(({ name }) => same(name, last));
  return functions.length > 0 ? functions.flatMap(functionEntries) : undefined;
}

/** Looks up a category, a class by its path or bare name, a member such as `O.run`, or a function. */
export function browse(api: Api, written: string): Entry[] {
  const path = written.trim().replace(/^yade\.(wrapper\.)?|\(\)$/g, '');
  if (!path) return categories(api);
  // `Sphere` is a class and `sphere` a function, so letter case is overlooked only when nothing else matches.
  const found =
    resolve(api, path, (a, b) => a === b) ?? resolve(api, path, (a, b) => a.toLowerCase() === b.toLowerCase());
  if (found) return found;
  const suggestions = search(api, path, 5).map((entry) => entry.path);
  const hint = suggestions.length > 0 ? `Did you mean ${suggestions.join(', ')}?` : 'Try yade_query_api.';
  throw new ToolError('class_not_found', `YADE ${api.version} has no "${path}". ${hint}`, { suggestions });
}
