import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Runtime } from '../src/index.ts';

test('the examples of docs/library.md print what they say', () => {
  const page = readFileSync(new URL('../../../docs/library.md', import.meta.url), 'utf8');
  const code = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, block]) => block).join('');
  const printed = [];
  new Function('Runtime', 'console', code.replace(/^import .*/m, ''))(Runtime, {
    log: (value) => printed.push(String(value)),
  });
  expect(printed.length).toBeGreaterThan(5);
  expect(printed).toEqual([...code.matchAll(/^console\.log.*; \/\/ (.*)/gm)].map(([, output]) => output));
});
