import type * as Checked from '@pyne/checker';
import type { Arm, Values } from '../ir/builder.ts';
import { constant } from '../ir/emitter.ts';
import type { Expression } from '../ir/program.ts';
import { builtinHistory, lowerBuiltinCall, lowerFunctionCall, readBuiltin } from './calls.ts';
import { lowerConstruct, lowerCopy, readField } from './objects.ts';
import { lowerBinary } from './operators.ts';
import type { Scope } from './scope.ts';
import { bindingOf } from './statements.ts';
import { lowerBranching, lowerFor, lowerForIn, lowerWhile } from './structures.ts';
import { convertValue, formOf, isTruthy, naOf } from './values.ts';

/** Lowers an expression that gives one value. A `test` is only ever asked whether it holds. */
export function lowerValue(scope: Scope, node: Checked.Expression, test = false): Expression {
  const { b } = scope;
  switch (node.kind) {
    case 'constant':
      return node.value === null ? naOf(node.type, scope.version) : constant(node.value);
    case 'read':
      return bindingOf(scope, node.variable).value;
    case 'builtin':
      return readBuiltin(scope, node);
    case 'field':
      return readField(scope, node);
    case 'history':
      return lowerHistory(scope, node);
    case 'convert': {
      const value = lowerValue(scope, node.value);
      if (test && value.form === 'number') return isTruthy(b, value);
      return convertValue(b, value, node.value.type, node.type, scope.version);
    }
    case 'unary':
      if (node.operator === 'not') return b.not(lowerTest(scope, node.operand));
      return node.operator === '-' ? b.negate(lowerValue(scope, node.operand)) : lowerValue(scope, node.operand);
    case 'binary':
      return lowerBinary(
        scope,
        node,
        lowerValue(scope, node.left, node.operator === 'and' || node.operator === 'or'),
        test,
      );
    case 'construct':
      return lowerConstruct(scope, node);
    case 'copy':
      return lowerCopy(scope, node);
    default:
      return lowerValues(scope, node)[0] ?? naOf(node.type, scope.version);
  }
}

export const lowerTest = (scope: Scope, node: Checked.Expression): Expression => lowerValue(scope, node, true);

/** Lowers an expression of any type. */
export function lowerValues(scope: Scope, node: Checked.Expression): Values {
  switch (node.kind) {
    case 'conditional':
      return lowerConditional(scope, node);
    case 'tuple':
      return node.items.map((item) => lowerValue(scope, item));
    case 'builtinCall':
      return lowerBuiltinCall(scope, node);
    case 'functionCall':
      return lowerFunctionCall(scope, node);
    case 'branching':
      return lowerBranching(scope, node);
    case 'for':
      return lowerFor(scope, node);
    case 'forIn':
      return lowerForIn(scope, node);
    case 'while':
      return lowerWhile(scope, node);
    case 'invalid':
      throw new Error('A script with errors cannot be lowered.');
    default:
      return [lowerValue(scope, node)];
  }
}

function lowerConditional(scope: Scope, first: Checked.Conditional): Values {
  const arms: Arm[] = [];
  let rest: Checked.Expression = first;
  for (; rest.kind === 'conditional'; rest = rest.whenFalse) {
    const { condition, whenTrue } = rest;
    arms.push({ test: () => lowerTest(scope, condition), values: () => lowerValues(scope, whenTrue) });
  }
  const fallback = rest;
  return scope.b.choose(arms, () => lowerValues(scope, fallback));
}

function lowerHistory(scope: Scope, { series, offset, type, syntax }: Checked.History): Expression {
  const { b } = scope;
  const history =
    series.kind === 'read'
      ? bindingOf(scope, series.variable).history
      : series.kind === 'builtin'
        ? builtinHistory(scope, series)
        : b.series(lowerValue(scope, series), formOf(type), naOf(type, scope.version).value);
  const bars = lowerValue(scope, offset);
  scope.blame(syntax);
  return history.at(bars);
}
