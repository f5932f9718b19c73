import {
  type Builtin,
  type BuiltinFunction,
  type BuiltinOverload,
  type BuiltinParameter,
  type EnumType,
  instantiate,
  type Module,
  type ObjectField,
  type ObjectType,
  type Type,
  type UserFunction,
  type UserParameter,
  type Variable,
} from '@pyne/checker';
import type { Import, Node, Span } from '@pyne/parser';
import type { Analysis } from './analysis.ts';
import { type Document, touches } from './document.ts';

/** What a name stands for. `name` is its last part, as it is written after a dot. */
export type Target = { readonly name: string } & (
  | { readonly kind: 'variable'; readonly variable: Variable }
  | { readonly kind: 'parameter'; readonly fn: UserFunction; readonly parameter: UserParameter }
  /** `bound` is a call as `value.name()`, which gives the first argument. */
  | { readonly kind: 'function'; readonly fn: UserFunction; readonly bound?: boolean }
  | { readonly kind: 'type'; readonly type: Type }
  | { readonly kind: 'field'; readonly owner: Type; readonly field: ObjectField }
  | { readonly kind: 'member'; readonly owner: EnumType }
  /** `new` or `copy` of a script's type. */
  | { readonly kind: 'maker'; readonly owner: ObjectType; readonly bound?: boolean }
  | { readonly kind: 'import'; readonly syntax: Import }
  | { readonly kind: 'namespace'; readonly path: string }
  | {
      readonly kind: 'builtin';
      readonly builtin: Builtin;
      readonly overload?: BuiltinOverload;
      readonly bound?: boolean;
    }
  | { readonly kind: 'argument'; readonly builtin: BuiltinFunction; readonly parameter: BuiltinParameter }
);

export const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

export const libraryId = ({ namespace, name, version }: Import): string => `${namespace}/${name}/${version}`;

export const builtinTarget = (builtin: Builtin) =>
  ({ kind: 'builtin', name: lastPart(builtin.name), builtin }) as const;

export const functionTarget = (fn: UserFunction) => ({ kind: 'function', name: fn.name, fn }) as const;

export const parameterTarget = (fn: UserFunction, parameter: UserParameter): Target => ({
  kind: 'parameter',
  name: parameter.name,
  fn,
  parameter,
});

export const fieldTarget = (owner: Type, field: ObjectField): Target => ({
  kind: 'field',
  name: field.name,
  owner,
  field,
});

export const functionsOf = (module: Module): UserFunction[] => [...module.functions.values()].flat();

export function variableTarget(variable: Variable): Target {
  const { name, role, module, syntax } = variable;
  const fn = role === 'parameter' && functionsOf(module).find((each) => touches(each.syntax, syntax.start));
  const parameter = fn ? fn.parameters.find((each) => each.name === name) : undefined;
  return fn && parameter ? parameterTarget(fn, parameter) : { kind: 'variable', name, variable };
}

export const isCallable = (target: Target): boolean =>
  target.kind === 'function' || target.kind === 'maker' || (target.kind === 'builtin' && 'overloads' in target.builtin);

/** The variables that a parameter is in the checked instances of its function. */
export const valuesOf = (fn: UserFunction, parameter: UserParameter): Variable[] =>
  [...fn.instances.values()].flatMap(({ parameters }) => parameters[fn.parameters.indexOf(parameter)] ?? []);

/** The type of a value, or of what a function returns. */
export function typeOf(target: Target): Type | undefined {
  switch (target.kind) {
    case 'variable':
      return target.variable.type;
    case 'parameter':
      return target.parameter.type ?? valuesOf(target.fn, target.parameter)[0]?.type;
    case 'function':
      return [...target.fn.instances.values()][0]?.body.type;
    case 'type':
      return target.type;
    case 'field':
      return target.field.type;
    case 'member':
    case 'maker':
      return target.owner;
    case 'builtin':
      return target.builtin.kind === 'function' ? undefined : instantiate(target.builtin.type);
    case 'argument':
      return instantiate(target.parameter.type);
    default:
      return undefined;
  }
}

/** Where a script declares a name. */
export interface Declaration {
  readonly document: Document;
  readonly name: Span;
  /** The whole declaration. */
  readonly node: Node;
  /** Whether other scripts can use it. */
  readonly exported: boolean;
  /** The same for all uses of it, from whichever document. The overloads of a function share one. */
  readonly key: string;
}

function moduleOf(root: Module, type: ObjectType | EnumType): Module {
  const modules = new Set([root]);
  for (const module of modules) {
    if (module.types.get(type.name) === type) return module;
    for (const library of module.imports.values()) if (library) modules.add(library);
  }
  return root;
}

/** Nothing for what is built in. */
export function declarationOf(analysis: Analysis, target: Target): Declaration | undefined {
  const at = (module: Module, node: Node, name: Span, exported: boolean, id: string | number = name.start) => {
    const document = analysis.documentOf(module);
    return { document, node, name, exported, key: `${document.uri}#${id}` };
  };
  switch (target.kind) {
    case 'variable': {
      const { module, syntax, declaration } = target.variable;
      return at(module, declaration?.syntax ?? syntax, syntax, declaration?.syntax.exported ?? false);
    }
    case 'parameter':
      return at(target.fn.module, target.parameter.syntax, target.parameter.syntax.name, target.fn.syntax.exported);
    case 'function': {
      const { module, syntax, name } = target.fn;
      const exported = (syntax.method ? [target.fn] : module.functions.get(name))?.some((fn) => fn.syntax.exported);
      return at(module, syntax, syntax.name, exported ?? false, syntax.method ? undefined : name);
    }
    case 'import':
      return at(analysis.module, target.syntax, target.syntax.alias ?? target.syntax, false);
    case 'type':
    case 'field':
    case 'member': {
      const type = target.kind === 'type' ? target.type : target.owner;
      if (type.kind !== 'object' && type.kind !== 'enum') return undefined;
      const parts = type.kind === 'object' ? type.syntax.fields : type.syntax.members;
      const node = target.kind === 'type' ? type.syntax : parts.find(({ name }) => name.name === target.name);
      return node && at(moduleOf(analysis.module, type), node, node.name, type.syntax.exported);
    }
    default:
      return undefined;
  }
}
