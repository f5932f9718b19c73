import type * as Syntax from '@pyne/parser';
import { messages } from './messages.ts';
import type { Scope } from './scope.ts';
import { closestName } from './suggest.ts';
import {
  BOOL,
  COLOR,
  describeType,
  FLOAT,
  INT,
  isCollection,
  isReference,
  STRING,
  type Type,
  UNKNOWN,
} from './types.ts';

const HANDLES = ['line', 'label', 'box', 'table', 'linefill', 'polyline', 'chart.point', 'footprint', 'volume_row'];

export const BUILTIN_TYPES = new Map<string, Type>([
  ...[INT, FLOAT, BOOL, STRING, COLOR].map((type) => [type.kind, type] as const),
  ...HANDLES.map((name) => [name, { kind: 'handle', name }] as const),
]);

/** The type that `Name` or `library.Name` stands for. One from a library that is missing is unknown. */
export function findType(scope: Scope, path: readonly string[]): Type | undefined {
  const [first = '', second = ''] = path;
  const { types, imports } = scope.module;
  const found = (path.length === 1 ? types.get(first) : undefined) ?? BUILTIN_TYPES.get(path.join('.'));
  if (found || path.length !== 2 || !imports.has(first)) return found;
  const library = imports.get(first);
  const type = library?.types.get(second);
  return library ? (type?.syntax.exported ? type : undefined) : UNKNOWN;
}

/** Reports a collection type that Pine does not have. */
export function checkCollection(scope: Scope, type: Type, at: Syntax.Span): void {
  const element = type.kind === 'map' ? type.value : 'element' in type ? type.element : undefined;
  if (element && isCollection(element)) {
    scope.report(at, messages.badType, 'A collection cannot hold collections. Put the inner one in a field of a type.');
  } else if (type.kind === 'map' && isReference(type.key)) {
    scope.report(at, messages.badType, `The keys of a map cannot be of type ${describeType(type.key)}.`);
  }
}

export function resolveType(scope: Scope, syntax: Syntax.TypeName): Type {
  const path = syntax.path.map(({ name }) => name);
  const name = syntax.brackets ? 'array' : path.join('.');
  const [first = UNKNOWN, second = UNKNOWN] = syntax.arguments.map((argument) => resolveType(scope, argument));
  let type: Type | undefined;
  if (name === 'array' || name === 'matrix') type = { kind: name, element: first };
  else type = name === 'map' ? { kind: name, key: first, value: second } : findType(scope, path);
  if (!type) {
    const suggestion = closestName(name, [...scope.module.types.keys(), ...BUILTIN_TYPES.keys()]);
    scope.reportName(syntax, messages.unknownType, messages.unknownType.text(name, suggestion), suggestion);
    return UNKNOWN;
  }
  const wanted = type.kind === 'map' ? 2 : Number(isCollection(type));
  if (syntax.arguments.length === wanted) checkCollection(scope, type, syntax);
  else
    scope.report(syntax, messages.badType, `Write this type as ${name}${['', '<float>', '<string, float>'][wanted]}.`);
  return type;
}
