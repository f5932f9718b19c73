import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, inject, onTestFinished, test } from 'vitest';
import { APPS, install, manifestAt, ROOT, run, tarballOf } from './workspace.ts';

const scratch = inject('scratch');
const bin = (folder, name) => join(folder, 'node_modules/.bin', name);

async function connect(cwd, name, ...args) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: bin(cwd, name), args, cwd }));
  onTestFinished(() => client.close());
  return (tool, values = {}) => client.callTool({ name: tool, arguments: values }, undefined, { timeout: 180_000 });
}

/** A run needs the worker's file, and a picture needs the font and the native renderer. */
async function servesPine(folder, ...command) {
  const call = await connect(folder, ...command);
  const source = '//@version=6\nindicator("Check")\nplot(6 * 7, "answer")';
  expect((await call('pyne_execute', { source })).structuredContent.plots.answer.last).toBe(42);
  expect((await call('pyne_chart', { source })).content.map(({ mimeType }) => mimeType)).toContain('image/png');
}

/** The runner needs its native SQLite and its own worker's file. */
async function runsDeployed(folder) {
  const env = { ...process.env, PYNE_RUNNER_SCHEDULER: '0' };
  const server = spawn(bin(folder, 'pyne'), ['serve', '--port', '0', '--db', 'runner.db'], { cwd: folder, env });
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(String(await once(server.stderr, 'data')));
  const post = async (path, body) => (await fetch(url + path, { method: 'POST', body: JSON.stringify(body) })).json();
  await post('/scripts', { id: 'a', script: '//@version=6\nindicator("A")\nplot(close)' });
  expect(await post('/cron/run', {})).toMatchObject({ ok: 1 });
}

/** The main job of each program. */
const JOBS = {
  async pyne(folder) {
    const pyne = (...args) => run(folder, bin(folder, 'pyne'), ...args);
    const read = (name) => readFileSync(join(folder, name), 'latin1');
    copyFileSync(join(ROOT, 'examples/pine/trend-bands.pine'), join(folder, 'bands.pine'));
    await pyne('lint', 'bands.pine');
    const csv = await pyne('execute', 'bands.pine', '--bars', '100', '--format', 'csv');
    writeFileSync(join(folder, 'bars.csv'), csv);
    const reply = JSON.parse(await pyne('execute', 'bands.pine', '--ohlcv', 'bars.csv', '--mode', 'compile'));
    expect(reply).toMatchObject({ bars: 100, mock: false });
    const lastRow = csv.trim().split('\n').at(-1).split(',');
    expect(Object.values(reply.plots).map(({ last }) => last)).toEqual(lastRow.slice(6).map(Number));
    for (const [format, mark] of Object.entries({ png: 'PNG', svg: 'Trend bands', html: 'Apache ECharts' })) {
      await pyne('execute', 'bands.pine', '--chart', `chart.${format}`);
      expect(read(`chart.${format}`)).toContain(mark);
    }
    const strategy = join(ROOT, 'examples/pine/channel-breakout.pine');
    await pyne('optimize', strategy, '--bars', '5000', '--trials', '1200', '--report', 'study.html');
    expect(read('study.html')).toContain('Out-of-sample equity');
    await servesPine(folder, 'pyne', 'mcp');
    await runsDeployed(folder);
    await run(folder, process.execPath, '-e', 'require("bullmq"); require("ioredis")');
  },

  'pyne-mcp': (folder) => servesPine(folder, 'pyne-mcp'),

  async 'pyne-lsp'(folder) {
    const server = spawn(bin(folder, 'pyne-lsp'), { stdio: ['pipe', 'pipe', 'inherit'] });
    onTestFinished(() => void server.kill());
    const textDocument = { uri: 'untitled:1', languageId: 'pine', version: 1, text: 'study("A")\nplot(closs)' };
    for (const message of [
      { id: 1, method: 'initialize', params: { processId: null, rootUri: null, capabilities: {} } },
      { method: 'initialized', params: {} },
      { method: 'textDocument/didOpen', params: { textDocument } },
    ]) {
      const body = JSON.stringify({ jsonrpc: '2.0', ...message });
      server.stdin.write(`Content-Length: ${body.length}\r\n\r\n${body}`);
    }
    let output = '';
    for await (const chunk of server.stdout) {
      output += chunk;
      if (/publishDiagnostics.*\}$/s.test(output)) break;
    }
    expect(output).toMatch(/closs.*is not defined/);
  },

  async 'yade-mcp'(folder) {
    const call = await connect(folder, 'yade-mcp');
    await call('yade_launch');
    const code = 'O.bodies.append(sphere((0, 0, 0), 1)); print("bodies", len(O.bodies))';
    expect(JSON.stringify((await call('yade_execute_code', { code })).structuredContent)).toContain('bodies 1');
  },
};

test.each(APPS)('$name installs alone and does its job', async ({ name, bin: programs }) => {
  const folder = await install(scratch, tarballOf(scratch, name));
  for (const file of ['LICENSE', 'README.md', 'dist/THIRD-PARTY-NOTICES.txt'])
    expect(existsSync(join(folder, 'node_modules', name, file)), file).toBe(true);
  await JOBS[Object.keys(programs)[0]](folder);
});

test('the extension packs', async () => {
  const file = join(scratch, 'pyne.vsix');
  await run(join(ROOT, 'apps/vscode'), 'pnpm', 'run', 'package', '--out', file);
  expect(readFileSync(file, 'latin1')).toContain('extension/package.json');
});

test("the Dockerfile's steps, without Docker, give a server and a runner", async () => {
  const [source, images] = [join(scratch, 'source'), mkdtempSync(join(scratch, 'images-'))];
  await run(scratch, 'git', 'clone', ROOT, source);
  for (const [, step] of readFileSync(join(source, 'Dockerfile'), 'utf8').matchAll(/^RUN (.*)/gm))
    await run(source, 'sh', '-c', step);
  for (const name of ['installed', 'runner']) renameSync(join(source, name), join(images, name));
  await servesPine(join(images, 'installed'), 'pyne-mcp');
  await runsDeployed(join(images, 'runner'));
});

test('the last commit installs from git with npm, and gives all the programs', async () => {
  const root = manifestAt(ROOT);
  for (const key of ['dependencies', 'optionalDependencies'])
    expect(root[key] ?? {}).toEqual(Object.assign({}, ...APPS.map((app) => app[key])));
  const folder = await install(scratch, `git+file://${ROOT.replace(/\/$/, '')}`);
  for (const job of Object.values(JOBS)) await job(folder);
});
