import type * as Syntax from '@pyne/parser';
import { checkCall } from './calls.ts';
import { commonType, convert, expectCondition, expectType } from './conversions.ts';
import { BLOCK_DEPTH, MAX_DEPTH } from './limits.ts';
import { messages } from './messages.ts';
import { checkIdentifier, checkMember } from './names.ts';
import { checkBinary, checkUnary } from './operators.ts';
import { invalid, type Scope } from './scope.ts';
import { checkBranching, checkFor, checkForIn, checkWhile } from './structures.ts';
import type { Expression } from './tree.ts';
import { BOOL, COLOR, describeType, FLOAT, INT, STRING, strongest, type Type } from './types.ts';

/** Checks an expression of any type. Where its value is not `used`, the branches of a structure may differ. */
export function checkExpression(scope: Scope, syntax: Syntax.Expression, used = true): Expression {
  const { frame, pass } = scope;
  const levels = syntax.kind === 'Binary' || syntax.kind === 'Conditional' ? 1 : BLOCK_DEPTH;
  if (pass.depth > MAX_DEPTH) return tooDeep(scope, syntax);
  pass.depth += levels;
  frame.depth += levels;
  frame.deepest = Math.max(frame.deepest, frame.depth);
  let result: Expression;
  // Chains of operators recurse through here alone, which keeps the longest of them within the stack.
  if (syntax.kind === 'Binary') {
    const left = single(scope, checkExpression(scope, syntax.left));
    result = checkBinary(scope, syntax, syntax.operator, left, checkValue(scope, syntax.right));
  } else if (syntax.kind === 'Conditional') {
    const [condition, whenTrue] = [checkValue(scope, syntax.condition), checkExpression(scope, syntax.whenTrue)];
    result = checkConditional(scope, syntax, condition, whenTrue, checkExpression(scope, syntax.whenFalse));
  } else result = checkOperand(scope, syntax, used);
  pass.depth -= levels;
  frame.depth -= levels;
  return result;
}

export function tooDeep(scope: Scope, syntax: Syntax.Node): Expression {
  scope.report(syntax, messages.tooLarge, `nests more than ${MAX_DEPTH.toLocaleString('en-US')} levels deep`);
  return invalid(syntax);
}

/** Reports a tuple, or no value at all, where one value is needed. */
export function single(scope: Scope, value: Expression): Expression {
  if (value.type.kind !== 'void' && value.type.kind !== 'tuple') return value;
  scope.report(value.syntax, value.type.kind === 'void' ? messages.noValue : messages.misplacedTuple);
  return invalid(value.syntax, [value]);
}

/** Checks an expression that must give exactly one value. */
export const checkValue = (scope: Scope, syntax: Syntax.Expression): Expression =>
  single(scope, checkExpression(scope, syntax));

const literal = (syntax: Syntax.Node & { value: number | string | boolean }, type: Type): Expression => ({
  kind: 'constant',
  syntax,
  type,
  qualifier: 'const',
  value: syntax.value,
});

function checkOperand(
  scope: Scope,
  syntax: Exclude<Syntax.Expression, Syntax.Binary | Syntax.Conditional>,
  used: boolean,
): Expression {
  switch (syntax.kind) {
    case 'NumberLiteral':
      return literal(syntax, syntax.type === 'int' ? INT : FLOAT);
    case 'StringLiteral':
      return literal(syntax, STRING);
    case 'BoolLiteral':
      return literal(syntax, BOOL);
    case 'ColorLiteral':
      return literal(syntax, COLOR);
    case 'Identifier':
      return checkIdentifier(scope, syntax);
    case 'Member':
      return checkMember(scope, syntax);
    case 'Call':
      return checkCall(scope, syntax);
    case 'History':
      return checkHistory(scope, syntax);
    case 'Unary':
      return checkUnary(scope, syntax, checkValue(scope, syntax.operand));
    case 'Parenthesized':
      return checkExpression(scope, syntax.expression);
    case 'Tuple': {
      const items = syntax.items.map((item) => checkValue(scope, item));
      const type: Type = { kind: 'tuple', items: items.map((item) => item.type) };
      return { kind: 'tuple', syntax, type, qualifier: strongest(items), items };
    }
    case 'If':
    case 'Switch':
      return checkBranching(scope, syntax, used);
    case 'For':
      return checkFor(scope, syntax, used);
    case 'ForIn':
      return checkForIn(scope, syntax, used);
    case 'While':
      return checkWhile(scope, syntax, used);
  }
}

function checkHistory(scope: Scope, syntax: Syntax.History): Expression {
  const series = checkValue(scope, syntax.series);
  const offset = expectType(scope, checkValue(scope, syntax.offset), FLOAT, 'The offset in []');
  const bare = syntax.series.kind !== 'Parenthesized';
  if (scope.version >= 6 && bare && (series.kind === 'constant' || series.kind === 'field')) {
    scope.report(syntax, messages.noHistory, series.kind === 'field');
  }
  return { kind: 'history', syntax, type: series.type, qualifier: 'series', series, offset };
}

function checkConditional(
  scope: Scope,
  syntax: Syntax.Conditional,
  test: Expression,
  a: Expression,
  b: Expression,
): Expression {
  const condition = expectCondition(scope, test);
  const type = commonType(a.type, b.type, scope.version);
  if (!type) scope.report(syntax, messages.branchesDiffer, describeType(a.type), describeType(b.type));
  else if (type.kind === 'tuple') scope.report(syntax, messages.misplacedTuple);
  else {
    const qualifier = strongest([condition, a, b]);
    return {
      kind: 'conditional',
      syntax,
      type,
      qualifier,
      condition,
      whenTrue: convert(a, type),
      whenFalse: convert(b, type),
    };
  }
  return invalid(syntax, [condition, a, b]);
}
