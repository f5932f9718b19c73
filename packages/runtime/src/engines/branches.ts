import type { Expression, If, Variable } from '../ir/program.ts';

/*
 * A processor cannot guess how two prices compare, and each wrong guess costs as much as fifty instructions. These find
 * the branches that generated code can do without.
 */

export const smallInteger = (value: Expression): number | undefined =>
  value.kind === 'constant' && Object.is(value.value, (Number(value.value) << 16) >> 16)
    ? Number(value.value)
    : undefined;

const is = (value: Expression | undefined, flag: boolean) => value?.kind === 'constant' && value.value === flag;

const isCheap = (value: Expression): boolean =>
  !('operands' in value) || (value.kind === 'arithmetic' && value.depth <= 2 && value.operands.every(isCheap));

/** Whether it is a cheap comparison of floats, or several that are joined by `and` and `or`. */
export function isErratic(test: Expression | undefined): boolean {
  if (test?.kind === 'compare')
    return (test.operator === 'clearlyLess' || test.operator === 'roughlyAtMost') && test.operands.every(isCheap);
  if (test?.kind !== 'select') return false;
  const [condition, yes, no] = test.operands;
  return isErratic(condition) && (is(no, false) ? isErratic(yes) : is(yes, true) && isErratic(no));
}

/** What an `if` that only counts adds to which variable. */
export function countingOf({ condition, body, otherwise }: If): { target: Variable; step: number } | undefined {
  const [only] = body;
  if (only?.kind !== 'assign' || body.length + otherwise.length > 1 || !isErratic(condition)) return undefined;
  const { target, value } = only;
  if (!target || value.kind !== 'arithmetic' || (value.operator !== 'add' && value.operator !== 'subtract'))
    return undefined;
  const step = value.operands[0] === target && value.operands[1] && smallInteger(value.operands[1]);
  return step ? { target, step: value.operator === 'add' ? step : -step } : undefined;
}
