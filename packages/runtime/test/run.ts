import { expect } from 'vitest';
import { Runtime } from '../src/index.ts';
import { rampBars } from './bars.ts';

export const MODES = ['interpret', 'compile'];

export const indicator = (body, version = 6) =>
  `//@version=${version}\n${version >= 5 ? 'indicator' : 'study'}("Test")\n${body}`;

/** Runs a script on both engines, checks that they agree to the bit, and returns the outcome. */
export function runBoth(source, bars = rampBars(60), options = {}) {
  const [interpreted, compiled] = MODES.map((mode) => Runtime.run(source, bars, { ...options, mode }));
  expect({ ...compiled, mode: '' }).toEqual({ ...interpreted, mode: '' });
  return compiled;
}

/** The plots of a script that must run, as plain arrays. */
export function plotsOf(source, bars, options) {
  const result = runBoth(source, bars, options);
  expect(result.error).toBeUndefined();
  return Object.fromEntries(Object.entries(result.series).map(([title, values]) => [title, [...values]]));
}

/** Compares numbers within a relative and absolute 1e-9, with NaN for na. */
export function expectClose(got, want, label = '') {
  const near = (a, b) => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(b));
  expect(
    got.map((value, i) => (near(value, want[i]) ? want[i] : value)),
    label,
  ).toEqual(want);
}
