import type * as Checked from '@pyne/checker';
import type { Values } from '../ir/builder.ts';
import { isFixed } from '../ir/emitter.ts';
import type { History } from '../ir/history.ts';
import type { Expression, Statement } from '../ir/program.ts';
import { builtinHistory } from './calls.ts';
import { lowerTest, lowerValue, lowerValues } from './expressions.ts';
import { assignField, keepAcrossTicks } from './objects.ts';
import type { Binding, Scope } from './scope.ts';
import { convertValues, itemTypes } from './values.ts';

/** The binding of a variable. A library's constants, and what v1 and v2 read ahead of its declaration, get one here. */
export function bindingOf(scope: Scope, variable: Checked.Variable): Binding {
  const { module, declaration } = variable;
  if (!scope.find(variable) && module.id !== undefined && declaration) {
    scope.b.atBarStart(() => lowerDeclaration(scope.enter(module), declaration));
  }
  return scope.find(variable) ?? scope.bind(variable, 'state');
}

/** The history that a copy of this value would have, where that exists already. */
export function sharedHistory(scope: Scope, node: Checked.Expression): History | undefined {
  if (!scope.b.everyBar) return undefined;
  if (node.kind === 'builtin') return builtinHistory(scope, node);
  const binding = node.kind === 'read' ? bindingOf(scope, node.variable) : undefined;
  return binding?.regular ? binding.history : undefined;
}

/** Gives a variable its first value. */
export function initialise(scope: Scope, declared: Checked.Variable, given: Expression, history?: History): Expression {
  const { b } = scope;
  const binding = scope.find(declared) ?? scope.bind(declared);
  const value = declared.mutable ? given : b.hold(given);
  // With no later assignment, this one is needed only for history.
  b.assign(binding.variable, value);
  if (!declared.mutable) Object.assign(binding, { value, regular: b.everyBar }, history && { history });
  return binding.value;
}

function lowerPersistent(scope: Scope, { variable: declared, value: node, syntax }: Checked.Declare): Expression {
  const { b } = scope;
  const lifetime = syntax.mode === 'varip' ? 'intrabar' : 'state';
  const binding = scope.bind(declared, lifetime);
  const statements: Statement[] = [];
  const value = b.within(statements, false, () => lowerValue(scope, node));
  const known = statements.length === 0 && isFixed(value);
  if (known && !declared.mutable) binding.value = value;
  if (b.exists(value) && !declared.mutable) b.made(binding.variable);
  if (known && b.everyBar) b.atSetup(() => b.assign(binding.variable, value));
  else {
    b.firstTime(lifetime, () => {
      for (const statement of statements) b.emit(statement);
      b.assign(binding.variable, value);
      if (lifetime === 'intrabar') keepAcrossTicks(b, binding.variable, declared.type);
    });
  }
  return binding.value;
}

function lowerDeclaration(scope: Scope, statement: Checked.Declare): Expression {
  const { variable, value, syntax } = statement;
  scope.declaring = variable.name;
  const result = syntax.mode
    ? lowerPersistent(scope, statement)
    : initialise(scope, variable, lowerValue(scope, value), sharedHistory(scope, value));
  scope.declaring = undefined;
  return result;
}

/** Lowers a statement, and returns what it gives when it ends a block. */
export function lowerStatement(scope: Scope, statement: Checked.Statement): Values {
  const { b } = scope;
  scope.blame(statement.syntax);
  switch (statement.kind) {
    case 'declare':
      return [lowerDeclaration(scope, statement)];
    case 'unpack': {
      const { variables, value } = statement;
      const wanted: Checked.Type = { kind: 'tuple', items: variables.map(({ type }) => type) };
      const values = convertValues(b, lowerValues(scope, value), value.type, wanted, scope.version);
      return variables.flatMap((variable, i) => (values[i] ? initialise(scope, variable, values[i]) : []));
    }
    case 'assign': {
      const { variable } = bindingOf(scope, statement.variable);
      b.assign(variable, lowerValue(scope, statement.value));
      if (variable.lifetime === 'intrabar') keepAcrossTicks(b, variable, statement.variable.type);
      return [variable];
    }
    case 'assignField':
      return [assignField(scope, statement)];
    case 'evaluate':
      return lowerValues(scope, statement.value).slice(0, itemTypes(statement.value.type).length);
    case 'once': {
      const pending = b.variable('scalar', 'state', true);
      const run = () => {
        b.assign(pending, false);
        lowerBlock(scope, statement.body);
      };
      b.when(pending, () => (statement.condition ? b.when(lowerTest(scope, statement.condition), run) : run()));
      return [];
    }
    case 'break':
    case 'continue':
      scope.loop?.[statement.kind]();
      return [];
  }
}

/** Lowers a block, and returns its values as those of `type`. */
export function lowerBlock(scope: Scope, block: Checked.Block, type = block.type): Values {
  let values: Values = [];
  for (const statement of block.statements) values = lowerStatement(scope, statement);
  return convertValues(scope.b, values, block.type, type, scope.version);
}
