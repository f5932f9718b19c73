import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bridgePath } from '../src/index.ts';

const cwd = fileURLToPath(new URL('.', import.meta.url));

// What needs a client, and so everything in real YADE, is tested in yade-client.
test.each(readdirSync(cwd).filter((name) => /^test_.*\.py$/.test(name)))('%s', (file) => {
  const env = { ...process.env, PYTHONPATH: bridgePath };
  const { stderr, status } = spawnSync(process.env.PYTHON ?? 'python3', ['-B', '-m', 'unittest', file], {
    cwd,
    env,
    encoding: 'utf8',
  });
  expect(stderr).toMatch(/Ran [1-9]\d* tests?.*\s+OK/);
  expect(status).toBe(0);
});
