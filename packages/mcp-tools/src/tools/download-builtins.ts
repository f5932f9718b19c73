import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { RUNS } from './run-reply.ts';

const input = v.object({
  limit: optional(count(0), 'The most scripts to list. All by default'),
  offset: withDefault(count(0), 0, 'How many to leave out from the start of the list'),
  filter: withDefault(
    v.picklist(['template', 'standard']),
    'template',
    'Templates, or the built-in indicators and strategies',
  ),
  name: optional(v.string(), 'Only the scripts whose name has this text'),
  include_source: withDefault(v.boolean(), false, 'Fetch the text of each listed script that is open'),
});

const script = v.object({
  name: v.string(),
  id: v.string(),
  kind: v.string(),
  version: v.string(),
  source: v.optional(v.string()),
});
const output = v.object({
  count: v.number(),
  listed: v.pipe(v.number(), v.description('How many there are in all')),
  templates: v.array(script),
});

export type DownloadArguments = v.InferOutput<typeof input>;
export type DownloadReply = v.InferOutput<typeof output>;

/** `pyne_download_builtins`. */
export const downloadBuiltinsTool = (host: Host) =>
  defineTool({
    name: 'pyne_download_builtins',
    title: "List TradingView's own scripts",
    description:
      "Lists TradingView's templates or built-in scripts from pine-facade, and can fetch their text. Each keeps its own licence.",
    input,
    output,
    annotations: RUNS,
    handler: async (args, context) => (await import('../work/download-builtins.ts')).download(args, host, context),
  });
