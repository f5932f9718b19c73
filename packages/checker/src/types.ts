import type { EnumDeclaration, Qualifier, TypeDeclaration } from '@pyne/parser';
import type { Expression } from './tree.ts';

export type { Qualifier };

/** `na` is the type of the bare literal. `unknown` follows an error, and fits everything so that none follows. */
export type PlainKind = 'int' | 'float' | 'bool' | 'string' | 'color' | 'void' | 'na' | 'unknown';

export type Type =
  | { readonly kind: PlainKind }
  /** A built-in reference: `line`, `label`, `box`, `table`, `linefill`, `polyline`, `chart.point`, `plot`, ... */
  | { readonly kind: 'handle'; readonly name: string }
  /** A closed family of named constants, such as `plot_style`. */
  | { readonly kind: 'choice'; readonly name: string }
  | { readonly kind: 'array' | 'matrix'; readonly element: Type }
  | { readonly kind: 'map'; readonly key: Type; readonly value: Type }
  | { readonly kind: 'tuple'; readonly items: readonly Type[] }
  | ObjectType
  | EnumType;

export interface ObjectType {
  readonly kind: 'object';
  readonly name: string;
  readonly fields: readonly ObjectField[];
  readonly syntax: TypeDeclaration;
}

export interface ObjectField {
  readonly name: string;
  readonly type: Type;
  readonly varip: boolean;
  readonly default: Expression | undefined;
}

export interface EnumType {
  readonly kind: 'enum';
  readonly name: string;
  readonly members: readonly EnumValue[];
  readonly syntax: EnumDeclaration;
}

/** A member of an enum. The same object is its value at run time. */
export interface EnumValue {
  readonly name: string;
  readonly title: string;
}

export const INT: Type = { kind: 'int' };
export const FLOAT: Type = { kind: 'float' };
export const BOOL: Type = { kind: 'bool' };
export const STRING: Type = { kind: 'string' };
export const COLOR: Type = { kind: 'color' };
export const VOID: Type = { kind: 'void' };
export const NA: Type = { kind: 'na' };
export const UNKNOWN: Type = { kind: 'unknown' };

export const isNumeric = (type: Type): boolean => type.kind === 'int' || type.kind === 'float';

/** Whether the type says nothing about the value: the bare `na`, or what follows an error. */
export const isUntyped = (type: Type): boolean => type.kind === 'na' || type.kind === 'unknown';

export const isCollection = (type: Type): boolean =>
  type.kind === 'array' || type.kind === 'matrix' || type.kind === 'map';

/** Whether a value of this type points to something that can change. Such values are always series. */
export const isReference = (type: Type): boolean =>
  isCollection(type) || type.kind === 'object' || type.kind === 'handle';

/** The type as Pine spells it. */
export function describeType(type: Type): string {
  switch (type.kind) {
    case 'handle':
    case 'choice':
    case 'object':
    case 'enum':
      return type.name;
    case 'array':
    case 'matrix':
      return `${type.kind}<${describeType(type.element)}>`;
    case 'map':
      return `map<${describeType(type.key)}, ${describeType(type.value)}>`;
    case 'tuple':
      return `[${type.items.map(describeType).join(', ')}]`;
    default:
      return type.kind;
  }
}

export function sameType(a: Type, b: Type): boolean {
  if (a === b || a.kind === 'unknown' || b.kind === 'unknown') return true;
  switch (a.kind) {
    case 'object':
    case 'enum':
      return false;
    case 'handle':
    case 'choice':
      return b.kind === a.kind && b.name === a.name;
    case 'array':
    case 'matrix':
      return b.kind === a.kind && sameType(a.element, b.element);
    case 'map':
      return b.kind === 'map' && sameType(a.key, b.key) && sameType(a.value, b.value);
    case 'tuple':
      return (
        b.kind === 'tuple' &&
        a.items.length === b.items.length &&
        a.items.every((item, i) => sameType(item, b.items[i] ?? VOID))
      );
    default:
      return a.kind === b.kind;
  }
}

const RANKS: Readonly<Record<Qualifier, number>> = { const: 0, input: 1, simple: 2, series: 3 };

/** Positive where `a` is stronger than `b`. */
export const compareQualifiers = (a: Qualifier, b: Qualifier): number => RANKS[a] - RANKS[b];

export const stronger = (a: Qualifier, b: Qualifier): Qualifier => (RANKS[a] >= RANKS[b] ? a : b);

/** The strongest qualifier among the values, and at least `floor`. */
export function strongest(values: Iterable<{ readonly qualifier: Qualifier }>, floor: Qualifier = 'const'): Qualifier {
  let result = floor;
  for (const { qualifier } of values) result = stronger(result, qualifier);
  return result;
}
