import type * as Syntax from '@pyne/parser';
import { adviceOnFunction } from './advice.ts';
import type { Application, Argument, Fit, Misfit } from './arguments.ts';
import { fitBuiltin } from './builtin-calls.ts';
import { builtinsFor } from './builtins/index.ts';
import { checkExpression, checkValue } from './expressions.ts';
import { MAX_CALL_SITES } from './limits.ts';
import { messages } from './messages.ts';
import { fieldsOf, pathOf, reportTooNew, reportUnknownMember, suggestName } from './names.ts';
import { invalid, type Scope } from './scope.ts';
import type { Expression, Module, UserFunction } from './tree.ts';
import { findType } from './type-names.ts';
import { describeType, isCollection, type Type } from './types.ts';
import { fitConstructor, fitCopy, fitFunction } from './user-calls.ts';

/** The overloads of one function. An earlier group that has a fit hides the later ones. */
type Group = readonly (Fit | Misfit)[];

const ownFunctions = (scope: Scope, name: string): UserFunction[] =>
  (scope.module.functions.get(name) ?? []).filter((fn) => fn.syntax.start < scope.frame.horizon);

const exportedFunctions = (library: Module | undefined, name: string): UserFunction[] =>
  (library?.functions.get(name) ?? []).filter((fn) => fn.syntax.exported);

function builtinGroup(application: Application, name: string): Group {
  const builtin = application.scope.builtins.function(name);
  const fits: (Fit | Misfit)[] = [];
  if (!builtin) return fits;
  for (const overload of builtin.overloads) {
    const fit = fitBuiltin(application, builtin, overload);
    // No later overload can be cheaper.
    if ('cost' in fit && fit.cost === 0) return [fit];
    fits.push(fit);
  }
  return fits;
}

/** Readings of `f(...)`, `library.f(...)`, `namespace.f(...)` and `Type.new(...)`. */
function namedGroups(application: Application, path: readonly string[]): Group[] {
  const { scope } = application;
  const [root = ''] = path;
  const name = path.at(-1) ?? '';
  const library = path.length === 2 ? scope.module.imports.get(root) : undefined;
  const functions = path.length === 1 ? ownFunctions(scope, name) : exportedFunctions(library, name);
  const owner = findType(scope, path.slice(0, -1));
  const fitMember = name === 'new' ? fitConstructor : name === 'copy' ? fitCopy : undefined;
  return [
    functions.map((fn) => fitFunction(application, fn)),
    owner?.kind === 'object' && fitMember ? [fitMember(application, owner)] : [],
    builtinGroup(application, path.join('.')),
  ];
}

export function namespaceOf(type: Type): string | undefined {
  return type.kind === 'handle' ? type.name : isCollection(type) ? type.kind : undefined;
}

function methodsNamed(scope: Scope, name: string): UserFunction[] {
  const imported = [...scope.module.imports.values()].flatMap((library) => exportedFunctions(library, name));
  return [...ownFunctions(scope, name), ...imported].filter((fn) => fn.syntax.method);
}

/** Readings of `value.method(...)`. */
function methodGroups(call: Application, receiver: Expression, name: string): Group[] {
  const { type } = receiver;
  const { scope, syntax } = call;
  const given = [{ name: undefined, value: receiver }, ...call.arguments];
  const application = { scope, syntax, callee: name, arguments: given };
  const namespace = call.scope.version >= 5 ? namespaceOf(type) : undefined;
  const builtin = `${namespace}.${name}`;
  const methods = methodsNamed(call.scope, name).map((fn) => fitFunction(application, fn));
  return [
    // A method whose first parameter does not take the receiver belongs to another type.
    methods.filter((fit) => 'cost' in fit || fit.progress !== 1),
    type.kind === 'object' && name === 'copy' ? [fitCopy(application, type)] : [],
    namespace ? builtinGroup({ scope, syntax, callee: builtin, arguments: given }, builtin) : [],
  ];
}

/** The value before the dot, unless what stands there is a namespace, a library or a type. */
function checkReceiver(scope: Scope, callee: Syntax.Call['callee'], named: boolean): Expression | undefined {
  if (callee.kind !== 'Member') return undefined;
  const path = pathOf(callee.object);
  const variable = scope.lookup(path?.[0] ?? '');
  // In `a.b.f()`, a variable `a` hides a library or namespace of that name only if it has the field `b`.
  const prefixed = path?.[1] !== undefined && (named || scope.module.imports.has(path[0] ?? ''));
  if (path && (!variable || (prefixed && !fieldsOf(variable.type).some(({ name }) => name === path[1])))) {
    const [root = ''] = path;
    const name = path.join('.');
    const value = scope.builtins.value(name) || findType(scope, path.slice(0, -1))?.kind === 'enum';
    const prefix = builtinsFor(6).isNamespace(root) || scope.module.imports.has(root) || findType(scope, path);
    if (named || (prefix && !value)) return undefined;
  }
  return checkValue(scope, callee.object);
}

function reportUnknownCallee(scope: Scope, { callee }: Syntax.Call, receiver: Expression | undefined): void {
  const path = pathOf(callee) ?? [];
  const [root = ''] = path;
  const name = path.join('.');
  const { functions, imports, script } = scope.module;
  if (receiver && callee.kind === 'Member') {
    if ([...imports.values()].includes(undefined)) return;
    const prefix = `${namespaceOf(receiver.type)}.`;
    const builtins = scope.builtins.all().filter((builtin) => builtin.name.startsWith(prefix));
    const names = [...functions.keys(), ...builtins.map((builtin) => builtin.name.slice(prefix.length))];
    reportUnknownMember(scope, `The type ${describeType(receiver.type)}`, 'method', callee.property, names);
  } else if (script.body.some((node) => node.kind === 'FunctionDeclaration' && node.name.name === name)) {
    scope.report(callee, messages.usedTooEarly, name);
  } else if (scope.lookup(name)?.type.kind !== 'unknown' && (!imports.has(root) || imports.get(root))) {
    if (reportTooNew(scope, name, true, callee)) return;
    const imported = [...(imports.get(root)?.functions.keys() ?? [])].map((each) => `${root}.${each}`);
    const suggestion = suggestName(scope, name, true, [...functions.keys(), ...imported]);
    const advice = scope.builtins.value(name)
      ? 'It is a variable: leave out the brackets.'
      : scope.version >= 5 && adviceOnFunction(name);
    const { unknownFunction } = messages;
    if (advice) scope.reportName(callee, unknownFunction, `${unknownFunction.text(name)} ${advice}`, undefined);
    else scope.reportName(callee, unknownFunction, unknownFunction.text(name, suggestion), suggestion);
  }
}

function countCall(scope: Scope, syntax: Syntax.Call, call: Expression): Expression {
  if (++scope.frame.callSites <= MAX_CALL_SITES) return call;
  scope.report(syntax, messages.tooLarge, `makes more than ${MAX_CALL_SITES.toLocaleString('en-US')} calls`);
  scope.frame.callSites = -Infinity;
  return call;
}

export function checkCall(scope: Scope, syntax: Syntax.Call): Expression {
  const { callee } = syntax;
  const path = pathOf(callee);
  const given: Argument[] = syntax.arguments.map(({ name, value }) => ({ name, value: checkExpression(scope, value) }));
  const application = { scope, syntax, callee: path?.join('.') ?? '', arguments: given };
  const named = path ? namedGroups(application, path).filter((group) => group.length > 0) : [];
  const receiver = checkReceiver(scope, callee, named.length > 0);
  const untyped = receiver?.type.kind === 'unknown';
  const methods =
    receiver && !untyped && callee.kind === 'Member' ? methodGroups(application, receiver, callee.property.name) : [];
  const groups = [...methods, ...named];
  for (const group of groups) {
    let best: Fit | undefined;
    for (const fit of group) if ('cost' in fit && (!best || fit.cost < best.cost)) best = fit;
    if (best) return countCall(scope, syntax, best.build());
  }
  const [nearest] = groups
    .flat()
    .filter((fit) => 'progress' in fit)
    .sort((a, b) => b.progress - a.progress);
  // A library that is missing may have had the overload.
  const missing = scope.module.imports.has(path?.[0] ?? '') && !scope.module.imports.get(path?.[0] ?? '');
  if (!untyped && !missing) {
    if (nearest) nearest.report();
    else reportUnknownCallee(scope, syntax, receiver);
  }
  return invalid(syntax, [...(receiver ? [receiver] : []), ...given.map(({ value }) => value)]);
}
