import { ScriptCache } from '@pyne/data/cache';
import { type JobContext, serveJobs } from '@pyne/jobs/worker';
import { type Image, ToolError } from '@pyne/mcp-kit';
import { studyJobs } from '@pyne/optimize/worker';
import { createCatalog } from './catalog.ts';
import { type FileAccess, hostWith, type StudyHost } from './host.ts';

interface Call {
  readonly tool: string;
  /** Already parsed. */
  readonly args: object;
  readonly files: FileAccess;
  /** For the threads that a study starts. A `URL` cannot be sent to a thread. */
  readonly pool: Pick<StudyHost, 'threads' | 'heapMb'> & { readonly worker: string };
}

/** An error loses its class between threads, so a failure travels as data. */
type Outcome =
  | { readonly json: string; readonly images: readonly Image[] }
  | { readonly failure: Pick<ToolError, 'code' | 'message' | 'details'> };

const scripts = new ScriptCache();

async function call({ tool: name, args, files, pool }: Call, context: JobContext): Promise<Outcome> {
  const studies = { ...pool, worker: new URL(pool.worker) };
  const { tools, envelope } = createCatalog({ ...hostWith(files), scripts, studies });
  const images: Image[] = [];
  try {
    const tool = tools.find((each) => each.name === name);
    return {
      json: JSON.stringify(await tool?.handler(args, { ...context, attach: (image) => void images.push(image) })),
      images,
    };
  } catch (thrown) {
    const error = thrown instanceof ToolError ? thrown : envelope.explain?.(thrown);
    if (!error) throw thrown;
    return { failure: { code: error.code, message: error.message, details: error.details } };
  }
}

export type ToolJobs = { readonly call: typeof call };

/** What the worker file of a server exports by default. */
export default serveJobs({ call, ...studyJobs });
