import * as v from 'valibot';
import { type Attribute, type Method, parseAttribute, parseMethod, plain } from './docstrings.ts';

const callable = v.object({ name: v.string(), doc: v.string(), signature: v.nullable(v.string()) });

/** What `python/introspect.py` writes. */
export const introspectionSchema = v.object({
  version: v.string(),
  classes: v.array(
    v.object({
      name: v.string(),
      module: v.string(),
      parent: v.nullable(v.string()),
      doc: v.string(),
      attributes: v.array(v.object({ name: v.string(), doc: v.string(), read_only: v.boolean() })),
      methods: v.array(callable),
      handles: v.array(v.string()),
    }),
  ),
  functions: v.array(v.object({ ...callable.entries, module: v.string() })),
});

export type Introspection = v.InferOutput<typeof introspectionSchema>;

export interface ApiClass {
  readonly name: string;
  readonly category: string;
  /** The category and the chain of inheritance, as in `engine.GlobalEngine.NewtonIntegrator`. */
  readonly path: string;
  /** Its base classes, nearest first. */
  readonly ancestors: readonly string[];
  readonly description: string;
  readonly attributes: readonly Attribute[];
  readonly methods: readonly Method[];
  /** The types that a functor is dispatched on. */
  readonly handles: readonly string[];
}

export interface ApiFunction extends Method {
  readonly category: string;
  readonly path: string;
}

/** The documentation of one YADE. */
export interface Api {
  readonly version: string;
  readonly classes: ReadonlyMap<string, ApiClass>;
  readonly functions: readonly ApiFunction[];
}

/** Each of these classes and its descendants make a category. */
const ROOTS = ['Engine', 'Functor', 'Material', 'Shape', 'IPhys', 'IGeom', 'State', 'Body', 'Bound'];
const RUNTIME = /^(Omega|Scene|Cell|Interaction|EnergyTracker|TagsWrapper|\w+Container)$/;

export function buildApi({ version, classes, functions }: Introspection): Api {
  const parents = new Map(classes.map(({ name, parent }) => [name, parent]));
  const ancestorsOf = (name: string): string[] => {
    const parent = parents.get(name);
    return parent && parent !== name && parents.has(parent) ? [parent, ...ancestorsOf(parent)] : [];
  };
  const built = classes.map(({ name, module, doc, attributes, methods, handles }): [string, ApiClass] => {
    const ancestors = ancestorsOf(name);
    const chain = [...ancestors.toReversed().filter((ancestor) => ancestor !== 'Serializable'), name];
    const rooted = ROOTS.find((root) => root === chain[0])?.toLowerCase();
    const category = rooted ?? (module !== 'wrapper' ? module : RUNTIME.test(name) ? 'runtime' : 'misc');
    const path = [category, ...(rooted && chain.length > 1 ? chain.slice(1) : chain)].join('.');
    const members = {
      attributes: attributes.map(parseAttribute),
      methods: methods.map((method) => parseMethod(method, true)),
    };
    return [name, { name, category, path, ancestors, description: plain(doc), handles, ...members }];
  });
  return {
    version,
    classes: new Map(built),
    functions: functions.map((raw) => ({
      ...parseMethod(raw, false),
      category: raw.module,
      path: `${raw.module}.${raw.name}`,
    })),
  };
}
