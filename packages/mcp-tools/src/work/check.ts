import { setImmediate } from 'node:timers/promises';
import { check, messages } from '@pyne/checker';
import { type ToolContext, ToolError } from '@pyne/mcp-kit';
import { FileError, findScripts, type LibrarySource, withLibraries } from '@pyne/project';
import type { Host } from '../host.ts';
import type { CheckArguments, CheckReply } from '../tools/check.ts';
import { askForLibraries, librariesOf, nameOf, sourceOf } from './script.ts';

type Verdict = Omit<CheckReply['files'][number], 'path'>;

async function checkOne(args: CheckArguments, librarySource: LibrarySource, host: Host): Promise<Verdict> {
  const source = sourceOf(args, host);
  const { diagnostics, lines, missingLibraries } = await withLibraries(
    librarySource,
    (libraries) => check(source, { libraries }),
    (result) => result.missingLibraries,
  );
  const all = diagnostics.filter(({ severity }) => severity === 'error');
  const errors = all.slice(0, args.max_errors).map(({ code, message, start }) => {
    const lacking = missingLibraries.filter((id) => message.includes(messages.missingLibrary.text(id)));
    const advice = lacking.length > 0 ? ` ${askForLibraries(lacking, host)}` : '';
    return { code, message: message + advice, ...lines.position(start) };
  });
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
  const libraries = librariesOf(args, host);
  const files: CheckReply['files'] = [];
  for (const script of scripts) {
    const verdict = await checkOne(script, libraries, host).catch((error: unknown) => {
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

export const checkScripts: typeof checkAll = (...call) =>
  checkAll(...call).catch((error: unknown) => {
    throw error instanceof FileError ? new ToolError('io', error.message) : error;
  });
