import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectClose, plotsOf, runBoth } from './run.ts';

// Each case runs on `rampBars(60)`, and states the first values of its plots or the error that stops it:
//   // expect: <plot title> = [1, 2.5, na]
//   // expect-error: line 4 some words of the message
const folder = new URL('cases/', import.meta.url);

test.each(readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.pine')))('%s', (name) => {
  const source = readFileSync(new URL(name, folder), 'utf8');
  const [, line, words] = /^\/\/ expect-error: line (\d+) ?(.*)/m.exec(source) ?? [];
  if (line) {
    expect(runBoth(source)).toMatchObject({ ok: false, line: Number(line), error: expect.stringContaining(words) });
    return;
  }
  const plots = plotsOf(source);
  const expectations = [...source.matchAll(/^\/\/ expect: (.+?) = \[(.*)\]/gm)];
  expect(expectations).not.toEqual([]);
  for (const [, title, list] of expectations) {
    const want = list.split(',').map(Number);
    expectClose(plots[title]?.slice(0, want.length) ?? [], want, title);
  }
});
