import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { optional, sourceArguments, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';

const input = v.object({
  ...sourceArguments,
  paths: optional(v.array(v.string()), 'Files, and folders to search for .pine files'),
  force: withDefault(v.boolean(), false, 'Empty the cache first'),
});

const output = v.object({
  prewarm_ms: v.number(),
  scripts_prepared: v.number(),
  scripts_failed: v.number(),
  path_errors: optional(
    v.array(
      v.object({ path: v.string(), error: v.string(), line: v.optional(v.number()), column: v.optional(v.number()) }),
    ),
    'The first 50',
  ),
  cache: v.object({ entries: v.number(), capacity: v.number(), hits: v.number(), misses: v.number() }),
});

export type PrewarmArguments = v.InferOutput<typeof input>;
export type PrewarmReply = v.InferOutput<typeof output>;

/** `pyne_prewarm`. */
export const prewarmTool = (host: Host) =>
  defineTool({
    name: 'pyne_prewarm',
    title: 'Prepare scripts ahead of time',
    description:
      "Loads the engines and puts scripts in the server's cache, so that their first run is as quick as later ones. " +
      'The reply is ok even when scripts fail: look at scripts_failed.',
    input,
    output,
    annotations: { readOnlyHint: true, openWorldHint: false },
    handler: async (args, context) => (await import('../work/prewarm.ts')).prewarm(args, host, context),
  });
