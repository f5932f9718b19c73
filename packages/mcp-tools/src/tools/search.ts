import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, withDefault } from '../arguments.ts';

const input = v.object({
  query: v.pipe(
    v.string(),
    v.nonEmpty('must not be empty'),
    v.maxLength(300),
    v.description('Words or part of a name, such as "trailing stop"'),
  ),
  kind: optional(v.picklist(['function', 'variable', 'constant', 'rule']), 'Only results of this kind'),
  version: withDefault(count(1, 6), 6, 'The version of Pine whose names to give'),
  limit: withDefault(count(1, 50), 10, 'The most results to list'),
});

const hit = v.object({ name: v.string(), kind: v.string(), detail: v.string(), brief: v.string() });
const output = v.object({ results: v.pipe(v.array(hit), v.description('The best first')), total: v.number() });

export type SearchArguments = v.InferOutput<typeof input>;
export type SearchReply = v.InferOutput<typeof output>;

/** `pyne_search`. */
export const searchTool = () =>
  defineTool({
    name: 'pyne_search',
    title: 'Search built-ins and rules',
    description:
      "Finds Pine's built-in functions, variables and constants, and the linter's rules, by what they do or by a " +
      'misspelt or outdated name. pyne_builtin and pyne_rule give a result in full.',
    input,
    output,
    annotations: { readOnlyHint: true, openWorldHint: false },
    handler: async (args) => (await import('../work/search.ts')).search(args),
  });
