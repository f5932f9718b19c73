import type { Version } from '@pyne/parser';
import type { ConstantValue } from './model.ts';

/** One signature for each overload, in the notation of `notation.ts`. */
export type FunctionEntry = readonly [signatures: string | readonly string[], doc: string];
export type VariableEntry = readonly [qualifiedType: string, doc: string];
export type ConstantEntry = readonly [type: string, value: ConstantValue, doc: string];

/** Built-ins that share their versions and flags, each under its newest name. */
export interface Section {
  /** The first version that has them; v1 if absent. */
  readonly since?: Version;
  /** The last version that has them; the newest if absent. */
  readonly until?: Version;
  readonly globalOnly?: true;
  readonly usesHistory?: true;
  readonly functions?: Readonly<Record<string, FunctionEntry>>;
  readonly variables?: Readonly<Record<string, VariableEntry>>;
  readonly constants?: Readonly<Record<string, ConstantEntry>>;
}

/** Declares constants whose value is what follows `prefix` in their name. */
export function named(prefix: string, type: string, docs: Record<string, string>): Record<string, ConstantEntry> {
  const constants: Record<string, ConstantEntry> = {};
  for (const value in docs) constants[prefix + value] = [type, value, docs[value] ?? ''];
  return constants;
}
