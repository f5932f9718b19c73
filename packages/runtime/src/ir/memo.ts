import type { Context } from '../run/context.ts';
import type { Builder } from './builder.ts';
import { isFixed } from './emitter.ts';
import { CONTEXT, type Expression, type Native } from './program.ts';

/** How many values of each counter, from 0 on, have a place in the table: for one counter, and for two. */
const SPANS = [1024, 64];

/** The most steps in a formula that is remembered. */
const MAX_PARTS = 100;

const newTable = ({ meter }: Context, length: number) => meter.allocate(length);

/** Works a value out again from the counters, so that its first working-out is needed only if the script uses it. */
function rework(b: Builder, value: Expression, done: Map<Expression, Expression>): Expression {
  if ('operands' in value) return { ...value, operands: value.operands.map((operand) => rework(b, operand, done)) };
  const formula = b.formulas.get(value);
  if (!formula) return value;
  if (!done.has(value)) done.set(value, b.atom(rework(b, formula, done)));
  return done.get(value) as Expression;
}

/** The counters that a value follows from, outermost first. There are none if it takes too long to work out again. */
function countersOf(b: Builder, value: Expression): Expression[] {
  const parts = new Set([value]);
  for (const part of parts) {
    if (parts.size > MAX_PARTS) return [];
    for (const inner of 'operands' in part ? part.operands : [b.formulas.get(part) ?? part]) parts.add(inner);
  }
  return [...b.counters].filter((counter) => parts.has(counter));
}

/**
 * Calls a costly function of numbers. A result that overflows is na. Kernels and transforms work out the same weights
 * in a loop on every bar, so where the arguments follow from loop counters alone, each pass remembers its result.
 */
export function callRemembered(b: Builder, native: Native, operands: readonly Expression[]): Expression {
  const call = b.call('number', native, ...operands);
  const counters = !isFixed(call) && b.followsCounters(call) ? countersOf(b, call) : [];
  const span = SPANS[counters.length - 1];
  if (!span) return b.arithmetic('finite', call);
  const table = b.atSetup(() => b.invoke('object', newTable, [CONTEXT, span ** counters.length]));
  const digit = (counter: Expression) => b.arithmetic('mask', counter, span - 1);
  const fits = counters.map((counter) => b.compare('equal', digit(counter), counter)).reduce((x, y) => b.and(x, y));
  const slot = counters.map(digit).reduce((outer, inner) => b.add(b.multiply(outer, span), inner));
  const known = b.either(
    fits,
    () => b.element('number', table, slot),
    () => 0,
  );
  // 0 stands for what is not known yet.
  const result = b.either(
    b.compare('less', 0, b.arithmetic('abs', known)),
    () => known,
    () => {
      const exact = b.variable('number', 'local', undefined, 'steady');
      b.assign(exact, rework(b, call, new Map()), { rare: true });
      const value = b.hold(b.arithmetic('finite', exact));
      b.when(fits, () => b.store(table, slot, value));
      return value;
    },
  );
  b.formulas.set(result, { kind: 'arithmetic', form: 'number', operator: 'finite', operands: [call], depth: 1 });
  return result;
}
