import type * as Checked from '@pyne/checker';
import { concatenate } from '../builtins/text-limit.ts';
import type { Builder } from '../ir/builder.ts';
import type { Expression, Statement } from '../ir/program.ts';
import { lowerTest, lowerValue } from './expressions.ts';
import type { Scope } from './scope.ts';
import { lowerEquality } from './values.ts';

const withFlags = (a: number, b: number) => a | b;
const withoutFlags = (a: number, b: number) => a & ~b;

function lowerComparison(b: Builder, node: Checked.Binary, left: Expression, right: Expression): Expression {
  const { operator } = node;
  const types = [node.left.type, node.right.type];
  if (operator === '==' || operator === '!=') return lowerEquality(b, left, right, types, operator === '==');
  const exact = types.every(({ kind }) => kind === 'int');
  const [low, high] = operator.startsWith('<') ? [left, right] : [right, left];
  if (operator.endsWith('=')) return b.compare(exact ? 'atMost' : 'roughlyAtMost', low, high);
  return b.compare(exact ? 'less' : 'clearlyLess', low, high);
}

/** Up to v5 the quotient of two constant ints is cut. */
function lowerDivision(scope: Scope, node: Checked.Binary, left: Expression, right: Expression): Expression {
  const quotient = scope.b.divide(left, right);
  const whole = scope.version <= 5 && node.type.kind === 'int' && node.qualifier === 'const';
  return whole ? scope.b.arithmetic('trunc', quotient) : quotient;
}

/** The most statements that are run needlessly to save a branch. */
const FEW = 2;

/** A read of a field, of an object that was tested for na before. */
const isHarmless = (statement: Statement) => statement.kind === 'assign' && statement.value.kind === 'property';

/** Lowers an operand that may be skipped. One that only reads a field or two is read either way. */
function lowerSkippable(scope: Scope, node: Checked.Expression, left: Expression): () => Expression {
  const { b } = scope;
  if (left.kind === 'constant' || node.kind !== 'binary') return () => lowerTest(scope, node);
  const statements: Statement[] = [];
  const value = b.within(statements, false, () => lowerTest(scope, node));
  const write = () => {
    for (const statement of statements.splice(0)) b.emit(statement);
    return value;
  };
  if (statements.length <= FEW && statements.every(isHarmless)) write();
  return write;
}

/** `and` and `or` skip their right operand from v6 on. Before that it always runs, and counts as false if it is na. */
function lowerLogical(scope: Scope, node: Checked.Binary, left: Expression, test: boolean): Expression {
  const { b } = scope;
  const strict = scope.version <= 5 ? lowerTest(scope, node.right) : undefined;
  const known = strict && !test ? b.select(strict, true, false) : strict;
  const right = known ? () => known : lowerSkippable(scope, node.right, left);
  return node.operator === 'and' ? b.either(left, right, () => false) : b.either(left, () => true, right);
}

/** The left operand comes lowered, which keeps a long chain's recursion shallow. */
export function lowerBinary(scope: Scope, node: Checked.Binary, left: Expression, test: boolean): Expression {
  const { b } = scope;
  if (node.operator === 'and' || node.operator === 'or') return lowerLogical(scope, node, left, test);
  const right = lowerValue(scope, node.right);
  switch (node.operator) {
    case '+':
      scope.blame(node.syntax);
      if (node.type.kind === 'string') return b.attempt('scalar', concatenate, left, right);
      return node.type.kind === 'choice' ? b.call('number', withFlags, left, right) : b.add(left, right);
    case '-':
      return node.type.kind === 'choice' ? b.call('number', withoutFlags, left, right) : b.subtract(left, right);
    case '*':
      return b.multiply(left, right);
    case '/':
      return lowerDivision(scope, node, left, right);
    case '%':
      return b.arithmetic('remainder', left, right);
    default: {
      if (test || scope.version >= 6 || left.form !== 'number') return lowerComparison(b, node, left, right);
      // Up to v5 a comparison with na gives a bool that is na.
      const [x, y] = [b.atom(left), b.atom(right)];
      return b.select(lowerComparison(b, node, x, y), true, b.select(b.and(b.present(x), b.present(y)), false, null));
    }
  }
}
