import type { Version } from '@pyne/parser';
import { sections } from './families/index.ts';
import type { Builtin, BuiltinConstant, BuiltinFunction, Builtins, BuiltinValue } from './model.ts';
import { parseQualifiedType, parseType } from './notation.ts';
import { overloadsIn } from './overloads.ts';
import type { Section } from './section.ts';
import { oldConstants } from './versions/constants.ts';
import { functionNameIn, keyOfFunction, keyOfValue, valueAliases, valueNameIn } from './versions/renames.ts';

const NEWEST: Version = 6;

/** The section that declares each key. Functions and values are apart because many names are both. */
interface Index {
  readonly functions: Map<string, Section>;
  readonly values: Map<string, Section>;
}

let index: Index | undefined;

function buildIndex(): Index {
  const functions = new Map<string, Section>();
  const values = new Map<string, Section>();
  for (const section of sections) {
    for (const key in section.functions) functions.set(key, section);
    for (const key in section.variables) values.set(key, section);
    for (const key in section.constants) values.set(key, section);
  }
  return { functions, values };
}

/** One version's view of the declarations. An entry is parsed when it is first looked up. */
export class BuiltinTable implements Builtins {
  readonly #version: Version;
  readonly #index: Index;
  readonly #functions = new Map<string, BuiltinFunction>();
  readonly #values = new Map<string, BuiltinValue>();
  #namespaces: Set<string> | undefined;
  #all: readonly Builtin[] | undefined;

  constructor(version: Version) {
    index ??= buildIndex();
    this.#index = index;
    this.#version = version;
  }

  function(name: string): BuiltinFunction | undefined {
    const known = this.#functions.get(name);
    if (known) return known;
    const key = keyOfFunction(this.#version, name);
    if (key === undefined) return undefined;
    const section = this.#index.functions.get(key);
    const entry = section?.functions?.[key];
    if (!entry || !this.#has(section)) return undefined;
    const [signatures, doc] = entry;
    const found: BuiltinFunction = {
      kind: 'function',
      ...declared(name, key, section, doc),
      overloads: overloadsIn(this.#version, key, signatures, (constant) => this.#default(constant)),
      globalOnly: section.globalOnly ?? false,
      usesHistory: section.usesHistory ?? false,
    };
    this.#functions.set(name, found);
    return found;
  }

  value(name: string): BuiltinValue | undefined {
    const known = this.#values.get(name);
    if (known) return known;
    const key = keyOfValue(this.#version, name);
    if (key === undefined) return undefined;
    const section = this.#index.values.get(key);
    const found = section && this.#has(section) ? this.#readValue(name, key, section) : undefined;
    if (found) this.#values.set(name, found);
    return found;
  }

  isNamespace(prefix: string): boolean {
    if (!this.#namespaces) {
      this.#namespaces = new Set();
      for (const name of [...this.#functionNames(), ...this.#valueNames()]) {
        for (let dot = name.indexOf('.'); dot > 0; dot = name.indexOf('.', dot + 1)) {
          this.#namespaces.add(name.slice(0, dot));
        }
      }
    }
    return this.#namespaces.has(prefix);
  }

  all(): readonly Builtin[] {
    this.#all ??= [
      ...this.#functionNames().flatMap((name) => this.function(name) ?? []),
      ...this.#valueNames().flatMap((name) => this.value(name) ?? []),
    ];
    return this.#all;
  }

  #has({ since = 1, until = NEWEST }: Section): boolean {
    return since <= this.#version && this.#version <= until;
  }

  #keys(table: Map<string, Section>): string[] {
    const keys: string[] = [];
    table.forEach((section, key) => {
      if (this.#has(section)) keys.push(key);
    });
    return keys;
  }

  #functionNames(): string[] {
    return this.#keys(this.#index.functions).map((key) => functionNameIn(this.#version, key));
  }

  #valueNames(): string[] {
    const aliases = valueAliases.filter(({ until }) => this.#version <= until).flatMap(({ keys }) => [...keys.keys()]);
    return this.#keys(this.#index.values)
      .map((key) => valueNameIn(this.#version, key))
      .concat(aliases);
  }

  #readValue(name: string, key: string, section: Section): BuiltinValue | undefined {
    const variable = section.variables?.[key];
    if (variable) {
      return { kind: 'variable', ...declared(name, key, section, variable[1]), ...parseQualifiedType(variable[0]) };
    }
    const constant = section.constants?.[key];
    if (!constant) return undefined;
    const [type, value, doc] = constant;
    const old = oldConstants.find((entry) => this.#version <= entry.until && key in entry.values);
    return {
      kind: 'constant',
      ...declared(name, key, section, doc),
      type: parseType(old?.type ?? type),
      value: old?.values[key] ?? value,
    };
  }

  /** The default of a later parameter can be a constant that this version lacks, so versions are not checked. */
  #default(key: string): BuiltinConstant {
    const section = this.#index.values.get(key);
    const found = section && this.#readValue(valueNameIn(this.#version, key), key, section);
    if (found?.kind !== 'constant') throw new Error(`The default ${key} is not a built-in constant`);
    return found;
  }
}

function declared(name: string, key: string, { since = 1, until = NEWEST }: Section, doc: string) {
  return { name, key, since, until, doc };
}
