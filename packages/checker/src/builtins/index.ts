import type { Version } from '@pyne/parser';
import type { Builtins } from './model.ts';
import { BuiltinTable } from './table.ts';

export type * from './model.ts';
export * from './versions/constants.ts';
export * from './versions/parameters.ts';
export * from './versions/renames.ts';

const tables = new Map<Version, Builtins>();

/** The built-ins that a script of this version sees. */
export function builtinsFor(version: Version): Builtins {
  const table = tables.get(version) ?? new BuiltinTable(version);
  tables.set(version, table);
  return table;
}
