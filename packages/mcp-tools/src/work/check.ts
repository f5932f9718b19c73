import { setImmediate } from 'node:timers/promises';
import type { ToolContext } from '@pyne/mcp-kit';
import { checkWithLibraries, FileError, findScripts } from '@pyne/project';
import type { Host } from '../host.ts';
import type { CheckArguments, CheckReply } from '../tools/check.ts';
import { reading, withLibraryAdvice } from './analysis.ts';
import { librariesOf, nameOf, sourceOf } from './script.ts';

type Verdict = Omit<CheckReply['files'][number], 'path'>;

async function checkOne(args: CheckArguments, host: Host): Promise<Verdict> {
  const source = sourceOf(args, host);
  const checked = await checkWithLibraries(source, librariesOf(args, host));
  const all = withLibraryAdvice(checked, host);
  const errors = all
    .slice(0, args.max_errors)
    .map(({ code, message, start }) => ({ code, message, ...checked.lines.position(start) }));
  const [first] = errors;
  if (!first) return { ok: true };
  return { ok: false, error: first.message, line: first.line, column: first.column, errors, error_count: all.length };
}

async function checkAll(args: CheckArguments, host: Host, { signal, progress }: ToolContext): Promise<CheckReply> {
  const { source, path, paths = [], ext, offset, limit } = args;
  const given = (path && !source ? [path, ...paths] : paths).map((each) => host.allow(each));
  const found = given.length > 0 ? findScripts(given, ext.split(/\s*,\s*/)) : [];
  const scripts = found.map((each): CheckArguments => ({ ...args, source: undefined, path: each }));
  if (source || scripts.length === 0) scripts.unshift(args);
  // A folder of libraries that cannot be used fails the call, and not each file.
  librariesOf(args, host);
  const files: CheckReply['files'] = [];
  for (const script of scripts) {
    const verdict = await checkOne(script, host).catch((error: unknown) => {
      if (error instanceof FileError && scripts.length > 1) return { ok: false, error: error.message };
      throw error;
    });
    if (files.push({ path: nameOf(script), ...verdict }) % 20 > 0) continue;
    progress({ progress: files.length, total: scripts.length });
    await setImmediate(undefined, { signal });
  }
  const passed = files.filter(({ ok }) => ok);
  return {
    files: [...files.filter(({ ok }) => !ok), ...passed].slice(offset, offset + limit),
    ok_count: passed.length,
    fail_count: files.length - passed.length,
    ...(offset + limit < files.length && { next_offset: offset + limit }),
  };
}

export const checkScripts = reading(checkAll);
