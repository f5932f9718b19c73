import { setTimeout } from 'node:timers/promises';

/** Lets V8 finish optimising earlier code in the background, which would otherwise count against what is timed next. */
export const settle = (ms: number): Promise<void> => setTimeout(ms);

/** Milliseconds for one call. */
export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The times of at least three calls, and of as many more as fit in the budget. */
export async function repeat(work: () => unknown, budgetMs = 1000): Promise<number[]> {
  const times: number[] = [];
  for (const end = performance.now() + budgetMs; times.length < 3 || performance.now() < end; )
    times.push(await timeOf(work));
  return times;
}

export const best = async (work: () => unknown, budgetMs?: number): Promise<number> =>
  Math.min(...(await repeat(work, budgetMs)));

export const quantile = (values: readonly number[], share = 0.5): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;

/** Prints rows with three significant digits. */
export function report(title: string, rows: Readonly<Record<string, Readonly<Record<string, number>>>>): void {
  const rounded = (row: Readonly<Record<string, number>>) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toPrecision(3))]));
  console.log(`\n${title}`);
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, rounded(row)])));
}
