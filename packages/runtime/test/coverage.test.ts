import { builtinsFor } from '@pyne/checker';
import { expect, test } from 'vitest';
import { functionNamed, variableNamed } from '../src/builtins/index.ts';

test.each([1, 2, 3, 4, 5, 6])('every function and variable of v%i has an implementation', (version) => {
  const declared = builtinsFor(version)
    .all()
    .filter(({ kind }) => kind !== 'constant');
  const missing = declared.filter(({ kind, key }) => !(kind === 'function' ? functionNamed : variableNamed)(key));
  expect(declared.length).toBeGreaterThan(100);
  expect(missing.map(({ name }) => name)).toEqual([]);
});
