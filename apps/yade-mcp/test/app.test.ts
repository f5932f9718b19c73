import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { eventually, isAlive, needing, plainPython, useFolder } from '../../../packages/yade-client/test/harness.ts';
import { plainBridge } from '../../../packages/yade-client/test/plain-bridge.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const folder = useFolder();
const main = () => join(folder.path, 'app/dist/main.js');
const run = (args: string[], env = {}) =>
  spawnSync(process.execPath, [main(), ...args], { encoding: 'utf8', env: { ...process.env, ...env } });

// The built app is copied away from the workspace, as an installation would be.
beforeAll(() => {
  for (const name of ['dist', 'package.json'])
    cpSync(here(`../${name}`), join(folder.path, 'app', name), { recursive: true });
});

async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  onTestFinished(() => client.close());
  // Listing makes the client check every later result against its output schema.
  await client.listTools();
  const full = (name: string, args = {}) =>
    client.callTool({ name: `yade_${name}`, arguments: args }, undefined, { timeout: 200_000 });
  async function call(name: string, args = {}) {
    const { structuredContent } = await full(name, args);
    expect(structuredContent.error).toBeUndefined();
    return structuredContent.data;
  }
  return { client, full, call };
}

test('--version, and clear errors for bad flags and variables', () => {
  expect(run(['-v']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(run(['--bridge-url', 'nowhere'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('must look like'),
  });
  expect(run(['--transprot', 'http'])).toMatchObject({ status: 1, stderr: expect.stringContaining('transprot') });
  expect(run([], { YADE_MCP_REQUEST_TIMEOUT_S: 'soon' }).stderr).toContain('YADE_MCP_REQUEST_TIMEOUT_S');
});

test('the bootstrap lines start the bundled bridge', () => {
  const { stdout } = spawnSync('python3', ['-c', run(['bootstrap', '--port', '0']).stdout], {
    cwd: folder.path,
    encoding: 'utf8',
  });
  expect(stdout).toContain('YADE MCP bridge on http://localhost:');
});

test('over HTTP, the flag outranks the variable, and a signal stops what was launched', async () => {
  const [flagged, other] = [await plainBridge(), await plainBridge()];
  const args = [main(), '--transport', 'http', '--port', '0', '--bridge-url', flagged.url, '--yade', plainPython];
  const server = spawn(process.execPath, args, {
    cwd: folder.path,
    env: { ...process.env, YADE_MCP_BRIDGE_URL: other.url },
  });
  onTestFinished(() => void server.kill());
  const url = /http:\S+/.exec(String(await once(server.stderr, 'data')))[0];
  const { call } = await connect(new StreamableHTTPClientTransport(new URL(url)));
  expect((await call('execute_code', { code: '1' })).result).toBe(1);
  expect(other.requests).toEqual([]);
  const { pid } = await call('launch');
  server.kill();
  expect(await once(server, 'exit')).toEqual([0, null]);
  expect(isAlive(pid)).toBe(false);
});

needing(['yade'], 'a study through an MCP client', () => {
  test('deposit, tune, interrupt, checkpoint, crash, restore, shear and plot', async () => {
    const absent = await plainBridge();
    absent.stop();
    const env = { ...process.env, YADE_MCP_BRIDGE_URL: absent.url };
    const { client, call, full } = await connect(
      new StdioClientTransport({ command: process.execPath, args: [main()], cwd: folder.path, env }),
    );
    const submit = async (args) => (await call('execute_task', { description: 'stage', ...args })).task_id;
    const wait = (task_id, wait_seconds = 180) => call('check_task_status', { task_id, wait_seconds });

    expect((await call('status')).state).toBe('down');
    expect((await call('query_api', { query: 'NewtonIntegrator' })).entries[0].name).toBe('NewtonIntegrator');
    const { pid } = await call('launch');
    const deposit = await submit({ script_path: here('../../../examples/yade/deposit.py'), args: ['endless'] });
    await eventually(async () => (await wait(deposit, 0)).progress?.iteration ?? 0).toBeGreaterThan(1000);
    expect((await call('execute_code', { code: 'newton.damping = 0.4; result = O.running' })).result).toBe(true);
    await call('interrupt_task', { task_id: deposit });
    const stopped = await wait(deposit);
    expect(stopped.task_status).toBe('interrupted');
    await call('checkpoint', { name: 'falling' });

    process.kill(pid, 'SIGKILL');
    await eventually(async () => (await call('status')).state).toBe('died');
    const restarted = await call('restart');
    expect((await call('restore', { name: 'falling' })).iteration).toBe(stopped.progress.iteration);
    const settle = await submit({ code: 'endless = False; O.run(wait=True)' });
    expect(await wait(settle)).toMatchObject({
      task_status: 'completed',
      progress: { last_run: { reason: 'paused' } },
    });
    const summary = await call('scene_summary');
    expect(summary.engines[3].settings.damping).toBe(0.4);
    expect(summary.unbalanced_force).toBeLessThan(0.01);
    expect(summary.bodies.centres.max[2]).toBeLessThan(0.15);

    const { result } = await wait(
      await submit({ script_path: here('../../../examples/yade/triaxial.py'), depends_on: settle }),
    );
    // Spheres with 30 degrees of friction between them make a sand with 20 to 30.
    expect(result.friction_angle).toBeGreaterThan(18);
    expect(result.friction_angle).toBeLessThan(32);
    const [lateral] = (await call('plot_data', { columns: ['lateral'] })).columns;
    expect([lateral.min, lateral.max]).toEqual([expect.closeTo(100, -1), expect.closeTo(100, -1)]);
    for (const name of ['plot', 'scene_picture']) {
      expect((await full(name)).content[1]).toMatchObject({
        mimeType: 'image/png',
        data: expect.stringMatching(/^iVBORw0KGgo/),
      });
    }
    expect((await call('list_tasks')).tasks.map(({ status }) => status)).toEqual([
      'completed',
      'completed',
      'interrupted',
    ]);

    await client.close();
    await eventually(() => isAlive(restarted.pid)).toBe(false);
  }, 240_000);
});
