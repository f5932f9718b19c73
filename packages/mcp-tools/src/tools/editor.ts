import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, type SourceArguments, sourceArguments, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { READS } from './lint.ts';

const work = () => import('../work/editor.ts');

const cursorArguments = {
  ...sourceArguments,
  line: withDefault(count(0), 0, "The cursor's line, from 0. That is one less than the line of a finding"),
  character: withDefault(count(0), 0, "The cursor's column, from 0, in UTF-16 code units"),
};

export type CursorArguments = SourceArguments & { readonly line: number; readonly character: number };

const position = v.object({ line: v.number(), character: v.number() });

/** `pyne_hover`. */
export const hoverTool = (host: Host) =>
  defineTool({
    name: 'pyne_hover',
    title: 'Explain a name in a Pine script',
    description:
      'Gives the inferred type and qualifier, or the signature, of the name at a cursor, with its documentation. Lines count from 0 here.',
    input: v.object(cursorArguments),
    output: v.object({
      file: v.string(),
      found: v.boolean(),
      markdown: v.nullable(v.string()),
      range: v.nullable(v.object({ start: position, end: position })),
    }),
    annotations: READS,
    handler: async (args) => (await work()).hoverAt(args, host),
  });

/** `pyne_complete`. */
export const completeTool = (host: Host) =>
  defineTool({
    name: 'pyne_complete',
    title: 'Complete a Pine script',
    description:
      'Lists what can be typed at a cursor, best first: names in scope, members after a dot, named arguments and the constants that a parameter takes. The script may be half typed. Lines count from 0 here.',
    input: v.object({ ...cursorArguments, limit: withDefault(count(1, 200), 40, 'The most items to give') }),
    output: v.object({
      file: v.string(),
      items: v.array(
        v.object({
          label: v.string(),
          detail: v.nullable(v.string()),
          kind: v.string(),
          insert_text: v.pipe(v.string(), v.description('Replaces the word at the cursor')),
        }),
      ),
      is_incomplete: v.boolean(),
    }),
    annotations: READS,
    handler: async (args) => (await work()).completeAt(args, host),
  });

/** `pyne_signature`. */
export const signatureTool = (host: Host) =>
  defineTool({
    name: 'pyne_signature',
    title: 'Show the parameters of a Pine call',
    description:
      'Gives the overloads of the call whose brackets hold a cursor, and which parameter is being given. Lines count from 0 here.',
    input: v.object(cursorArguments),
    output: v.object({
      file: v.string(),
      found: v.boolean(),
      active_signature: v.nullable(v.number()),
      active_parameter: v.nullable(v.number()),
      signatures: v.array(
        v.object({
          label: v.string(),
          documentation: v.nullable(v.string()),
          parameters: v.array(v.object({ label: v.string() })),
        }),
      ),
    }),
    annotations: READS,
    handler: async (args) => (await work()).signatureAt(args, host),
  });
