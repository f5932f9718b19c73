import { defineTool, type Tool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { browse } from '../docs/browse.ts';
import { apiLoader } from '../docs/load.ts';
import { search } from '../docs/search.ts';
import type { Session } from '../session.ts';
import { READS, text, whole } from './fields.ts';

const output = v.object({
  source: v.literal('python_api'),
  action: v.picklist(['browse', 'query']),
  entries: v.array(v.looseObject({ name: v.string() })),
  summary: v.object({ count: v.number(), yade_version: v.string() }),
});

const reply = (
  action: 'browse' | 'query',
  entries: { name: string }[],
  version: string,
): v.InferInput<typeof output> => ({
  source: 'python_api',
  action,
  entries,
  summary: { count: entries.length, yade_version: version },
});

/** The two tools that read the documentation of the user's own YADE. */
export function docsTools(session: Session): Tool[] {
  const load = apiLoader(session);
  return [
    defineTool({
      name: 'yade_browse_api',
      title: "Read YADE's API",
      description:
        "Returns the documentation of the user's own YADE for a class (attributes with types and defaults, methods), a " +
        'member or a function, or lists a category. For a functor, shape or material, doc.fits says which Bo1, Ig2, Ip2 ' +
        'and Law2 functors go with it. YADE need not be running.',
      input: v.object({
        path: v.nullish(
          v.pipe(
            v.string(),
            v.maxLength(400),
            v.description(
              'Such as "NewtonIntegrator", "O.run", "utils.sphere" or "engine"; leave it out for the categories',
            ),
          ),
        ),
      }),
      output,
      annotations: READS,
      async handler({ path }, { signal }) {
        const api = await load(signal);
        return reply('browse', browse(api, path ?? ''), api.version);
      },
    }),

    defineTool({
      name: 'yade_query_api',
      title: "Search YADE's API",
      description:
        "Searches the classes, attributes, methods and functions of the user's own YADE. Read a hit with yade_browse_api.",
      input: v.object({
        query: v.pipe(text('Keywords, such as "triaxial stress control"'), v.maxLength(400)),
        limit: v.optional(whole(1, 20, 'Hits to return'), 10),
      }),
      output,
      annotations: READS,
      async handler({ query, limit }, { signal }) {
        const api = await load(signal);
        return reply('query', search(api, query, limit), api.version);
      },
    }),
  ];
}
