import type * as Syntax from '@pyne/parser';
import type { BuiltinFunction } from './builtins/index.ts';
import { namespaceOf } from './calls.ts';
import { conversionCost } from './conversions.ts';
import { checkExpression } from './expressions.ts';
import { Pass } from './pass.ts';
import { matchPattern } from './patterns.ts';
import { newFrame, Scope } from './scope.ts';
import { checkStatement } from './statements.ts';
import type { Expression, Module, UserFunction, Variable } from './tree.ts';
import { findType, resolveType } from './type-names.ts';
import { isUntyped, type Type, UNKNOWN } from './types.ts';

/** What brings variables into a block. A function or loop brings its parameters or counters. */
export type Binder =
  | Syntax.VariableDeclaration
  | Syntax.TupleDeclaration
  | Syntax.InvalidStatement
  | Syntax.FunctionDeclaration
  | Syntax.For
  | Syntax.ForIn;

/** Answers an editor's questions about one place in a checked module, whose code there may be half typed. */
export class Probe {
  private readonly scope: Scope;

  /** It sees the globals and functions that are declared before the offset `horizon`, and the variables of `binders`. */
  constructor(module: Module, horizon: number, binders: readonly Binder[] = []) {
    this.scope = new Scope(new Pass(new Map(), () => undefined), module, newFrame('', horizon));
    if (binders.length > 0) this.withoutTrace(() => binders.forEach(this.bind, this));
  }

  /** A call makes an instance of its function, which lint rules would take for a use. */
  private withoutTrace<T>(work: () => T): T {
    const sizes = [...this.scope.module.functions.values()].flat().map((fn) => [fn, fn.instances.size] as const);
    try {
      return work();
    } finally {
      for (const [{ instances }, size] of sizes) {
        if (instances.size > size) for (const key of [...instances.keys()].slice(size)) instances.delete(key);
      }
    }
  }

  private bind(node: Binder): void {
    const { scope } = this;
    const add = (variable: Variable | undefined) => variable && scope.variables.set(variable.name, variable);
    if (node.kind === 'FunctionDeclaration') {
      const fn = scope.module.functions.get(node.name.name)?.find(({ syntax }) => syntax.start === node.start);
      const [instance] = fn?.instances.values() ?? [];
      node.parameters.forEach(({ name, type, qualifier }, i) => {
        const given = instance?.parameters[i];
        const known = type ? resolveType(scope, type) : (given?.type ?? UNKNOWN);
        add(scope.variable(name, 'parameter', known, qualifier ?? given?.qualifier ?? 'series'));
      });
    } else if (node.kind === 'For' || node.kind === 'ForIn') {
      const loop = checkExpression(scope, { ...node, body: { ...node.body, body: [] } });
      if (loop.kind === 'for') add(loop.counter);
      else if (loop.kind === 'forIn') [loop.key, loop.item].forEach(add);
    } else checkStatement(scope, node, false);
  }

  variable(name: string): Variable | undefined {
    return name === '_' ? undefined : this.scope.lookup(name);
  }

  /** Innermost first. */
  variables(): Variable[] {
    const names = new Set([...[...this.scope.variables.keys()].reverse(), ...this.scope.module.globals.keys()]);
    return [...names].flatMap((name) => this.variable(name) ?? []);
  }

  /** The module's own functions and methods. */
  functions(): UserFunction[] {
    return [...this.scope.module.functions.values()].flat().filter((fn) => fn.syntax.start < this.scope.frame.horizon);
  }

  type(path: readonly string[]): Type | undefined {
    return findType(this.scope, path);
  }

  value(syntax: Syntax.Expression): Expression {
    return this.withoutTrace(() => checkExpression(this.scope, syntax));
  }

  /** The functions that can be called as `value.name()` on a value of this type. */
  methods(type: Type): { readonly own: UserFunction[]; readonly builtins: BuiltinFunction[] } {
    const { version, module, builtins } = this.scope;
    if (version < 5 || isUntyped(type)) return { own: [], builtins: [] };
    const imported = [...module.imports.values()].flatMap((library) => [...(library?.functions.values() ?? [])].flat());
    const own = [...this.functions(), ...imported.filter(({ syntax }) => syntax.exported)].filter(
      ({ syntax, parameters: [first] }) =>
        syntax.method && first?.type && conversionCost(type, first.type, version) !== undefined,
    );
    const prefix = `${namespaceOf(type)}.`;
    const takesIt = ({ overloads }: BuiltinFunction) =>
      overloads.some(
        ({ parameters: [first] }) =>
          first?.type.kind === type.kind && matchPattern(first.type, type, new Map(), version) !== undefined,
      );
    const named = builtins.all().filter((each) => each.kind === 'function' && each.name.startsWith(prefix));
    return { own, builtins: (named as BuiltinFunction[]).filter(takesIt) };
  }
}
