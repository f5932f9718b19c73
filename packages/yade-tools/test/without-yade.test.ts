import { homedir } from 'node:os';
import { callTool, listTools } from '@pyne/mcp-kit';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, plainPython, useFolder } from '../../yade-client/test/harness.ts';
import { plainBridge } from '../../yade-client/test/plain-bridge.ts';
import { createYadeCatalog } from '../src/index.ts';

const folder = useFolder();

async function open(options = {}) {
  const bridge = await plainBridge();
  const catalog = createYadeCatalog({ url: bridge.url, executable: plainPython, ...options });
  onTestFinished(() => catalog.close());
  return {
    bridge,
    catalog,
    call: async (name, args?, more?) => (await callTool(catalog, `yade_${name}`, args, more)).body,
  };
}

test("the protocol's seven tools keep their arguments and defaults", async () => {
  const tools = Object.fromEntries(
    listTools((await open()).catalog).map(({ name, inputSchema }) => [name, inputSchema.properties]),
  );
  expect(tools).toMatchObject({
    yade_execute_code: { code: {}, timeout: { default: 10, minimum: 1, maximum: 600 } },
    yade_execute_task: { script_path: {}, description: { maxLength: 200 } },
    yade_check_task_status: {
      task_id: {},
      skip_newest: { default: 0 },
      limit: { default: 64 },
      filter: {},
      wait_seconds: { default: 1 },
    },
    yade_list_tasks: { skip_newest: { default: 0 }, limit: { default: 32, maximum: 100 } },
    yade_interrupt_task: { task_id: {} },
    yade_browse_api: { path: {} },
    yade_query_api: { query: {}, limit: { default: 10, maximum: 20 } },
  });
});

test('the execution tools work with a plain bridge, and pass on what the user typed', async () => {
  const { bridge, call } = await open();
  expect(await call('execute_code', { code: '1' })).toEqual({ ok: true, data: { output: '(no output)', result: 1 } });
  const { data } = await call('execute_task', { script_path: '/a.py', description: 'settle' });
  expect(data).toMatchObject({ task_id: 'abcd1234', task_status: 'pending' });
  bridge.cells.push({ id: 1, input: '1 / 0', output: '', result: null, success: false, timestamp: 1 });
  const status = await call(
    'check_task_status',
    { task_id: 'abcd1234', wait_seconds: 3600 },
    { onProgress: () => bridge.finish() },
  );
  expect(status.data).toMatchObject({
    task_status: 'completed',
    end_time: expect.stringMatching(/^19\d\d-\d\d-\d\d \d\d:\d\d:02$/),
  });
  expect(status._context.user_console.entries).toEqual([{ input: '1 / 0', error: true }]);
  expect((await call('list_tasks')).data).toMatchObject({ total_count: 1, displayed_count: 1, has_more: false });
  expect((await call('stop')).error.code).toBe('not_launched');
});

test.each(['x', '\b', '\x01'])('a huge reply of %j is cut, and says so', async (character) => {
  const { bridge, call } = await open();
  const huge = character.repeat(1_000_000);
  bridge.execute = (response) =>
    response.end(JSON.stringify({ ok: true, data: { output: `${huge}end`, result: [huge] } }));
  const reply = await call('execute_code', { code: '1' });
  expect(JSON.stringify(reply).length).toBeLessThan(131_072);
  expect(reply.data).toEqual({
    output: expect.stringMatching(/TRUNCATED[\s\S]*end$/),
    result: expect.stringContaining('TRUNCATED'),
  });
});

test.each([
  [true, { exception_type: 'ValueError' }],
  [false, undefined],
])('with debug %s, a failure keeps its output and has details %j', async (debug, details) => {
  const { bridge, call } = await open({ debug });
  const error = { code: 'execution_error', message: 'Bad', details: { exception_type: 'ValueError' } };
  bridge.execute = (response) => response.end(JSON.stringify({ ok: false, error, data: { output: 'so far' } }));
  expect(await call('execute_code', { code: '1' })).toEqual({
    ok: false,
    error: { ...error, details },
    data: { output: 'so far' },
  });
});

test.each([
  [plainPython, 'down', 'yade_launch'],
  ['no-such-yade', 'not_installed', 'apt-get install yade'],
])('with no bridge and the launcher %s, YADE is %s', async (executable, reason, advice) => {
  const { bridge, call } = await open({ executable });
  bridge.stop();
  expect((await call('execute_code', { code: '1' })).error).toMatchObject({
    code: 'bridge_unavailable',
    details: { reason, action: expect.stringContaining(advice) },
  });
  expect((await call('status')).data).toMatchObject({ state: reason, message: expect.stringContaining(advice) });
});

test('a working directory may start with ~', async () => {
  const { error } = await (await open()).call('launch', { working_directory: '~/no-such-study' });
  expect(error.message).toContain(`${homedir()}/no-such-study`);
});

test('a launched process is reported as busy, then as dead, and can be restarted and stopped', async () => {
  const { call } = await open({ requestTimeoutMs: 3000 });
  const launches = await Promise.all([1, 2].map(() => call('launch', { working_directory: folder.path })));
  expect(launches[1].error.code).toBe('already_running');
  process.kill(launches[0].data.pid, 'SIGSTOP');
  await eventually(async () => (await call('status')).data.state).toBe('busy');
  process.kill(launches[0].data.pid, 'SIGKILL');
  await eventually(async () => (await call('list_tasks')).error).toMatchObject({
    message: expect.stringMatching(/SIGKILL.*yade_restart/),
    details: { reason: 'died' },
  });
  expect((await call('restart')).data.working_directory).toBe(folder.path);
  expect((await call('execute_code', { code: '6 * 7' })).data.result).toBe(42);
  expect((await call('execute_task', { code: '1', script_path: 'a.py', description: 'both' })).error.code).toBe(
    'invalid_arguments',
  );
  expect((await call('stop')).ok).toBe(true);
  expect((await call('status')).data.launched_here).toBe(false);
});
