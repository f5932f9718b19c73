import { type Catalog, defineCatalog } from '@pyne/mcp-kit';
import { version } from '../package.json';
import { yadeEnvelope } from './envelope.ts';
import { Session, type SessionOptions } from './session.ts';
import { checkpointTools } from './tools/checkpoints.ts';
import { docsTools } from './tools/docs.ts';
import { executionTools } from './tools/execution.ts';
import { processTools } from './tools/process.ts';
import { sceneTools } from './tools/scene.ts';

export interface YadeCatalogOptions extends SessionOptions {
  /** Whether the failures of the execution tools carry `error.details`; true by default. */
  readonly debug?: boolean;
}

export interface YadeCatalog extends Catalog {
  /** Stops the YADE that the tools launched, if any. */
  close(): Promise<void>;
}

const instructions = `YADE is a discrete-element (particle) simulator scripted in Python. One live process holds one scene.
1. Call yade_status; if YADE is down, call yade_launch.
2. Look up classes and which functors fit together with yade_query_api and yade_browse_api: they match the installed version.
3. Submit anything long with yade_execute_task, and wait for it with yade_check_task_status. Read the log for YADE's warnings.
4. While it runs, yade_execute_code reads or tunes it between two steps; yade_scene_summary, yade_scene_picture and yade_plot show it.
5. yade_interrupt_task keeps the scene. Call yade_checkpoint before a risky stage, and yade_restore to go back.
Begin a new scene with O.reset() and plot.reset(). Too large an O.dt raises no error: check yade_scene_summary.`;

/** The `yade_*` tools, sharing one YADE. */
export function createYadeCatalog({ debug = true, ...options }: YadeCatalogOptions = {}): YadeCatalog {
  const session = new Session(options);
  const execution = executionTools(session);
  const catalog = defineCatalog({
    name: 'yade-mcp',
    title: 'YADE',
    version,
    instructions,
    envelope: yadeEnvelope(session, execution, debug),
    tools: [
      ...execution,
      ...docsTools(session),
      ...processTools(session),
      ...sceneTools(session),
      ...checkpointTools(session),
    ],
  });
  return { ...catalog, close: () => session.close() };
}
