import { existsSync } from 'node:fs';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { install, tarballOf } from './workspace.ts';

const PROGRAM = `
import { check } from '@pyne/checker';
import { convert } from '@pyne/convert';
import { lint } from '@pyne/lint';
import { parse } from '@pyne/parser';
import { Runtime } from '@pyne/runtime';

const old = '//@version=4\\nstudy("Mean")\\nspare = 1\\nplot(sma(close, 2), "mean")\\n';
const { source } = convert(old, { to: 6 });
const bars = Array.from({ length: 5000 }, (_, i) => ({ time: i * 60_000, open: i, high: i, low: i, close: i }));
const run = (mode) => {
  const result = Runtime.run(source, bars, { mode });
  return result.ok ? result.mode + ' ' + result.series.mean.at(-1) : result.error;
};
document.title = JSON.stringify({
  syntax: parse('x = (1').diagnostics.length,
  names: check(old.replace('close', 'closs')).diagnostics.length,
  rules: lint(source).map(({ rule }) => rule),
  converted: source.includes('ta.sma(close, 2)'),
  runs: ['interpret', 'compile', 'auto'].map(run),
});`;

test('the libraries without I/O bundle for a browser and run there, with eval and without', async () => {
  const scratch = inject('scratch');
  const names = ['parser', 'checker', 'lint', 'convert', 'runtime'];
  const resolveDir = await install(scratch, ...names.map((name) => tarballOf(scratch, name)));
  const { outputFiles } = await build({ stdin: { contents: PROGRAM, resolveDir }, bundle: true, write: false });

  const executablePath = ['/usr/bin/chromium', '/usr/bin/google-chrome'].find((path) => existsSync(path));
  const browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] });
  onTestFinished(() => browser.close());
  const under = async (policy) => {
    const page = await browser.newPage();
    await page.route('**/main.js', (route) =>
      route.fulfill({ body: outputFiles[0].text, contentType: 'text/javascript; charset=utf-8' }),
    );
    await page.route('**/', (route) =>
      route.fulfill({
        body: '<script src="main.js"></script>',
        headers: { 'content-type': 'text/html', 'content-security-policy': policy },
      }),
    );
    await page.goto('http://pyne.test/');
    return JSON.parse(await page.title());
  };

  const common = { syntax: 1, names: 1, rules: ['unused-variable'], converted: true };
  expect(await under("script-src 'self' 'unsafe-eval'")).toEqual({
    ...common,
    runs: ['interpret 4998.5', 'compile 4998.5', 'compile 4998.5'],
  });
  expect(await under("script-src 'self'")).toEqual({
    ...common,
    runs: ['interpret 4998.5', expect.stringContaining('forbidden'), 'interpret 4998.5'],
  });
});
