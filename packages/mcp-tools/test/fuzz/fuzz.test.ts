import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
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

test.each([
  ['scripts', scripts, SCRIPT_CHANGES, tryScript, 600, ['parse', 'compile', 'runtime', 'ran']],
  ['files of bars', TABLES, TABLE_CHANGES, tryTable, 3000, ['refused', 'read']],
])(
  'mutated %s give a result or a located error',
  { timeout: (seconds + 120) * 1000 },
  (_, texts, changes, trial, count, ends) => {
    const start = Date.now();
    const seen = new Set();
    for (let i = 0; i < count || Date.now() < start + seconds * 1000; i++) {
      const roll = dice(seconds ? start + i : i);
      const text = mutate(pick(roll, texts), changes, roll);
      try {
        seen.add(trial(text));
      } catch (cause) {
        throw new Error(`This text fails:\n${text}`, { cause });
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(ends));
  },
);
