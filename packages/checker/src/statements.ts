import type * as Syntax from '@pyne/parser';
import { apparentQualifier } from './apparent.ts';
import { commonType, describeQualified, expectCondition, expectType } from './conversions.ts';
import { defineEnum, defineType } from './definitions.ts';
import { checkExpression, checkValue, single } from './expressions.ts';
import { defineFunction } from './functions.ts';
import { messages } from './messages.ts';
import { importLibrary } from './modules.ts';
import { checkBinary } from './operators.ts';
import { invalid, type Scope } from './scope.ts';
import type { Block, Declare, Expression, Statement, Variable } from './tree.ts';
import { resolveType } from './type-names.ts';
import {
  compareQualifiers,
  describeType,
  FLOAT,
  isReference,
  NA,
  type Qualifier,
  sameType,
  stronger,
  type Type,
  UNKNOWN,
  VOID,
} from './types.ts';

export function requireVersion(scope: Scope, at: Syntax.Span, what: string, since: Syntax.Version): void {
  if (scope.version < since) scope.report(at, messages.needsVersion, what, since, scope.version);
}

/** Makes a variable visible. `_` never is. */
export function declare(scope: Scope, variable: Variable): Variable {
  const { name, syntax } = variable;
  if (name === '_') return variable;
  const earlier = scope.variables.get(name);
  if (earlier && earlier !== variable) scope.report(syntax, messages.redeclared, name, variable.role === 'variable');
  else if (
    scope.version >= 5 &&
    variable.role === 'variable' &&
    scope.module.id === undefined &&
    scope.pass.usedBuiltins.has(name)
  ) {
    scope.report(syntax, messages.shadowsBuiltin, name);
  }
  if (!earlier) variable.hides = scope.lookup(name);
  scope.variables.set(name, variable);
  return variable;
}

/** The value that a statement gives when it ends a block. */
function resultOf(statement: Statement | undefined): { type: Type; qualifier: Qualifier } {
  switch (statement?.kind) {
    case 'declare':
    case 'assign':
      return statement.variable;
    case 'assignField':
      return statement.target;
    case 'evaluate':
    case 'unpack':
      return statement.value;
    default:
      return { type: statement?.kind === 'once' ? VOID : NA, qualifier: 'const' };
  }
}

export function checkBlock(scope: Scope, syntax: Syntax.Block, used: boolean): Block {
  scope.statements = syntax.body;
  const last = syntax.body.at(-1);
  const statements = syntax.body
    .map((statement) => checkStatement(scope, statement, used && statement === last))
    .filter((statement) => statement !== undefined);
  const result = statements.at(-1);
  const { type, qualifier } = resultOf(result);
  if (result?.kind === 'declare' || result?.kind === 'assign') scope.pass.read.add(result.variable);
  return { statements, type, qualifier };
}

export function checkStatement(scope: Scope, syntax: Syntax.Statement, used: boolean): Statement | undefined {
  switch (syntax.kind) {
    case 'VariableDeclaration':
      return checkDeclaration(scope, syntax);
    case 'TupleDeclaration':
      return checkUnpack(scope, syntax);
    case 'Assignment':
      return checkAssignment(scope, syntax);
    case 'ExpressionStatement':
      return { kind: 'evaluate', syntax, value: checkExpression(scope, syntax.expression, used) };
    case 'Once': {
      requireVersion(scope, syntax, '"once"', 6);
      const condition = syntax.condition && expectCondition(scope, checkValue(scope, syntax.condition));
      return { kind: 'once', syntax, condition, body: checkBlock(scope.block('series'), syntax.body, false) };
    }
    case 'Break':
    case 'Continue': {
      const kind = syntax.kind === 'Break' ? 'break' : 'continue';
      if (!scope.inLoop) scope.report(syntax, messages.outsideLoop, kind);
      return { kind, syntax };
    }
    case 'InvalidStatement':
      for (const name of syntax.declares)
        scope.variables.set(name.name, scope.variable(name, 'variable', UNKNOWN, 'const'));
      return { kind: 'evaluate', syntax, value: invalid(syntax) };
    default:
      checkDefinition(scope, syntax);
      return undefined;
  }
}

type Definition = Syntax.FunctionDeclaration | Syntax.TypeDeclaration | Syntax.EnumDeclaration | Syntax.Import;

function checkDefinition(scope: Scope, syntax: Definition): void {
  if (!scope.global) scope.report(syntax.kind === 'Import' ? syntax : syntax.name, messages.globalOnly, 'A definition');
  else if (syntax.kind === 'FunctionDeclaration') defineFunction(scope, syntax);
  else if (syntax.kind === 'TypeDeclaration') defineType(scope, syntax);
  else if (syntax.kind === 'EnumDeclaration') defineEnum(scope, syntax);
  else importLibrary(scope, syntax);
}

/** In v1 and v2 a declaration can read its own history, so its name is visible in its value. */
function predeclare(scope: Scope, { name }: Syntax.VariableDeclaration): Variable | undefined {
  if (scope.version > 2) return undefined;
  const earlier = scope.variables.get(name.name);
  if (earlier?.syntax === name) return earlier;
  if (scope.lookup(name.name) || scope.builtins.value(name.name)) return undefined;
  return declare(scope, scope.variable(name, 'variable', NA, 'series'));
}

/** Before v4 there are no type keywords, so a variable takes the widest type that it is ever given. */
function widen(scope: Scope, variable: Variable, type: Type): boolean {
  const wider = scope.version <= 3 ? commonType(variable.type, type, scope.version) : undefined;
  if (!wider || sameType(wider, variable.type)) return false;
  scope.pass.raise(variable, variable.qualifier, wider);
  return true;
}

function noteApparent({ version, pass }: Scope, variable: Variable, value: Expression, floor: Qualifier): void {
  if (version <= 5) pass.apparent.set(variable, stronger(floor, apparentQualifier(value, pass.apparent)));
}

function checkDeclaration(scope: Scope, syntax: Syntax.VariableDeclaration): Declare {
  const { name } = syntax.name;
  if (syntax.mode) requireVersion(scope, syntax, `"${syntax.mode}"`, 4);
  const early = predeclare(scope, syntax);
  const checked = checkExpression(scope, syntax.value);
  // Up to v4 a variable could be given the nothing that a call returns, as long as it was never used.
  const given = scope.version <= 4 && checked.type.kind === 'void' ? checked : single(scope, checked);
  let variable: Variable;
  if (early && scope.pass.read.has(early)) {
    variable = early;
    variable.mutable = true;
    widen(scope, variable, given.type);
  } else {
    if (early) scope.variables.delete(name);
    let type = syntax.type ? resolveType(scope, syntax.type) : given.type;
    if (type.kind === 'na' && scope.version >= 4) {
      const bare = given.kind === 'constant';
      if (bare) scope.report(syntax.name, messages.naNeedsType, name);
      type = bare ? UNKNOWN : FLOAT;
    }
    variable = declare(
      scope,
      scope.variable(syntax.name, 'variable', type, stronger(given.qualifier, syntax.qualifier ?? 'const')),
    );
  }
  if (syntax.exported && !(syntax.qualifier === 'const' && syntax.type)) {
    scope.report(syntax.name, messages.badExport, `"${name}" is exported, so it needs "const" and a type.`);
  }
  const limit = syntax.exported ? 'const' : syntax.qualifier;
  if (limit && compareQualifiers(given.qualifier, limit) > 0 && !isReference(given.type)) {
    scope.report(given.syntax, messages.tooVariable, `The value of "${name}"`, limit, describeQualified(given));
  }
  const value = variable.type.kind === 'na' ? given : expectType(scope, given, variable.type, `The value of "${name}"`);
  noteApparent(scope, variable, given, syntax.qualifier ?? 'const');
  variable.declaration = { kind: 'declare', syntax, variable, value };
  return variable.declaration;
}

function checkUnpack(scope: Scope, syntax: Syntax.TupleDeclaration): Statement {
  const value = checkExpression(scope, syntax.value);
  const types = value.type.kind === 'tuple' ? value.type.items : [];
  const literal = value.kind === 'tuple' && scope.version >= 5;
  if (literal || (types.length !== syntax.names.length && value.type.kind !== 'unknown')) {
    const got = literal ? 'a list in brackets' : describeType(value.type);
    scope.report(syntax.value, messages.tupleLength, syntax.names.length, got);
  }
  const variables = syntax.names.map((name, i) => {
    const type = types[i] ?? UNKNOWN;
    return declare(
      scope,
      scope.variable(name, 'variable', type.kind === 'na' ? FLOAT : type, stronger(value.qualifier, 'simple')),
    );
  });
  return { kind: 'unpack', syntax, variables, value };
}

function whyReadOnly(scope: Scope, target: Expression): string | undefined {
  if (target.kind === 'field' || target.kind === 'invalid') return undefined;
  if (target.kind !== 'read') return 'built in';
  const { variable } = target;
  if (variable.role === 'parameter') return 'a parameter. Copy it into a variable first';
  if (variable.role === 'counter') return 'set by its loop';
  if (variable.declaration?.syntax.qualifier === 'const' || variable.module !== scope.module) return 'a constant';
  return variable.global && scope.frame.inFunction ? 'a global variable, which a function can only read' : undefined;
}

function checkAssignment(scope: Scope, syntax: Syntax.Assignment): Statement {
  const named = syntax.target.kind === 'Identifier' ? scope.lookup(syntax.target.name) : undefined;
  const unread = named && syntax.operator === ':=' && !scope.pass.read.has(named);
  const target = checkValue(scope, syntax.target);
  if (unread) scope.pass.read.delete(named);
  const given = single(scope, checkExpression(scope, syntax.value));
  const operator = syntax.operator.slice(0, 1) as Syntax.ArithmeticOperator | ':';
  const result = operator === ':' ? given : checkBinary(scope, syntax, operator, target, given);
  const { name } = syntax.target.kind === 'Identifier' ? syntax.target : syntax.target.property;
  const reason = whyReadOnly(scope, target);
  if (reason) scope.report(syntax.target, messages.readOnly, name, reason);
  const typed = () => expectType(scope, result, target.type, `The new value of "${name}"`);
  if (target.kind === 'field') return { kind: 'assignField', syntax, target, value: typed() };
  if (target.kind !== 'read' || reason) return { kind: 'evaluate', syntax, value: invalid(syntax, [target, given]) };

  const { variable } = target;
  const declared = variable.declaration?.syntax;
  variable.mutable = true;
  noteApparent(
    scope,
    variable,
    result,
    stronger(scope.guardOf(variable), scope.pass.apparent.get(variable) ?? 'series'),
  );
  // What a `var` holds depends on the bars before.
  const qualifier = declared?.mode ? 'series' : stronger(result.qualifier, scope.guardOf(variable));
  if (declared?.qualifier && compareQualifiers(qualifier, declared.qualifier) > 0) {
    const got = describeQualified({ qualifier, type: result.type });
    scope.report(syntax.value, messages.tooVariable, `The new value of "${name}"`, declared.qualifier, got);
  } else scope.pass.raise(variable, qualifier);
  return { kind: 'assign', syntax, variable, value: widen(scope, variable, result.type) ? result : typed() };
}
