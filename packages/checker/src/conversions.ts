import type { Version } from '@pyne/parser';
import { messages } from './messages.ts';
import type { Scope } from './scope.ts';
import type { Expression } from './tree.ts';
import { BOOL, describeType, FLOAT, INT, isNumeric, isUntyped, type Qualifier, sameType, type Type } from './types.ts';

export const widens = (from: Type, to: Type): boolean => from.kind === 'int' && to.kind === 'float';

/** How far-fetched it is to use `from` as `to`, for choosing among overloads. `undefined` where it is an error. */
export function conversionCost(from: Type, to: Type, version: Version): number | undefined {
  if (sameType(from, to)) return 0;
  if (from.kind === 'na') return to.kind === 'bool' && version >= 6 ? undefined : 1;
  if (widens(from, to)) return 1;
  // An array or a matrix of ints passes for one of floats.
  if (from.kind === to.kind && 'element' in from && 'element' in to && widens(from.element, to.element)) return 1;
  if (version <= 5 && isNumeric(from) && to.kind === 'bool') return 4;
  if (version <= 4 && to.kind === 'choice' && (from.kind === 'int' || from.kind === 'bool')) return 4;
  if (version <= 2 && from.kind === 'bool' && isNumeric(to)) return 4;
  return undefined;
}

/** The type that holds a value of either type. */
export function commonType(a: Type, b: Type, version: Version): Type | undefined {
  if (a.kind === 'unknown' || b.kind === 'unknown') return a.kind === 'unknown' ? a : b;
  if (a.kind === 'tuple' && b.kind === 'tuple') {
    const items = a.items.flatMap((item, i) => (b.items[i] && commonType(item, b.items[i], version)) ?? []);
    return items.length === a.items.length && items.length === b.items.length ? { kind: 'tuple', items } : undefined;
  }
  const [toA, toB] = [conversionCost(b, a, version), conversionCost(a, b, version)];
  if (toA === undefined) return toB === undefined ? undefined : b;
  // Only a bool and a number convert both ways, and the number loses nothing.
  return toB !== undefined && a.kind === 'bool' ? b : a;
}

/** Makes a conversion that `conversionCost` allows explicit. */
export function convert(value: Expression, type: Type): Expression {
  if (sameType(value.type, type) || (isNumeric(value.type) && isNumeric(type))) return value;
  return { kind: 'convert', syntax: value.syntax, type, qualifier: value.qualifier, value };
}

/** The value as `type`, or an error that names the place. */
export function expectType(scope: Scope, value: Expression, type: Type, place: string): Expression {
  if (conversionCost(value.type, type, scope.version) !== undefined) return convert(value, type);
  scope.report(value.syntax, messages.mismatch, place, describeType(type), describeType(value.type));
  return value;
}

export const expectCondition = (scope: Scope, value: Expression): Expression =>
  expectType(scope, value, BOOL, 'A condition');

/** The value as an operand of arithmetic, if it can be one. */
export function asNumber(value: Expression, version: Version): Expression | undefined {
  if (isNumeric(value.type) || isUntyped(value.type)) return value;
  return conversionCost(value.type, FLOAT, version) === undefined ? undefined : convert(value, INT);
}

export const describeQualified = ({ qualifier, type }: { qualifier: Qualifier; type: Type }): string =>
  `${qualifier} ${describeType(type)}`;
