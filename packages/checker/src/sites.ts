import type { Span } from '@pyne/parser';
import type { BuiltinCall, Expression, FunctionInstance, Module, Variable } from './tree.ts';
import { type CheckedNode, partsOf } from './walk.ts';

/** A node in its place. A function's body has sites for each of its instances. */
export interface Site<Node extends CheckedNode = CheckedNode> {
  readonly node: Node;
  /** Absent for a statement at the top level of the script or of a function. */
  readonly parent: Site | undefined;
  readonly instance: FunctionInstance | undefined;
}

/** The checked node of a given kind. */
export type CheckedOf<Kind extends CheckedNode['kind']> = CheckedNode & { readonly kind: Kind };

function add<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** An index of a module's own code, called or not, for tools that ask where things are and how values flow. */
export class Sites {
  private readonly byKind = new Map<CheckedNode['kind'], Site[]>();
  private readonly all: Site[] = [];
  private bySyntax: Map<Span, Site[]> | undefined;
  private readonly reads = new Map<Variable, Site[]>();
  private readonly values = new Map<Variable, Expression[]>();

  constructor(module: Module) {
    const pending: Site[] = module.body.map((node) => ({ node, parent: undefined, instance: undefined }));
    for (const fn of [...module.functions.values()].flat()) {
      for (const instance of fn.instances.values()) {
        for (const node of instance.body.statements) pending.push({ node, parent: undefined, instance });
      }
      for (const { default: node } of fn.parameters)
        if (node) pending.push({ node, parent: undefined, instance: undefined });
    }
    for (const type of module.types.values()) {
      for (const { default: node } of type.kind === 'object' ? type.fields : []) {
        if (node) pending.push({ node, parent: undefined, instance: undefined });
      }
    }
    pending.reverse();
    for (let site = pending.pop(); site; site = pending.pop()) {
      this.note(site);
      const parts = partsOf(site.node);
      for (let i = parts.length - 1; i >= 0; i--) {
        pending.push({ node: parts[i] as CheckedNode, parent: site, instance: site.instance });
      }
    }
  }

  private note(site: Site): void {
    const { node } = site;
    add(this.byKind, node.kind, site);
    this.all.push(site);
    if (node.kind === 'read') add(this.reads, node.variable, site);
    else if (node.kind === 'declare' || node.kind === 'assign') add(this.values, node.variable, node.value);
    else if (node.kind === 'unpack') for (const variable of node.variables) add(this.values, variable, node.value);
    else if (node.kind === 'functionCall') {
      for (const [i, value] of node.arguments.entries()) {
        const parameter = node.instance.parameters[i];
        if (parameter) add(this.values, parameter, value);
      }
    }
  }

  /** The sites of one kind: the top level in order, and then the functions. */
  of<Kind extends CheckedNode['kind']>(kind: Kind): readonly Site<CheckedOf<Kind>>[] {
    return (this.byKind.get(kind) ?? []) as Site<CheckedOf<Kind>>[];
  }

  /** The calls of the built-ins with these newest names. */
  calls(...keys: readonly string[]): Site<BuiltinCall>[] {
    return this.of('builtinCall').filter(({ node }) => keys.includes(node.builtin.key));
  }

  /** The sites that were checked from one node of the syntax tree. */
  at(syntax: Span): readonly Site[] {
    if (!this.bySyntax) {
      this.bySyntax = new Map();
      for (const site of this.all) add(this.bySyntax, site.node.syntax, site);
    }
    return this.bySyntax.get(syntax) ?? [];
  }

  readsOf(variable: Variable): readonly Site[] {
    return this.reads.get(variable) ?? [];
  }

  /** All that a variable is given: by its declaration and assignments or, for a parameter, by the calls. */
  valuesOf(variable: Variable): readonly Expression[] {
    return this.values.get(variable) ?? [];
  }

  /** Whether a value is made from a node that passes the test. `null` from the test leaves out that node's sources. */
  flowsFrom(roots: CheckedNode | readonly CheckedNode[], test: (node: CheckedNode) => boolean | null): boolean {
    const seen = new Set([roots].flat());
    for (const node of seen) {
      const verdict = test(node);
      if (verdict) return true;
      if (verdict === null) continue;
      const called = node.kind === 'functionCall' ? node.instance.body.statements : [];
      for (const part of node.kind === 'read' ? this.valuesOf(node.variable) : [...partsOf(node), ...called])
        seen.add(part);
    }
    return false;
  }

  /** Every expression that a value can be, looking through variables, conversions and `?:`. */
  outcomes(root: Expression): Expression[] {
    const seen = new Set([root]);
    const found: Expression[] = [];
    for (const node of seen) {
      const values = node.kind === 'read' ? this.valuesOf(node.variable) : [];
      if (values.length > 0 && values.every(({ type }) => type.kind !== 'tuple'))
        for (const value of values) seen.add(value);
      else if (node.kind === 'convert') seen.add(node.value);
      else if (node.kind === 'conditional') seen.add(node.whenTrue).add(node.whenFalse);
      else found.push(node);
    }
    return found;
  }
}

/** A value without its implicit conversions. */
export const unconverted = (value: Expression): Expression =>
  value.kind === 'convert' ? unconverted(value.value) : value;

/** The value of a literal or a named constant, with any sign, also where a variable that never changes holds it. */
export function constantOf(given: Expression | undefined): unknown {
  let value = given;
  while (value?.kind === 'convert' || value?.kind === 'read') {
    if (value.kind === 'convert') value = value.value;
    else value = value.variable.mutable ? undefined : value.variable.declaration?.value;
  }
  if (value?.kind !== 'unary' || value.operator !== '-') return value?.kind === 'constant' ? value.value : undefined;
  const size = constantOf(value.operand);
  return typeof size === 'number' ? -size : undefined;
}
