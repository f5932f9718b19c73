import type { Module } from '@pyne/checker';
import type { Builder } from '../ir/builder.ts';
import type { Program } from '../ir/program.ts';
import { Scope } from './scope.ts';
import { lowerStatement } from './statements.ts';

/** Turns a checked script into the IR. After a `PineError`, the builder's `site` says where it arose. */
export function lower(module: Module, b: Builder): Program {
  const scope = new Scope(b, module);
  for (const statement of module.body) lowerStatement(scope, statement);
  return b.finish();
}
