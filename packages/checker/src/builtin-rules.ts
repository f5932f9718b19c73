import { messages } from './messages.ts';
import type { Scope } from './scope.ts';
import type { BuiltinCall, Expression } from './tree.ts';
import { checkCollection } from './type-names.ts';
import { BOOL, COLOR, FLOAT, INT, STRING, type Type } from './types.ts';
import { walk } from './walk.ts';

const DECLARATIONS = new Set(['indicator', 'strategy', 'library']);
const NEED_NA = new Set(['na', 'nz', 'fixnan']);

const INPUT_TYPES = new Map<unknown, Type>([
  ['integer', INT],
  ['time', INT],
  ['float', FLOAT],
  ['price', FLOAT],
  ['source', FLOAT],
  ['bool', BOOL],
  ['color', COLOR],
  ...['string', 'symbol', 'resolution', 'session'].map((name) => [name, STRING] as const),
]);

/** Up to v4 the `type` argument decides what `input` gives; without it, a fractional bound or step makes a float. */
function inputType(call: BuiltinCall): Type {
  const named = call.arguments.get('type');
  const type = named?.kind === 'constant' ? INPUT_TYPES.get(named.value) : undefined;
  const fractional = ['minval', 'maxval', 'step'].some((key) => call.arguments.get(key)?.type.kind === 'float');
  return type ?? (call.type.kind === 'int' && fractional ? FLOAT : call.type);
}

const NOT_IN_REQUESTS = /^(strategy\.|(line|label|box|table|linefill|polyline)\.new$)/;

function checkRequested(scope: Scope, expression: Expression): void {
  walk(expression, (node) => {
    if (
      node.kind === 'read' &&
      node.variable.role === 'counter' &&
      scope.lookup(node.variable.name) === node.variable
    ) {
      scope.report(expression.syntax, messages.notInRequest, `the loop variable "${node.variable.name}"`);
    } else if ((node.kind === 'builtinCall' || node.kind === 'builtin') && NOT_IN_REQUESTS.test(node.builtin.key)) {
      scope.report(expression.syntax, messages.notInRequest, node.builtin.name);
    }
  });
}

/** Whether a call of `strategy.exit` says where to exit. Up to v4 one that does not is allowed, and does nothing. */
export const hasExitLevel = (call: BuiltinCall): boolean =>
  ['profit', 'limit', 'loss', 'stop', 'trail_price', 'trail_points'].some((key) => call.arguments.has(key));

/** What a signature cannot say about a call of a built-in. */
export function applyBuiltinRules(scope: Scope, call: BuiltinCall): BuiltinCall {
  const { builtin, syntax, type } = call;
  const { key } = builtin;
  if (builtin.globalOnly && !scope.global) scope.report(syntax.callee, messages.globalOnly, `${builtin.name}()`);
  if (DECLARATIONS.has(key)) {
    if (scope.module.declaration) scope.report(syntax.callee, messages.secondDeclaration);
    scope.module.declaration ??= call;
  }
  const [first] = call.arguments.values();
  if (scope.version >= 6 && NEED_NA.has(key) && first?.type.kind === 'bool') {
    scope.report(first.syntax, messages.mismatch, `The argument of ${key}()`, 'of a type that can be na', 'bool');
  }
  if (key === 'array.from' && call.rest.length === 0) scope.report(syntax, messages.missingArgument, key, 'values');
  if (key === 'strategy.exit' && scope.version >= 5 && !hasExitLevel(call)) {
    scope.report(syntax.callee, messages.exitNeedsLevel);
  }
  if (key === 'input') return { ...call, type: inputType(call) };
  const requested = key.startsWith('request.') ? call.arguments.get('expression') : undefined;
  if (requested) checkRequested(scope, requested);
  if (type.kind === 'array' && type.element.kind === 'tuple') {
    const items = type.element.items.map((element): Type => ({ kind: 'array', element }));
    return { ...call, type: { kind: 'tuple', items } };
  }
  checkCollection(scope, type, syntax);
  return call;
}
