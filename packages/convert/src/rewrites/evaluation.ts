import {
  type CheckedNode,
  constantOf,
  type Expression,
  hasEffects,
  isStateful,
  type Variable,
  walk,
} from '@pyne/checker';
import { type Code, call } from '../code.ts';
import type { Rewrite, Step } from '../step.ts';

/** `and` or `or` with both sides computed. */
export const strictly = (step: Step, left: Code, operator: 'and' | 'or', right: Code): Code =>
  step.callHelper(
    operator === 'and' ? 'both' : 'either',
    `(a, b) => a ${operator} b // Computes both sides, as "${operator}" did before v6.`,
    left,
    right,
  );

/** `?:` with both values computed. */
export const pick = (step: Step, test: Code, a: Code, b: Code): Code =>
  step.callHelper('pick', '(test, a, b) => test ? a : b // Computes both values on every call.', test, a, b);

/** `[]` on the history of the calls in one place. */
export const past = (step: Step, value: Code, bars: Code): Code =>
  step.callHelper('past', '(value, bars) => value[bars]', value, bars);

/** v6 skips the right side of `and` and `or` where the left decides. */
export const keepStrictness: Rewrite = (step) => {
  for (const site of step.sites.of('binary')) {
    const { operator, left, right, syntax } = site.node;
    if ((operator !== 'and' && operator !== 'or') || !isStateful(right)) continue;
    if (step.canHoist(site)) step.hoist(right, 'condition');
    else step.out.change(syntax, 'strict', () => strictly(step, step.code(left), operator, step.code(right)));
  }
};

/** The value of constant arithmetic, where it is plain to see. */
function numberOf(value: Expression): number {
  const known = constantOf(value);
  if (typeof known === 'number') return known;
  if (value.kind === 'read' && !value.variable.mutable && value.variable.declaration)
    return numberOf(value.variable.declaration.value);
  if (value.kind !== 'binary') return Number.NaN;
  const [a, b] = [numberOf(value.left), numberOf(value.right)];
  const results: Record<string, number> = { '+': a + b, '-': a - b, '*': a * b, '/': a / b };
  return results[value.operator] ?? Number.NaN;
}

const isCut = (node: CheckedNode) => node.kind === 'binary' && node.type.kind === 'int' && node.qualifier === 'const';

/** Up to v5 the quotient of two constant ints lost its fraction. */
export const keepWholeDivision: Rewrite = (step) => {
  for (const { node } of step.sites.of('binary')) {
    const { operator, syntax } = node;
    if (operator !== '/' || !isCut(node) || Number.isInteger(numberOf(node))) continue;
    if (
      syntax.kind === 'Binary' &&
      step.sites.at(syntax).every((site) => site.node.kind !== 'binary' || isCut(site.node))
    ) {
      step.out.change(syntax, 'cut', (inner) => call('int', inner()));
    } else {
      step.note(
        syntax,
        'inexact',
        'This division lost its fraction only where both sides were constant ints. In v6 it never does.',
      );
    }
  }
};

/** v6 reads the end of a `for` again before each pass. */
export const fixLoopEnds: Rewrite = (step) => {
  for (const { node } of step.sites.of('for')) {
    if (node.to.qualifier !== 'series') continue;
    const assigned = new Set<Variable>();
    for (const statement of node.body.statements)
      walk(statement, (part) => part.kind === 'assign' && assigned.add(part.variable));
    const changes = node.body.statements.some(hasEffects);
    let moves = isStateful(node.to);
    walk(node.to, (part) => {
      moves ||=
        part.kind === 'read'
          ? assigned.has(part.variable)
          : changes &&
            (part.kind === 'field' || (part.kind === 'builtinCall' && !part.builtin.key.startsWith('math.')));
    });
    if (moves) step.hoist(node.to, 'last');
  }
};

/** v6 has no `[]` on a field or a literal. */
export const moveHistory: Rewrite = (step) => {
  for (const site of step.sites.of('history')) {
    const { series, offset, syntax } = site.node;
    if (series.kind !== 'field' && series.kind !== 'constant') continue;
    if (step.canHoist(site)) step.hoist(series, series.kind === 'field' ? `${series.field.name}Series` : 'constant');
    else step.out.change(syntax, 'past', () => past(step, step.code(series), step.code(offset)));
  }
};

/** What v6 does differently, with no way to write the old behaviour. */
export const reportNestedRequests: Rewrite = (step) => {
  for (const { node } of step.sites.calls('request.security', 'request.security_lower_tf')) {
    const expression = node.arguments.get('expression');
    const nested = (part: CheckedNode) => part.kind === 'builtinCall' && part.builtin.key.startsWith('request.');
    if (
      expression &&
      constantOf(step.module.declaration?.arguments.get('dynamic_requests')) !== true &&
      step.sites.flowsFrom(expression, nested)
    ) {
      step.note(
        node.syntax,
        'advice',
        'This request depends on another, which v6 runs in the context of this one. Compare the results on TradingView.',
      );
    }
  }
};
