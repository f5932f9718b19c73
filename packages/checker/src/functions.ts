import type * as Syntax from '@pyne/parser';
import { expectType } from './conversions.ts';
import { checkDistinct } from './definitions.ts';
import { checkValue } from './expressions.ts';
import { messages } from './messages.ts';
import type { Pass } from './pass.ts';
import { newFrame, Scope } from './scope.ts';
import { checkBlock, requireVersion } from './statements.ts';
import type { FunctionInstance, UserFunction, UserParameter } from './tree.ts';
import { resolveType } from './type-names.ts';
import { describeType, type Qualifier, sameType, type Type, UNKNOWN } from './types.ts';

function sameRequired(a: UserFunction, b: UserFunction): boolean {
  const [first = [], second = []] = [a, b].map((fn) => fn.parameters.filter((parameter) => !parameter.default));
  return (
    first.length === second.length &&
    first.every(({ type, qualifier }, i) => {
      const other = second[i];
      if (!type || !other?.type) return type === other?.type;
      return type.kind !== 'unknown' && sameType(type, other.type) && qualifier === other.qualifier;
    })
  );
}

function checkParameter(scope: Scope, syntax: Syntax.Parameter): UserParameter {
  const { name } = syntax.name;
  const type = syntax.type && resolveType(scope, syntax.type);
  const given = syntax.default && checkValue(scope, syntax.default);
  const value = given && type ? expectType(scope, given, type, `The default of "${name}"`) : given;
  return { name, type, qualifier: syntax.qualifier, default: value, syntax };
}

export function defineFunction(scope: Scope, syntax: Syntax.FunctionDeclaration): void {
  const { module } = scope;
  const { name } = syntax.name;
  checkDistinct(scope, syntax.parameters);
  const parameters = syntax.parameters.map((parameter) => checkParameter(scope, parameter));
  if (syntax.method) requireVersion(scope, syntax.name, '"method"', 5);
  if (syntax.method && !parameters[0]?.type) scope.report(syntax.name, messages.methodNeedsReceiver, name);
  const untyped = syntax.exported ? parameters.find(({ type }) => !type) : undefined;
  if (untyped)
    scope.report(untyped.syntax, messages.badExport, `"${untyped.name}" needs a type, as "${name}" is exported.`);
  const fn: UserFunction = { name, module, syntax, parameters, instances: new Map() };
  const overloads = module.functions.get(name) ?? [];
  if (overloads.some((other) => sameRequired(other, fn))) scope.report(syntax.name, messages.duplicateOverload, name);
  module.functions.set(name, [...overloads, fn]);
}

/** Two libraries may each have a type of one name. */
function keyOf(type: Type): string {
  if (type.kind === 'object' || type.kind === 'enum') return `${type.name}@${type.syntax.start}-${type.syntax.end}`;
  if (type.kind === 'map') return `map<${keyOf(type.key)},${keyOf(type.value)}>`;
  return 'element' in type ? `${type.kind}<${keyOf(type.element)}>` : describeType(type);
}

/** The function's body, checked for parameters of these types and qualifiers. */
export function instanceFor(
  pass: Pass,
  fn: UserFunction,
  values: readonly { readonly type: Type; readonly qualifier: Qualifier }[],
): FunctionInstance {
  const key = values.map(({ type, qualifier }) => `${qualifier} ${keyOf(type)}`).join();
  const known = fn.instances.get(key);
  if (known) return known;
  const { start } = fn.syntax;
  const scope = new Scope(pass, fn.module, newFrame(`${fn.module.id}:${start}(${key})`, start));
  const parameters = fn.parameters.map(({ syntax }, i) => {
    const variable = scope.variable(
      syntax.name,
      'parameter',
      values[i]?.type ?? UNKNOWN,
      values[i]?.qualifier ?? 'const',
    );
    scope.variables.set(variable.name, variable);
    return variable;
  });
  // Its branches may differ in type as long as no caller uses the result, which is then void.
  const body = checkBlock(scope.block('const'), fn.syntax.body, false);
  const instance = { function: fn, parameters, body, callSites: scope.frame.callSites, depth: scope.frame.deepest };
  fn.instances.set(key, instance);
  return instance;
}

/** Checks what can be checked of the functions that nothing calls. */
export function checkUncalled({ pass, module }: Scope): void {
  for (const fn of [...module.functions.values()].flat().sort((a, b) => b.syntax.start - a.syntax.start)) {
    const values = fn.parameters.map(({ type = UNKNOWN, qualifier = 'const' }) => ({ type, qualifier }));
    if (fn.instances.size === 0) instanceFor(pass, fn, values);
  }
}
