import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export interface ChartJob {
  /** The main file of the command line. */
  readonly cli: string;
  /** A saved script, or the text of one that has no file. */
  readonly script: { readonly path: string } | { readonly source: string };
  /** For `pyne execute`. */
  readonly arguments: readonly string[];
  readonly folder: string | undefined;
  readonly theme: 'light' | 'dark';
  readonly signal?: AbortSignal;
}

export type Outcome =
  | { readonly ok: true; readonly html: string; readonly mock: boolean }
  | { readonly ok: false; readonly error: string; readonly line?: number; readonly column?: number };

const MOCK = ['--bars', '500', '--timeframe', '1D'];

/** Runs `pyne execute --chart` in a process of its own, so that an endless script cannot hold up the editor. */
export async function runChart({ cli, script, folder, theme, signal, ...job }: ChartJob): Promise<Outcome> {
  const scratch = await mkdtemp(join(tmpdir(), 'pyne-chart-'));
  const page = join(scratch, 'chart.html');
  const given = job.arguments.length > 0 ? job.arguments : MOCK;
  const themed = given.some((flag) => flag.startsWith('--chart-theme')) ? [] : ['--chart-theme', theme];
  const args = [cli, 'execute', 'path' in script ? script.path : '-', ...given, ...themed, '--chart', page];
  try {
    // In an editor, `execPath` is Electron, which this variable turns into Node.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NO_COLOR: '1' };
    const running = promisify(execFile)(process.execPath, args, { cwd: folder, env, signal, maxBuffer: 2 ** 26 });
    running.child.stdin?.on('error', () => {}).end('source' in script ? script.source : '');
    const { stdout } = await running;
    return { ok: true, html: await readFile(page, 'utf8'), mock: /"mock": ?true/.test(stdout) };
  } catch (thrown) {
    const { stdout = '', stderr, message } = thrown as Error & { stdout?: string; stderr?: string };
    return /^\{\s*"ok": ?false/.test(stdout) ? JSON.parse(stdout) : { ok: false, error: stderr?.trim() || message };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
