import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { bridgePath } from '@pyne/yade-bridge';
import { YadeError } from './errors.ts';

export interface ProcessOptions {
  /** A name on `PATH` or a path. By default `yade`, or else `yadedaily`. */
  readonly executable?: string;
  /** YADE's working directory, where the bridge keeps `.yade-mcp/`. */
  readonly cwd?: string;
  /** OpenMP threads; 1 by default. */
  readonly threads?: number;
  /** Starts the Qt interface, which needs a display. */
  readonly gui?: boolean;
  /** Added to this process's environment. */
  readonly env?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
}

/** How a process ended. */
export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
}

/** A YADE process that ends, with its children, no later than this process does. */
export interface YadeProcess {
  readonly pid: number;
  readonly exited: Promise<Exit>;
  /** The end of what it has written to its terminal. */
  output(): string;
  /** Sends SIGTERM, and SIGKILL three seconds later. */
  stop(): Promise<Exit>;
}

const KEPT_OUTPUT = 16_000;
const DRAIN_MS = 500;

/**
 * Runs the command beside a watchdog that ends the process group once descriptor 3 closes. That happens however this
 * process ends, even by SIGKILL, and needs nothing from a YADE that may be frozen.
 */
const SUPERVISE = `(trap '' TERM; read -r _ <&3; kill -TERM 0; sleep 3; kill -KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-`;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of YADE's launcher, if it is installed. */
export function findYade(executable?: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return (executable ? [executable] : ['yade', 'yadedaily'])
    .flatMap((name) => (name.includes('/') ? [resolve(name)] : folders.map((folder) => resolve(folder, name))))
    .find(isProgram);
}

function command({ executable, cwd, threads = 1, gui, env }: ProcessOptions): string[] {
  const path = findYade(executable);
  if (!path)
    throw new YadeError('yade_not_installed', `YADE is not installed: found no program "${executable ?? 'yade'}".`);
  if (cwd && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new YadeError('launch_failed', `The working directory ${cwd} does not exist.`);
  }
  if (gui && !(env?.DISPLAY ?? process.env.DISPLAY))
    throw new YadeError('no_display', 'The GUI needs a display, and DISPLAY is not set.');
  return [path, '-L', 'yade_mcp_bridge.no_remote', '-j', String(threads), '-x', ...(gui ? [] : ['-n'])];
}

/** Starts YADE on a script, without the ports that its launcher would open on every interface. */
export function spawnYade(
  args: readonly string[],
  options: ProcessOptions = {},
  onOutput: (output: string) => void = () => {},
): YadeProcess {
  const env = { ...process.env, ...options.env };
  const child = spawn('/bin/sh', ['-c', SUPERVISE, 'sh', ...command(options), ...args], {
    cwd: options.cwd,
    env: { ...env, PYTHONPATH: [bridgePath, env.PYTHONPATH].filter(Boolean).join(delimiter) },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  let output = '';
  const append = (text: string): void => {
    output = (output + text).slice(-KEPT_OUTPUT);
    onOutput(output);
  };
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', append);
  const exited = new Promise<Exit>((done) => {
    child.on('error', (error) => append(error.message));
    child.on('close', (code, signal) => done({ code, signal }));
    child.on('exit', (code, signal) => {
      // A child of YADE's that has left the group could keep the pipes open for ever.
      setTimeout(done, DRAIN_MS, { code, signal }).unref();
      try {
        if (child.pid) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // The whole group is already gone.
      }
    });
  });
  const stop = (): Promise<Exit> => {
    child.stdio[3]?.destroy();
    return exited;
  };
  return { pid: child.pid ?? 0, exited, output: () => stripVTControlCharacters(output), stop };
}

/** An exit in words, such as "was ended by SIGKILL". */
export const describeExit = ({ code, signal }: Exit): string =>
  signal ? `was ended by ${signal}` : `exited with code ${code}`;

/** Runs a script in a YADE of its own, with no bridge, and returns the end of its output. */
export async function runInYade(args: readonly string[], options: ProcessOptions = {}): Promise<string> {
  options.signal?.throwIfAborted();
  const yade = spawnYade(args, options);
  options.signal?.addEventListener('abort', yade.stop);
  const exit = await yade.exited;
  options.signal?.removeEventListener('abort', yade.stop);
  options.signal?.throwIfAborted();
  if (exit.code !== 0) throw new YadeError('launch_failed', `YADE ${describeExit(exit)}.`, { output: yade.output() });
  return yade.output();
}
