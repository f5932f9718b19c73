import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { launchYade, YadeClient } from '../src/index.ts';
import { eventually, failureOf, inBoth, isAlive, plainPython, useBridge } from './harness.ts';

/** The addresses on which a process listens, as the kernel spells them. */
function listening(pid: number) {
  const own = readdirSync(`/proc/${pid}/fd`).map((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return 'closed meanwhile';
    }
  });
  const sockets = readFileSync(`/proc/${pid}/net/tcp`, 'utf8')
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  return sockets
    .filter((fields) => fields[3] === '0A' && own.includes(`socket:[${fields[9]}]`))
    .map((fields) => fields[1].split(':')[0]);
}

inBoth('launching', (options) => {
  const bridge = useBridge(options);

  test('it listens on loopback only, behind a token that scripts do not inherit', async () => {
    expect(listening(bridge.yade.pid)).toEqual(['0100007F']);
    expect((await failureOf(new YadeClient({ url: bridge.yade.url }).health())).code).toBe('unauthorized');
    expect(await bridge.value("'YADE_MCP_BRIDGE_TOKEN' in __import__('os').environ")).toBe(false);
  });

  test('a bridge that cannot answer is busy, not down', async () => {
    process.kill(bridge.yade.pid, 'SIGSTOP');
    await eventually(() => readFileSync(`/proc/${bridge.yade.pid}/stat`, 'utf8')).toContain(') T');
    const failure = await failureOf(new YadeClient({ ...bridge.yade, requestTimeoutMs: 100 }).health());
    process.kill(bridge.yade.pid, 'SIGCONT');
    expect(failure.details.reason).toBe('busy');
  });

  test('when the launcher is killed, even a frozen YADE ends, and so does its child', async () => {
    const script = fileURLToPath(new URL('launch-and-wait.ts', import.meta.url));
    const args = [
      '--import',
      'tsx',
      '--conditions=@pyne/source',
      script,
      JSON.stringify({ ...options, cwd: bridge.folder.path }),
    ];
    const launcher = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const pids = JSON.parse(String(await once(launcher.stdout, 'data')));
    expect(pids.map(isAlive)).toEqual([true, true]);
    launcher.kill('SIGKILL');
    await eventually(() => pids.map(isAlive)).toEqual([false, false]);
  });
});

test.each([
  [{ executable: 'no-such-yade' }, 'yade_not_installed'],
  [{ executable: 'false' }, 'launch_failed'],
  [{ executable: plainPython, cwd: '/no/such/folder' }, 'launch_failed'],
  [{ executable: plainPython, gui: true, env: { DISPLAY: '' } }, 'no_display'],
])('launching with %j fails as %s', async (options, code) => {
  expect((await failureOf(launchYade(options))).code).toBe(code);
});
