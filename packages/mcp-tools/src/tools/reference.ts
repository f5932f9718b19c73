import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { version } from '../../package.json';
import { READS } from './lint.ts';

const builtinOutput = v.object({
  name: v.string(),
  label: v.string(),
  kind: v.picklist(['function', 'variable', 'constant']),
  detail: v.pipe(v.string(), v.description('The first signature')),
  signatures: v.array(v.string()),
  brief: v.string(),
  documentation: v.string(),
  snippet: v.string(),
  category: v.string(),
  since: v.pipe(v.number(), v.description('The first version that has it, under whatever name')),
  until: v.number(),
});

export type BuiltinReply = v.InferOutput<typeof builtinOutput>;

/** `pyne_builtin`. */
export const builtinTool = () =>
  defineTool({
    name: 'pyne_builtin',
    title: 'Look up a Pine built-in',
    description:
      'Gives the signatures and documentation of a built-in. An old name, such as sma or study, finds its successor.',
    input: v.object({ name: v.pipe(v.string(), v.maxLength(100), v.description('Such as ta.sma or strategy.equity')) }),
    output: builtinOutput,
    annotations: READS,
    handler: async ({ name }) => (await import('../work/builtin.ts')).describeBuiltin(name),
  });

/** `pyne_info`. */
export const infoTool = () =>
  defineTool({
    name: 'pyne_info',
    title: 'Describe PYNE',
    description: 'Gives the version of PYNE, the versions of Pine that it knows, and the platform that it runs on.',
    input: v.object({}),
    output: v.object({
      name: v.string(),
      version: v.string(),
      node: v.string(),
      platform: v.string(),
      pine_versions: v.array(v.number()),
      mcp: v.boolean(),
      entry_points: v.object({ cli: v.string(), lsp: v.string(), mcp: v.string() }),
    }),
    annotations: READS,
    handler: () => ({
      name: 'pyne',
      version,
      node: process.versions.node,
      platform: `${process.platform}-${process.arch}`,
      pine_versions: [1, 2, 3, 4, 5, 6],
      mcp: true,
      entry_points: { cli: 'pyne', lsp: 'pyne-lsp', mcp: 'pyne-mcp' },
    }),
  });
