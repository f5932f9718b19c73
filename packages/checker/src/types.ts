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
