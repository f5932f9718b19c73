import { JobError, serverThreads, WorkerPool } from '@pyne/jobs';
import { type Catalog, type Tool, ToolError } from '@pyne/mcp-kit';
import { createCatalog } from './catalog.ts';
import { type FileAccess, hostWith } from './host.ts';
import type { ToolJobs } from './worker.ts';

export interface PoolSettings {
  /** A file that re-exports `@pyne/mcp-tools/worker`. */
  readonly worker: URL;
  readonly files: FileAccess;
  /** How many scripts may run at once. */
  readonly threads?: number | undefined;
  readonly heapMb?: number | undefined;
}

/** A script stops by itself at its time limit, with its line and bar. Its worker is ended only if it does not. */
const GRACE_SECONDS = 3;

/** For reading files and calling services, which a script's own limit does not cover. */
const LOADING_SECONDS = 120;
const LOADS = ['provider', 'fetch_libraries', 'ohlcv_path', 'feeds', 'series_path', 'against'];

/** A server's study or scan stops after this long, unless the call allows more. */
const STUDY_SECONDS = 300;

function limitOf(args: Readonly<Record<string, unknown>>): number {
  // After its stop, a study still finishes a run, and tests and draws its winner.
  if (typeof args.max_seconds === 'number')
    return args.max_seconds + 4 * Number(args.timeout_seconds) + LOADING_SECONDS;
  if (typeof args.timeout_seconds !== 'number') return LOADING_SECONDS;
  const loads = LOADS.some((name) => args[name]) || Number(args.bars) > 100_000;
  return args.timeout_seconds + GRACE_SECONDS + (loads ? LOADING_SECONDS : 0);
}

function stopped(error: unknown): never {
  if (!(error instanceof JobError)) throw error;
  throw new ToolError('runtime', error.message.replace('The job', 'The call'), {
    timed_out: error.reason === 'timeout',
  });
}

/**
 * The catalog with its heavy tools on worker threads. Those that run scripts have one pool and those that only read
 * them another, so that the second kind answers while endless scripts fill the first.
 */
export function createPooledCatalog(settings: PoolSettings): Catalog & { close(): Promise<void> } {
  const { worker, files, heapMb, threads = serverThreads() } = settings;
  const running = new WorkerPool<ToolJobs>({ worker, heapMb, threads });
  const reading = new WorkerPool<ToolJobs>({ worker, heapMb, threads: 2 });

  function pooled(tool: Tool): Tool {
    const takes = (...names: string[]) => names.some((name) => name in tool.input.entries);
    const warms = tool.name === 'pyne_prewarm';
    const runs = warms || takes('bars', 'provider', 'timeout_seconds');
    if (tool.name.startsWith('pyne_runner_') || (!runs && !takes('source', 'paths'))) return tool;
    return {
      ...tool,
      async handler(given, { signal, progress, attach }) {
        const args = takes('max_seconds') ? { max_seconds: STUDY_SECONDS, ...given } : given;
        // A conversion runs nothing unless it is to be verified.
        const pool = runs && !('verify' in args && !args.verify) ? running : reading;
        const job = [
          'call',
          { tool: tool.name, args, files, pool: { worker: worker.href, threads, heapMb } },
          { signal, onProgress: progress, timeoutSeconds: limitOf({ ...args }) },
        ] as const;
        const outcome = await (warms ? pool.broadcast(...job) : pool.run(...job)).catch(stopped);
        if ('failure' in outcome)
          throw new ToolError(outcome.failure.code, outcome.failure.message, outcome.failure.details);
        outcome.images.forEach(attach);
        return JSON.parse(outcome.json);
      },
    };
  }

  const catalog = createCatalog(hostWith(files));
  return {
    ...catalog,
    tools: catalog.tools.map(pooled),
    close: async () => void (await Promise.all([running.close(), reading.close()])),
  };
}
