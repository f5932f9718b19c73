import type * as Syntax from '@pyne/parser';
import { type Builtin, type BuiltinValue, builtinsFor } from './builtins/index.ts';
import { checkValue } from './expressions.ts';
import { messages } from './messages.ts';
import { instantiate } from './patterns.ts';
import { invalid, type Scope } from './scope.ts';
import { closestName } from './suggest.ts';
import type { Expression, Variable } from './tree.ts';
import { findType } from './type-names.ts';
import { describeType, FLOAT, INT, NA, type ObjectField, type Type } from './types.ts';

const POINT_FIELDS: readonly ObjectField[] = [
  { name: 'time', type: INT, varip: false, default: undefined },
  { name: 'index', type: INT, varip: false, default: undefined },
  { name: 'price', type: FLOAT, varip: false, default: undefined },
];

export function fieldsOf(type: Type): readonly ObjectField[] {
  if (type.kind === 'object') return type.fields;
  return type.kind === 'handle' && type.name === 'chart.point' ? POINT_FIELDS : [];
}

/** The names of `a.b.c`, where the expression is nothing more than that. */
export function pathOf(syntax: Syntax.Expression): string[] | undefined {
  const path: string[] = [];
  let node = syntax;
  for (; node.kind === 'Member'; node = node.object) path.push(node.property.name);
  return node.kind === 'Identifier' ? [node.name, ...path.reverse()] : undefined;
}

/** Notes the use of a built-in, for the rules that depend on the whole script. */
export function useBuiltin(scope: Scope, builtin: Builtin, at: Syntax.Span): void {
  if (scope.module.id !== undefined || builtin.kind === 'constant') return;
  if (builtin.kind === 'variable') scope.pass.usedBuiltins.add(builtin.name);
  if (builtin.key.startsWith('strategy.')) scope.pass.strategyUse ??= { name: builtin.name, at };
}

function readBuiltin(scope: Scope, builtin: BuiltinValue, syntax: Syntax.Identifier | Syntax.Member): Expression {
  useBuiltin(scope, builtin, syntax);
  const type = instantiate(builtin.type);
  return builtin.kind === 'constant'
    ? { kind: 'constant', syntax, type, qualifier: 'const', value: builtin.value, builtin }
    : { kind: 'builtin', syntax, type, qualifier: builtin.qualifier, builtin };
}

function readVariable(scope: Scope, variable: Variable, syntax: Syntax.Identifier | Syntax.Member): Expression {
  scope.pass.read.add(variable);
  return { kind: 'read', syntax, type: variable.type, qualifier: variable.qualifier, variable };
}

/** The declaration of a name that is not visible yet, and the block that holds it. */
function laterDeclaration(from: Scope, name: string): { owner: Scope; syntax: Syntax.Identifier } | undefined {
  const within = (statements: readonly Syntax.Statement[]) =>
    statements.find(
      (statement): statement is Syntax.VariableDeclaration =>
        statement.kind === 'VariableDeclaration' && statement.name.name === name,
    )?.name;
  for (let owner: Scope | undefined = from; owner; owner = owner.parent) {
    const syntax = within(owner.statements);
    if (syntax) return { owner, syntax };
  }
  const syntax = within(from.module.script.body);
  return syntax && { owner: from.top(), syntax };
}

/** In v1 and v2 a variable can be read above its declaration, where it has only its history. */
function forwardReference(scope: Scope, name: string): Variable | undefined {
  const later = scope.version <= 2 ? laterDeclaration(scope, name) : undefined;
  if (!later) return undefined;
  const { owner, syntax } = later;
  const variable = owner.variables.get(name) ?? owner.variable(syntax, 'variable', NA, 'series');
  variable.mutable = true;
  owner.variables.set(name, variable);
  return variable;
}

export function checkIdentifier(scope: Scope, syntax: Syntax.Identifier): Expression {
  const { name } = syntax;
  if (name === 'na') return { kind: 'constant', syntax, type: NA, qualifier: 'const', value: null };
  const declared = scope.lookup(name);
  const builtin = declared ? undefined : scope.builtins.value(name);
  if (builtin) return readBuiltin(scope, builtin, syntax);
  const variable = declared ?? forwardReference(scope, name);
  if (variable) return readVariable(scope, variable, syntax);
  if (laterDeclaration(scope, name)) scope.report(syntax, messages.usedTooEarly, name);
  else reportUnknownValue(scope, name, syntax);
  return invalid(syntax);
}

/** The built-ins that a name may be meant for: its spelling in the script's version, or a near one. */
export function suggestName(scope: Scope, name: string, functions: boolean, own: Iterable<string>): string | undefined {
  const candidates = scope.builtins.all().filter((builtin) => (builtin.kind === 'function') === functions);
  const others = ([6, 4, 3] as const).map(builtinsFor).map((all) => (functions ? all.function(name) : all.value(name)));
  const respelt = candidates.find((builtin) => others.some((other) => other?.key === builtin.key));
  // Which of ta and math holds a function is hard to remember, and the nearest spelling is then another function.
  const moved = name.replace(/^(ta|math)\./, (prefix) => (prefix === 'ta.' ? 'math.' : 'ta.'));
  const meant = respelt ?? candidates.find((builtin) => moved !== name && builtin.name === moved);
  return meant?.name ?? closestName(name, [...own, ...candidates.map((builtin) => builtin.name)]);
}

/** Reports a built-in that only a later version has, and says whether it was one. */
export function reportTooNew(scope: Scope, name: string, functions: boolean, at: Syntax.Span): boolean {
  const since = ([4, 5, 6] as const).find((version) => {
    const builtins = builtinsFor(version);
    return version > scope.version && (functions ? builtins.function(name) : builtins.value(name));
  });
  if (since) scope.report(at, messages.needsVersion, `"${name}"`, since, scope.version);
  return since !== undefined;
}

function reportUnknownValue(scope: Scope, name: string, at: Syntax.Span): void {
  if (scope.builtins.function(name) || scope.module.functions.has(name)) {
    scope.report(at, messages.notAValue, name);
  } else if (!reportTooNew(scope, name, false, at)) {
    const suggestion = suggestName(scope, name, false, [...scope.visibleNames(), 'true', 'false', 'na']);
    scope.reportName(at, messages.unknownName, messages.unknownName.text(name, suggestion), suggestion);
  }
}

export function reportUnknownMember(
  scope: Scope,
  owner: string,
  what: string,
  property: Syntax.Identifier,
  candidates: Iterable<string>,
): void {
  const suggestion = closestName(property.name, candidates);
  const text = messages.unknownMember.text(owner, what, property.name, suggestion);
  scope.reportName(property, messages.unknownMember, text, suggestion);
}

/** `a.b` where `a` is a namespace, an enum or a library rather than a value. */
function checkQualifiedName(scope: Scope, syntax: Syntax.Member, path: readonly string[]): Expression | undefined {
  const [root = '', second] = path;
  const variable = scope.lookup(root);
  if (variable && fieldsOf(variable.type).some((field) => field.name === second)) return undefined;
  const name = path.join('.');
  const builtin = scope.builtins.value(name);
  if (builtin) return readBuiltin(scope, builtin, syntax);
  const owner = findType(scope, path.slice(0, -1));
  if (owner?.kind === 'enum') {
    const value = owner.members.find((member) => member.name === syntax.property.name);
    if (value) return { kind: 'constant', syntax, type: owner, qualifier: 'const', value };
    const names = owner.members.map((member) => member.name);
    reportUnknownMember(scope, `The enum ${owner.name}`, 'member', syntax.property, names);
    return invalid(syntax);
  }
  if (variable) return undefined;
  const library = scope.module.imports.get(root);
  if (library && path.length === 2) {
    const exported = [...library.globals.values()].filter((global) => global.declaration?.syntax.exported);
    const constant = exported.find((global) => global.name === second);
    if (constant) return readVariable(scope, constant, syntax);
    const names = exported.map((global) => global.name);
    reportUnknownMember(scope, `The library ${library.id}`, 'constant', syntax.property, names);
  } else if (!scope.module.imports.has(root)) {
    if (!builtinsFor(6).isNamespace(root) && !scope.builtins.isNamespace(root)) return undefined;
    reportUnknownValue(scope, name, syntax);
  } else if (library) return undefined;
  return invalid(syntax);
}

export function checkMember(scope: Scope, syntax: Syntax.Member): Expression {
  const path = pathOf(syntax);
  const named = path && path.length <= 3 ? checkQualifiedName(scope, syntax, path) : undefined;
  if (named) return named;
  const object = checkValue(scope, syntax.object);
  const fields = fieldsOf(object.type);
  const field = fields.find(({ name }) => name === syntax.property.name);
  if (field) return { kind: 'field', syntax, type: field.type, qualifier: 'series', object, field };
  if (object.type.kind !== 'unknown') {
    const names = fields.map(({ name }) => name);
    reportUnknownMember(scope, `The type ${describeType(object.type)}`, 'field', syntax.property, names);
  }
  return invalid(syntax, [object]);
}
