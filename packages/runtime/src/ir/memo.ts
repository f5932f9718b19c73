import type { Builder } from './builder.ts';
import { isFixed } from './emitter.ts';
import type { Expression, Native } from './program.ts';

const SLOTS = 512;

const newTable = () => new Float64Array(SLOTS).fill(Number.NaN);

/**
 * Calls a costly function of numbers. Kernels and transforms work out the same weights in a loop on every bar, so
 * where the arguments follow from the loop's counter alone, each pass remembers its result.
 */
export function callRemembered(b: Builder, native: Native, given: readonly Expression[]): Expression {
  const { counter } = b;
  const varying = given.filter((value) => !isFixed(value));
  if (!counter || varying.length === 0 || !varying.every((value) => b.followsCounters(value)))
    return b.call('number', native, ...given);
  const operands = given.map((value) => b.atom(value));
  const table = () => b.atSetup(() => b.invoke('object', newTable, []));
  const slot = b.hold(b.arithmetic('mask', counter, SLOTS - 1));
  const keys = operands.filter((value) => !isFixed(value)).map((value) => [table(), value] as const);
  const results = table();
  const hit = keys
    .map(([key, value]) => b.compare('equal', b.element('number', key, slot), value))
    .reduce((all, each) => b.and(all, each));
  b.when(b.not(hit), () => {
    for (const [key, value] of keys) b.store(key, slot, value);
    b.store(results, slot, b.call('number', native, ...operands), { rare: true });
  });
  const result = b.element('number', results, slot);
  b.markFollowsCounters(result);
  return result;
}
