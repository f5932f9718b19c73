import { chmodSync, chownSync, createWriteStream, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Values } from './flags.ts';
import { print, UsageError } from './terminal.ts';

const statsOf = (path: string) => {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
};

/** Refuses to write over a file that the command reads. */
export function checkOutput(flag: string, parsed: Values): void {
  const target = typeof parsed[flag] === 'string' && statsOf(parsed[flag]);
  if (!target) return;
  const feeds = (parsed.feed as string[] | undefined)?.map((feed) => feed.slice(feed.lastIndexOf('=') + 1)) ?? [];
  const read = [
    parsed.script,
    parsed.ohlcv,
    parsed.series,
    parsed.inputs,
    parsed.properties,
    parsed.space,
    parsed.study,
    ...feeds,
  ];
  const stats = read.map((path) => typeof path === 'string' && statsOf(path));
  if (stats.some((each) => each && each.ino === target.ino && each.dev === target.dev)) {
    throw new UsageError(`--${flag} would overwrite ${parsed[flag]}, which this command reads`);
  }
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Removes a file if a signal ends the program, until the function that it returns is called. */
function removeOnSignal(path: string): () => void {
  const stop = () => {
    for (const signal of SIGNALS) process.off(signal, end);
  };
  const end = (signal: NodeJS.Signals) => {
    // A command that handles the signal itself goes on, and finishes the file.
    if (process.listenerCount(signal) > 1) return;
    stop();
    rmSync(path, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.prependListener(signal, end);
  return stop;
}

/** Writes a file whole or not at all, keeping its mode and any link to it. `-` is standard output. */
export async function writeOutput(path: string, pieces: Iterable<string | Uint8Array>): Promise<void> {
  if (path === '-') return print(pieces as Iterable<string>);
  // A device or a pipe cannot be replaced.
  const old = statsOf(path);
  const target = old?.isFile() ? realpathSync(path) : path;
  const draft = old?.isFile() === false ? path : `${target}.${process.pid}.tmp`;
  const keep = draft === path ? undefined : removeOnSignal(draft);
  try {
    await pipeline(pieces, createWriteStream(draft, { mode: old?.mode ?? 0o666 }));
    if (old?.isFile()) {
      // Root would otherwise take the file from its owner, as in a container.
      if (process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
      chmodSync(draft, old.mode);
    }
    if (draft !== path) renameSync(draft, target);
  } catch (error) {
    if (draft !== path && statsOf(draft)) rmSync(draft);
    throw new Error(`Cannot write ${path}: ${(error as Error).message.replace(/^\w+: |, \w+( '.*|$)/g, '')}.`);
  } finally {
    keep?.();
  }
}
