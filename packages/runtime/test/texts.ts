import { expect } from 'vitest';
import { rampBars } from './bars.ts';
import { indicator, runBoth } from './run.ts';

/** The text that a string expression gives on the first bar, after some statements. */
export function textOf(expression, before = '', options = {}) {
  const result = runBoth(indicator(`${before}\nlog.info(${expression})`), rampBars(1), options);
  expect(result.error).toBeUndefined();
  return result.logs[0].message;
}
