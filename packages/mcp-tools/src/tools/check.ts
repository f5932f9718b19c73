import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, sourceArguments, withDefault } from '../arguments.ts';
import { located } from '../envelope.ts';
import type { Host } from '../host.ts';

const input = v.object({
  ...sourceArguments,
  paths: optional(v.array(v.string()), 'Files, and folders to search'),
  ext: withDefault(v.string(), '.pine', 'The endings of the files to take from folders, with commas between them'),
  offset: withDefault(count(0), 0, 'How many files to leave out from the start of the list'),
  limit: withDefault(count(1), 50, 'The most files to list'),
  max_errors: withDefault(count(1), 50, 'The most errors to list for one file'),
});

const file = v.object({
  path: v.string(),
  ok: v.boolean(),
  error: optional(v.string(), 'The first error, or why the file cannot be read'),
  line: v.optional(v.number()),
  column: v.optional(v.number()),
  errors: v.optional(v.array(located)),
  error_count: v.optional(v.number()),
});

const output = v.object({
  files: v.pipe(v.array(file), v.description('Those that fail come first')),
  ok_count: v.number(),
  fail_count: v.number(),
  next_offset: optional(v.number(), 'The offset of the next page, if there is one'),
});

export type CheckArguments = v.InferOutput<typeof input>;
export type CheckReply = v.InferOutput<typeof output>;

/** `pyne_check`. */
export const checkTool = (host: Host) =>
  defineTool({
    name: 'pyne_check',
    title: 'Check Pine scripts',
    description:
      'Lists every error of syntax, names and types in Pine scripts, without running them. Give source, path or paths. ' +
      'The reply is ok even when scripts fail: look at fail_count.',
    input,
    output,
    annotations: { readOnlyHint: true, openWorldHint: false },
    handler: async (args, context) => (await import('../work/check.ts')).checkScripts(args, host, context),
  });
