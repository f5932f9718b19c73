import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { findYade, hasEnded, launchYade, YadeClient } from '../src/index.ts';
import { SCENE } from './scene.ts';

export const plainPython = fileURLToPath(new URL('plain-python', import.meta.url));

/** A suite that needs programs. Without them it is skipped aloud, or fails if PYNE_REQUIRE_YADE is set. */
export function needing(programs: string[], name: string, suite: () => void) {
  const missing = programs.filter((program) => !findYade(program === 'yade' ? undefined : program)).join(' and ');
  if (!missing) return describe(name, suite);
  if (process.env.PYNE_REQUIRE_YADE === '1') return test(name, () => expect.fail(`Not installed: ${missing}.`));
  process.stderr.write(`Skipped, for lack of ${missing}: ${name}\n`);
  return describe.skip(name, suite);
}

/** A suite that holds both in YADE and in plain Python. It gets the options for `launchYade`. */
export function inBoth(name: string, suite: (options: { executable?: string }) => void) {
  describe(`${name}, in plain Python`, () => suite({ executable: plainPython }));
  needing(['yade'], `${name}, in YADE`, () => suite({}));
}

/** Retries an assertion's subject for as long as a loaded machine may need. */
export const eventually = (read) => expect.poll(read, { timeout: 40_000, interval: 15 });

export const failureOf = (call: Promise<unknown>) =>
  call.then(
    (value) => expect.fail(`Expected a failure, got ${JSON.stringify(value)}`),
    (error) => error,
  );

/** Whether a process still runs. One that only waits to be reaped does not. */
export function isAlive(pid: number) {
  try {
    return !/\) [ZX]/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** A folder that lasts as long as the suite. */
export function useFolder() {
  const folder = {
    path: '',
    write(name: string, content: string | Buffer) {
      writeFileSync(join(folder.path, name), content);
      return join(folder.path, name);
    },
  };
  beforeAll(() => {
    folder.path = realpathSync(mkdtempSync(join(tmpdir(), 'yade-test-')));
  });
  afterAll(() => rmSync(folder.path, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An X server that lasts as long as the suite. Returns the variables that point to it. */
export function useDisplay() {
  const folder = useFolder();
  const env = {};
  let server: ReturnType<typeof spawn>;
  beforeAll(async () => {
    const args = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1024x768x24'];
    server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
    const [number] = await once(server.stdout, 'data');
    Object.assign(env, { DISPLAY: `:${String(number).trim()}`, XAUTHORITY: folder.write('authority', '') });
  });
  afterAll(() => void server.kill());
  return env;
}

/** A launched bridge that a suite shares, with shorthands. Whatever a test leaves running is stopped after it. */
export function useBridge(options = {}) {
  const folder = useFolder();
  const bridge = {
    folder,
    yade: undefined,
    client: undefined as YadeClient,
    async start() {
      bridge.yade = await launchYade({ cwd: folder.path, ...options });
      bridge.client = new YadeClient({ ...bridge.yade, requestTimeoutMs: 40_000 });
    },
    execute: (code: string, more = {}) => bridge.client.executeCode(code, { timeoutMs: 40_000, ...more }),
    value: async (code: string) => (await bridge.execute(code)).result,
    submit: async (code: string, more = {}) => (await bridge.client.submitTask({ code, ...more })).task_id,
    status: (id: string, more = {}) => bridge.client.taskStatus(id, more),
    wait: (id: string, more = {}) => bridge.client.waitForTask(id, more),
    run: async (code: string, more = {}) => bridge.wait(await bridge.submit(code), more),
    /** Submits a task and waits until it has printed "ready". */
    async ready(code: string) {
      const id = await bridge.submit(code);
      await eventually(async () => (await bridge.status(id)).output).toContain('ready');
      return id;
    },
    /** Submits a task and waits until its run is under way. */
    async running(code = `${SCENE}\nO.run(wait=True)`) {
      const id = await bridge.submit(code);
      await eventually(async () => (await bridge.status(id)).progress).toSatisfy(
        (now) => now?.running && now.iteration > 0,
      );
      return id;
    },
    async interrupt(id: string) {
      await bridge.client.interruptTask(id);
      return bridge.wait(id);
    },
    /** A request made without the client. The reply must be strict JSON. */
    raw(path: string, body?: string, headers = {}, more = {}) {
      const all = { authorization: `Bearer ${bridge.yade.token}`, 'content-type': 'application/json', ...headers };
      const method = body === undefined ? 'GET' : 'POST';
      return new Promise((resolve, reject) => {
        request(bridge.yade.url + path, { method, headers: all, ...more }, async (reply) => {
          const port = reply.socket.localPort;
          resolve({
            status: reply.statusCode,
            port,
            body: JSON.parse(Buffer.concat(await reply.toArray()).toString()),
          });
        })
          .on('error', reject)
          .end(body);
      });
    },
  };
  beforeAll(() => bridge.start());
  afterEach(async () => {
    for (const task of (await bridge.client.listTasks()).tasks.filter((task) => !hasEnded(task))) {
      await bridge.interrupt(task.task_id).catch(() => {});
    }
  });
  afterAll(() => bridge.yade.stop());
  return bridge;
}
