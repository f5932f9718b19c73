import type * as Syntax from '@pyne/parser';
import { asNumber, commonType, convert, expectCondition } from './conversions.ts';
import { messages } from './messages.ts';
import { invalid, type Scope } from './scope.ts';
import type { Expression } from './tree.ts';
import { BOOL, describeType, FLOAT, INT, STRING, stronger, type Type, UNKNOWN } from './types.ts';

type Operands = readonly [left: Expression, right: Expression, result: Type];

/** Families of constants that combine with `+` and `-`. */
const FLAGS = new Set(['display', 'text_format']);

function numericType(a: Type, b: Type): Type {
  if (a.kind === 'unknown' || b.kind === 'unknown') return UNKNOWN;
  return a.kind === 'float' || b.kind === 'float' || (a.kind === 'na' && b.kind === 'na') ? FLOAT : INT;
}

function numeric(scope: Scope, left: Expression, right: Expression, result?: Type): Operands | undefined {
  const [a, b] = [asNumber(left, scope.version), asNumber(right, scope.version)];
  if (!a || !b) return undefined;
  const type = numericType(a.type, b.type);
  return [convert(a, type), convert(b, type), result ?? type];
}

function operands(
  scope: Scope,
  operator: Syntax.BinaryOperator,
  left: Expression,
  right: Expression,
): Operands | undefined {
  const common = commonType(left.type, right.type, scope.version);
  const alike = (result: Type): Operands | undefined =>
    common && [convert(left, common), convert(right, common), result];
  switch (operator) {
    case 'and':
    case 'or':
      return [expectCondition(scope, left), expectCondition(scope, right), BOOL];
    case '==':
    case '!=':
      return alike(BOOL);
    case '<':
    case '<=':
    case '>':
    case '>=':
      return numeric(scope, left, right, BOOL);
    case '+':
    case '-':
      if (common?.kind === 'unknown' || (common?.kind === 'choice' && FLAGS.has(common.name))) return alike(common);
      return operator === '+' && common?.kind === 'string' ? alike(STRING) : numeric(scope, left, right);
    default:
      return numeric(scope, left, right);
  }
}

const isNaLiteral = (value: Expression): boolean => value.kind === 'constant' && value.value === null;

export function checkBinary(
  scope: Scope,
  syntax: Syntax.Binary | Syntax.Assignment,
  operator: Syntax.BinaryOperator,
  a: Expression,
  b: Expression,
): Expression {
  if (scope.version >= 6 && (operator === '==' || operator === '!=') && (isNaLiteral(a) || isNaLiteral(b))) {
    scope.report(syntax, messages.comparedWithNa);
    return invalid(syntax, [a, b]);
  }
  const typed = operands(scope, operator, a, b);
  if (!typed) {
    scope.report(syntax, messages.badOperands, operator, describeType(a.type), describeType(b.type));
    return invalid(syntax, [a, b]);
  }
  const [left, right, type] = typed;
  return { kind: 'binary', syntax, type, qualifier: stronger(a.qualifier, b.qualifier), operator, left, right };
}

export function checkUnary(scope: Scope, syntax: Syntax.Unary, value: Expression): Expression {
  const { operator } = syntax;
  const number = operator === 'not' ? undefined : asNumber(value, scope.version);
  const type = number ? numericType(number.type, number.type) : BOOL;
  const operand = operator === 'not' ? expectCondition(scope, value) : number && convert(number, type);
  if (operand) return { kind: 'unary', syntax, type, qualifier: value.qualifier, operator, operand };
  scope.report(syntax, messages.badOperands, operator, describeType(value.type));
  return invalid(syntax, [value]);
}
