import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, sourceArguments, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { READS } from './lint.ts';

const { library_paths: _, ...textArguments } = sourceArguments;
const work = () => import('../work/syntax.ts');

/** `pyne_format`. */
export const formatTool = (host: Host) =>
  defineTool({
    name: 'pyne_format',
    title: 'Format a Pine script',
    description:
      'Gives the script with even spacing and long lines wrapped. Comments and meaning stay. No file is changed.',
    input: v.object({
      ...textArguments,
      line_width: optional(count(40, 1000), 'Where to wrap. By default as in pyne.json, or 120'),
    }),
    output: v.object({ file: v.string(), source: v.string(), changed: v.boolean() }),
    annotations: READS,
    handler: async (args) => (await work()).formatScript(args, host),
  });

/** `pyne_unparse`. */
export const unparseTool = (host: Host) => ({
  ...formatTool(host),
  name: 'pyne_unparse',
  title: 'Print a parsed Pine script',
  description: 'Another name for pyne_format.',
});

/** `pyne_parse`. */
export const parseTool = (host: Host) =>
  defineTool({
    name: 'pyne_parse',
    title: 'Parse a Pine script',
    description:
      "Gives a script's version, kind and title, or fails with its syntax errors. pyne_lint also checks names and types.",
    input: v.object(textArguments),
    output: v.object({
      file: v.string(),
      version: v.nullable(v.number()),
      kind: v.nullable(v.picklist(['indicator', 'strategy', 'library'])),
      title: v.nullable(v.string()),
      errors: v.array(v.unknown()),
    }),
    annotations: READS,
    handler: async (args) => (await work()).parseScript(args, host),
  });

/** `pyne_dump`. */
export const dumpTool = (host: Host) =>
  defineTool({
    name: 'pyne_dump',
    title: 'Show the syntax tree of a Pine script',
    description:
      'Gives the syntax tree as text and as JSON, each up to 100,000 characters. pyne_symbols is a far shorter outline.',
    input: v.object({
      ...textArguments,
      indent: withDefault(count(0, 16), 2, 'Spaces for each level of the text. 0 gives one line'),
      as_json: withDefault(v.boolean(), true, 'Also give the tree as JSON, 24 levels deep'),
    }),
    output: v.object({
      file: v.string(),
      dump: v.string(),
      dump_truncated: v.optional(v.boolean()),
      tree: v.optional(v.unknown()),
      tree_truncated: v.optional(v.boolean()),
      tree_chars: v.optional(v.number()),
    }),
    annotations: READS,
    handler: async (args) => (await work()).dumpScript(args, host),
  });

const symbol = v.object({
  kind: v.picklist(['function', 'type', 'enum', 'input', 'entry', 'plot']),
  name: v.string(),
  line: v.number(),
  call: optional(v.string(), 'The built-in that is called'),
});

export type SymbolReply = v.InferOutput<typeof symbol>;

/** `pyne_symbols`. */
export const symbolsTool = (host: Host) =>
  defineTool({
    name: 'pyne_symbols',
    title: 'Outline a Pine script',
    description: "Lists a script's functions, types, enums, inputs, orders and plots, with their lines.",
    input: v.object(textArguments),
    output: v.object({ file: v.string(), symbols: v.array(symbol) }),
    annotations: READS,
    handler: async (args) => (await work()).listSymbols(args, host),
  });
