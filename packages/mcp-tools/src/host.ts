import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { ScriptRun } from '@pyne/data';
import type { ScriptCache } from '@pyne/data/cache';
import type { JobRunner } from '@pyne/jobs';
import { ToolError } from '@pyne/mcp-kit';
import type { Journal, Study, StudyJobs } from '@pyne/optimize';
import type { SymbolOptions } from '@pyne/runtime';

export type WholeRun = ScriptRun & { readonly symbol?: SymbolOptions | undefined };

/** What differs between the programs that offer the tools. */
export interface Host {
  /** How this program's users give an argument such a value, for messages that say what to supply. */
  spell(argument: string, example: unknown): string;
  /** The path to open for one that a caller gave. Throws a `ToolError` to refuse it. */
  allow(path: string): string;
  /** Gets each run whole, for output that is too large for a reply. */
  onRun?(run: WholeRun): void;
  /** The same for the bars of `pyne_data`. */
  onBars?(bars: ScriptRun['bars']): void;
  /** Keeps prepared scripts, in a program that lasts. */
  readonly scripts?: ScriptCache;
  readonly studies?: StudyHost | undefined;
}

/** Where a program runs studies and scans. Without it they run in the caller's thread. */
export interface StudyHost {
  /** A file that re-exports `@pyne/mcp-tools/worker`, for work that is worth the start of threads. */
  readonly worker?: URL | undefined;
  /** How many of them. One for each core by default. */
  readonly threads?: number | undefined;
  readonly heapMb?: number | undefined;
  /** Takes the place of threads. */
  readonly queue?: JobRunner<StudyJobs> | undefined;
  readonly journal?: Journal | undefined;
  /** Gets a study whole. */
  onStudy?(study: Study): void;
}

/** Which files a server's callers may name: any, none, or those below a folder whose path has no links in it. */
export type FileAccess = 'any' | 'none' | { readonly root: string };

/** A path with its links followed, as far as it exists. */
function realPath(path: string): string {
  return existsSync(path) || path === dirname(path)
    ? realpathSync(path)
    : join(realPath(dirname(path)), basename(path));
}

function confined(path: string, files: FileAccess): string {
  if (files === 'any') return path;
  if (files === 'none') {
    throw new ToolError(
      'io',
      'Over HTTP, files are read only below PYNE_MCP_ROOT, which is not set. Give source or ohlcv instead.',
    );
  }
  if (path.length > 4096) throw new ToolError('io', 'The path is too long.');
  const full = resolve(files.root, path);
  const inside = relative(files.root, realPath(full));
  if (inside.split(sep)[0] === '..' || isAbsolute(inside))
    throw new ToolError('io', `${path} is outside PYNE_MCP_ROOT.`);
  return full;
}

/** The host of an MCP server whose callers may name these files. */
export const hostWith = (files: FileAccess): Host => ({
  spell: (argument, example) => `the argument ${argument}: ${JSON.stringify(example)}`,
  allow(given) {
    const path = confined(given, files);
    // Reading a pipe could stall the server, or swallow its own input.
    const stats = existsSync(path) && statSync(path);
    if (stats && !stats.isFile() && !stats.isDirectory()) throw new ToolError('io', `${given} is not a regular file.`);
    return path;
  },
});

/** The host of an MCP server that its one user started. */
export const serverHost: Host = hostWith('any');
