import type * as Checked from '@pyne/checker';
import { Call } from '../builtins/call.ts';
import { functionNamed, variableNamed } from '../builtins/index.ts';
import type { Values } from '../ir/builder.ts';
import type { History } from '../ir/history.ts';
import type { Expression } from '../ir/program.ts';
import { PineError } from '../run/errors.ts';
import { lowerValue, lowerValues } from './expressions.ts';
import type { Scope } from './scope.ts';
import { initialise, lowerBlock, sharedHistory } from './statements.ts';
import { formOf, itemTypes, naOf } from './values.ts';

/** Expands the function in place, which gives each written call its own variables and history. */
export function lowerFunctionCall(scope: Scope, { instance, arguments: given, syntax }: Checked.FunctionCall): Values {
  const inner = scope.enter(instance.function.module);
  for (const [i, parameter] of instance.parameters.entries()) {
    const argument = given[i];
    if (argument) initialise(inner, parameter, lowerValue(scope, argument), sharedHistory(scope, argument));
  }
  scope.blame(syntax);
  return lowerBlock(inner, instance.body);
}

const CONSTRUCTOR = /^(array|matrix|map)\.(new|from)/;

function notBuilt(name: string): never {
  throw new PineError(`${name} is not supported yet.`);
}

export function lowerBuiltinCall(scope: Scope, node: Checked.BuiltinCall): Values {
  const { b } = scope;
  scope.blame(node.syntax);
  const implementation = functionNamed(node.builtin.key) ?? notBuilt(`${node.builtin.name}()`);
  const call = new Call(b, node, {
    version: scope.version,
    declaring: scope.declaring,
    lower: (argument) => lowerValues(scope, argument),
    sharedHistory: (argument) => sharedHistory(scope, argument),
  });
  scope.blame(node.syntax);
  const result = implementation(call, b) ?? [];
  if ('kind' in result && CONSTRUCTOR.test(node.builtin.key)) b.made(result);
  return ('kind' in result ? [result] : result).slice(0, itemTypes(node.type).length);
}

function implementationOf(scope: Scope, { builtin, syntax }: Checked.BuiltinRead) {
  scope.blame(syntax);
  return variableNamed(builtin.key) ?? notBuilt(builtin.name);
}

export const readBuiltin = (scope: Scope, node: Checked.BuiltinRead): Expression =>
  implementationOf(scope, node)(scope.b, scope.version);

/** A built-in variable has a value on every bar, wherever the script reads it. */
export function builtinHistory(scope: Scope, node: Checked.BuiltinRead): History {
  const { b } = scope;
  const { type, builtin } = node;
  const record = () => b.series(readBuiltin(scope, node), formOf(type), naOf(type, scope.version).value);
  return b.shared(builtin, () => implementationOf(scope, node).history?.(b) ?? b.atBarStart(record));
}
