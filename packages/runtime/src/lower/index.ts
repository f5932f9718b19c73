import type { Module } from '@pyne/checker';
import { manifestOf } from '../builtins/manifest.ts';
import type { Builder } from '../ir/builder.ts';
import type { Program } from '../ir/program.ts';
import { Scope } from './scope.ts';
import { lowerStatement } from './statements.ts';

const FILL_MESSAGE = /^\/\/\s*@strategy_alert_message\s+(.*)/;

/** Turns a checked script into the IR. After a `PineError`, the builder's `site` says where it arose. */
export function lower(module: Module, b: Builder): Program {
  const scope = new Scope(b, module);
  for (const statement of module.body) lowerStatement(scope, statement);
  const [fillMessage] = module.script.comments.flatMap(({ text }) => FILL_MESSAGE.exec(text)?.[1] ?? []);
  if (fillMessage) manifestOf(b).declaration = { ...manifestOf(b).declaration, fillMessage };
  return b.finish();
}
