import { mockBars, prepareScript } from '@pyne/data';
import { ScriptCache } from '@pyne/data/cache';
import type { ToolContext } from '@pyne/mcp-kit';
import { FileError, findScripts } from '@pyne/project';
import { Runtime } from '@pyne/runtime';
import type { Host } from '../host.ts';
import type { PrewarmArguments, PrewarmReply } from '../tools/prewarm.ts';
import { refusal } from './refusal.ts';
import { librariesOf, nameOf, sourceOf } from './script.ts';

/** Running it loads what every script needs: the grammar, the built-ins and both engines. */
const PRIMER = '//@version=6\nindicator("")\nplot(ta.sma(close, 2))';

async function prepareAll(args: PrewarmArguments, host: Host, { progress }: ToolContext): Promise<PrewarmReply> {
  const started = Date.now();
  const cache = host.scripts ?? new ScriptCache();
  if (args.force) cache.clear();
  for (const mode of ['interpret', 'compile'] as const) Runtime.run(PRIMER, mockBars({ count: 10 }), { mode });
  const given = [...(args.path && !args.source ? [args.path] : []), ...(args.paths ?? [])].map((path) =>
    host.allow(path),
  );
  const found = (given.length > 0 ? findScripts(given) : []).map((path) => ({ ...args, source: undefined, path }));
  const scripts = args.source ? [args, ...found] : found;
  const errors: NonNullable<PrewarmReply['path_errors']> = [];
  for (const [index, script] of scripts.entries()) {
    const path = nameOf(script);
    try {
      const prepared = await prepareScript(sourceOf(script, host), {
        prepare: cache.prepare,
        librarySource: librariesOf(script, host),
      });
      if (!prepared.ok) errors.push({ path, error: prepared.error, line: prepared.line, column: prepared.column });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      errors.push({ path, error: error.message });
    }
    if (index % 20 === 19) progress({ progress: index + 1, total: scripts.length });
  }
  return {
    prewarm_ms: Date.now() - started,
    scripts_prepared: scripts.length - errors.length,
    scripts_failed: errors.length,
    ...(errors.length > 0 && { path_errors: errors.slice(0, 50) }),
    cache: cache.stats,
  };
}

export const prewarm: typeof prepareAll = (args, host, context) =>
  prepareAll(args, host, context).catch((error: unknown) => {
    throw refusal(error, undefined, host);
  });
