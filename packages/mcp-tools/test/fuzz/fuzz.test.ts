import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { randomCalls } from './calls.ts';
import { dice, mutate, pick, SCRIPT_CHANGES, TABLE_CHANGES } from './mutate.ts';
import { TABLES, tryScript, tryTable } from './trials.ts';

// PYNE_FUZZ_SECONDS makes each test run that long, from a new seed. PYNE_FUZZ_SCRIPTS names a folder of more scripts.
const seconds = Number(process.env.PYNE_FUZZ_SECONDS ?? 0);
const scripts = ['packages/runtime/test/cases', 'examples/pine', 'bench/scripts']
  .map((folder) => fileURLToPath(new URL(`../../../../${folder}`, import.meta.url)))
  .concat(process.env.PYNE_FUZZ_SCRIPTS ?? [])
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.pine'))
  .sort()
  .map((path) => readFileSync(path, 'utf8'));

const mutants = (texts, changes) => (roll) => mutate(pick(roll, texts), changes, roll);
const timeout = (seconds + 120) * 1000;

test.each([
  ['mutated scripts', mutants(scripts, SCRIPT_CHANGES), tryScript, 500, ['parse', 'compile', 'runtime', 'ran']],
  ['awkward arguments', randomCalls, tryScript, 500, ['runtime', 'ran']],
  ['mutated files of bars', mutants(TABLES, TABLE_CHANGES), tryTable, 2000, ['refused', 'read']],
])('%s give a result or a located error', { timeout }, (_, make, trial, count, ends) => {
  const start = Date.now();
  const seen = new Set();
  for (let i = 0; i < count || Date.now() < start + seconds * 1000; i++) {
    const text = make(dice(seconds ? start + i : i));
    try {
      seen.add(trial(text));
    } catch (cause) {
      throw new Error(`This text fails:\n${text}`, { cause });
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(ends));
});
