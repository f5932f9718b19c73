import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { bridgePath } from '@pyne/yade-bridge';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { bootstrapCode, findYade, YadeClient } from '../src/index.ts';
import { eventually, failureOf, needing, useDisplay, useFolder } from './harness.ts';
import { SCENE } from './scene.ts';

/** An interactive YADE on a terminal, into which the bootstrap lines are typed. */
function promptSuite(flags: string[], mode: string, display = {}) {
  const folder = useFolder();
  let terminal: ReturnType<typeof spawn>;
  let screen = '';
  let url: string;
  let client: YadeClient;
  let typed = 0;

  async function type(line: string) {
    const prompted = () =>
      vi.waitFor(() => expect(stripVTControlCharacters(screen)).toContain(`In [${typed + 1}]`), 40_000);
    await prompted();
    terminal.stdin.write(`${line}\r`);
    typed++;
    await prompted();
  }

  async function connect() {
    url = [...screen.matchAll(/bridge on (\S+)/g)].at(-1)[1];
    client = new YadeClient({ url, requestTimeoutMs: 40_000 });
  }

  const value = async (code: string) => (await client.executeCode(code, { timeoutMs: 40_000 })).result;

  beforeAll(async () => {
    const command = [findYade(), '-L', 'yade_mcp_bridge.no_remote', ...flags];
    const env = {
      ...process.env,
      ...display,
      PYTHONPATH: bridgePath,
      TERM: 'xterm',
      PROMPT_TOOLKIT_NO_CPR: '1',
      IPYTHONDIR: folder.path,
    };
    terminal = spawn('python3', ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', ...command], {
      cwd: folder.path,
      env,
    });
    terminal.stdout.setEncoding('utf8').on('data', (text) => {
      screen += text;
    });
    await type('early = 3');
    for (const line of bootstrapCode({ port: 0 }).split('\n')) await type(line);
    await connect();
  });

  afterAll(async () => {
    terminal.kill();
    await once(terminal, 'exit');
  });

  test('22. names pass between the prompt and snippets, both ways', async () => {
    expect((await client.health()).runtime_mode).toBe(mode);
    await type('radius = 5');
    expect(await value('[early, radius]')).toEqual([3, 5]);
    await value('radius = 6');
    await type('twice = 2 * radius; del early');
    expect(await value("[twice, 'early' in globals(), 'ipshell' in globals()]")).toEqual([12, false, false]);
  });

  test("26. a cell takes none of a task's lines, and the prompt stays out of the log", async () => {
    const code = "import time\ngo = False; n = 0\nwhile not go: print('line', n); n += 1; time.sleep(.005)\nresult = n";
    const { task_id } = await client.submitTask({ code });
    await eventually(async () => (await client.taskStatus(task_id)).output).toContain('line');
    await type("print('from the', 'cell'); time.sleep(.1)");
    await type('go = True');
    const { result, output } = await client.waitForTask(task_id, { limit: 100_000 });
    expect(output.split('\n')).toEqual(Array.from({ length: result }, (_, i) => `line ${i}`));
    expect(screen).toContain('from the cell');
  });

  test('33. each client gets every cell, oldest first', async () => {
    const other = new YadeClient({ url });
    await client.consoleHistory({ limit: 500 });
    const events = [];
    const unsubscribe = client.subscribe((event) => events.push(event.type));
    await eventually(() => events).toEqual(['connected']);
    for (const line of ['40 + 2', "print('hi')", '1 / 0']) await type(line);
    expect(await client.consoleHistory({ limit: 2 })).toMatchObject({
      entries: [{ input: '40 + 2', result: 42, success: true }, { output: 'hi\n' }],
      has_more: true,
    });
    expect(await client.consoleHistory()).toMatchObject({
      entries: [{ input: '1 / 0', success: false }],
      has_more: false,
    });
    expect((await other.consoleHistory({ limit: 500 })).entries.map(({ input }) => input)).toContain('40 + 2');
    await eventually(() => events).toEqual(['connected', 'console_entry', 'console_entry', 'console_entry']);
    unsubscribe();
  });

  test('stop() leaves YADE as it was, and a later start() takes over a run in progress', async () => {
    await value(SCENE);
    await type(
      "yade_mcp_bridge.stop(); O.run(); print('kind', type(Omega.run).__module__, sys.stdout is sys.__stdout__)",
    );
    expect(screen).toMatch(/kind Boost.Python True/);
    expect((await failureOf(client.health())).code).toBe('bridge_unavailable');
    await type('yade_mcp_bridge.start(port=0)');
    await connect();
    expect(await value('at = O.iter; time.sleep(.05); result = [O.running, O.iter - at]')).toEqual([true, 0]);
    await eventually(() => value('O.iter > at')).toBe(true);
  });
}

needing(['yade'], 'the prompt', () => promptSuite(['-n'], 'console'));
needing(['yade', 'Xvfb'], 'the prompt with the GUI', () => promptSuite([], 'gui', useDisplay()));
