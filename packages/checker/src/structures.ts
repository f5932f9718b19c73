import type * as Syntax from '@pyne/parser';
import { commonType, convert, expectCondition, expectType } from './conversions.ts';
import { checkValue } from './expressions.ts';
import { messages } from './messages.ts';
import type { Scope } from './scope.ts';
import { checkBlock, declare, requireVersion } from './statements.ts';
import type { Branching, Expression, Variable } from './tree.ts';
import { resolveType } from './type-names.ts';
import { describeType, FLOAT, INT, NA, type Qualifier, stronger, type Type, UNKNOWN, VOID } from './types.ts';

function checkTest(scope: Scope, syntax: Syntax.Expression, subject: Expression | undefined): Expression {
  const test = checkValue(scope, syntax);
  if (!subject) return expectCondition(scope, test);
  const type = commonType(subject.type, test.type, scope.version);
  return type ? convert(test, subject.type) : expectType(scope, test, subject.type, 'A case of this switch');
}

export function checkBranching(scope: Scope, syntax: Syntax.If | Syntax.Switch, used: boolean): Expression {
  if (syntax.kind === 'Switch') requireVersion(scope, syntax, '"switch"', 5);
  const subject = syntax.kind === 'Switch' && syntax.subject ? checkValue(scope, syntax.subject) : undefined;
  let guard: Qualifier = subject?.qualifier ?? 'const';
  let qualifier = guard;
  let type: Type = NA;
  const branches: Branching['branches'][number][] = [];
  for (const branch of syntax.branches) {
    const test = branch.test && checkTest(scope, branch.test, subject);
    guard = stronger(guard, test?.qualifier ?? 'const');
    const body = checkBlock(scope.block(guard), branch.body, used);
    branches.push({ test, body });
    qualifier = stronger(qualifier, stronger(guard, body.qualifier));
    // A v6 bool cannot be na, yet a branch may give na beside one: it then gives false.
    const common: Type | undefined = commonType(
      type,
      body.type,
      type.kind === 'na' || body.type.kind === 'na' ? 5 : scope.version,
    );
    if (!common && used) {
      const at = branch.body.body.at(-1) ?? branch;
      scope.report(at, messages.branchesDiffer, describeType(type), describeType(body.type));
    }
    type = common ?? (used ? UNKNOWN : VOID);
  }
  return { kind: 'branching', syntax, type, qualifier, subject, branches };
}

function declareCounter(scope: Scope, name: Syntax.Identifier, type: Type): Variable {
  return declare(scope, scope.variable(name, 'counter', type, 'series'));
}

export function checkFor(scope: Scope, syntax: Syntax.For, used: boolean): Expression {
  const bound = (value: Syntax.Expression) => expectType(scope, checkValue(scope, value), FLOAT, 'A bound of a loop');
  const [from, to, step] = [bound(syntax.from), bound(syntax.to), syntax.step && bound(syntax.step)];
  const fractional = from.type.kind === 'float' || step?.type.kind === 'float';
  const inner = scope.block('series', true);
  const type = syntax.counterType ? resolveType(scope, syntax.counterType) : fractional ? FLOAT : INT;
  const counter = declareCounter(inner, syntax.counter, type);
  const body = checkBlock(inner.block('series'), syntax.body, used);
  return { kind: 'for', syntax, type: body.type, qualifier: 'series', counter, from, to, step, body };
}

function keyAndItem(scope: Scope, syntax: Syntax.ForIn, type: Type): readonly [Type, Type] {
  if (type.kind === 'array') return [INT, type.element];
  if (type.kind === 'matrix') return [INT, { kind: 'array', element: type.element }];
  if (type.kind === 'map' && syntax.key) return [type.key, type.value];
  if (type.kind !== 'unknown') {
    const wanted = 'an array, a matrix or, with [key, value], a map';
    scope.report(syntax.collection, messages.mismatch, 'What follows "in"', wanted, describeType(type));
  }
  return [UNKNOWN, UNKNOWN];
}

export function checkForIn(scope: Scope, syntax: Syntax.ForIn, used: boolean): Expression {
  requireVersion(scope, syntax, '"for ... in"', 5);
  const collection = checkValue(scope, syntax.collection);
  const [keyType, itemType] = keyAndItem(scope, syntax, collection.type);
  const inner = scope.block('series', true);
  const key = syntax.key && declareCounter(inner, syntax.key, keyType);
  const item = declareCounter(inner, syntax.item, itemType);
  const body = checkBlock(inner.block('series'), syntax.body, used);
  return { kind: 'forIn', syntax, type: body.type, qualifier: 'series', key, item, collection, body };
}

export function checkWhile(scope: Scope, syntax: Syntax.While, used: boolean): Expression {
  requireVersion(scope, syntax, '"while"', 5);
  const condition = expectCondition(scope, checkValue(scope, syntax.condition));
  const body = checkBlock(scope.block('series', true), syntax.body, used);
  return { kind: 'while', syntax, type: body.type, qualifier: 'series', condition, body };
}
