import { type ConvertReply, convertTool } from '@pyne/mcp-tools';
import { format, LineMap } from '@pyne/parser';
import { call, describeError, host, reportFailure } from './call.ts';
import { RunFlags } from './run-flags.ts';
import type { ScriptFlags } from './script-flags.ts';
import { plural, type Script, Scripts } from './scripts.ts';
import { print, printable, UsageError, warn } from './terminal.ts';

/** New text for a script, or nothing where it has reported why not. A `faulty` one never replaces a file. */
type Rewrite = (script: Script) => Promise<{ readonly text: string; readonly faulty?: boolean } | undefined>;

async function rewriteAll(flags: ScriptFlags, verb: string, done: string, rewrite: Rewrite): Promise<void> {
  const scripts = new Scripts(flags);
  const previews = flags.check || flags.diff;
  if (!flags.write && !previews && !scripts.single)
    throw new UsageError(`To ${verb} a folder or several files, give --write, --check or --diff`);
  const counts = { changed: 0, same: 0 };
  await scripts.each(async (script) => {
    const { path, piped, source, save } = script;
    const result = await rewrite(script);
    if (!result || result.faulty) process.exitCode = 1;
    if (!result || (result.faulty && flags.write)) return;
    const changed = result.text !== source;
    if (!previews) {
      const target = flags.write ? undefined : String(flags['output-file'] ?? '-');
      if (changed || piped || target) await save(result.text, target);
    } else if (changed) {
      process.exitCode = 1;
      if (flags.diff) await (await import('./diff.ts')).printDiff(path, source, result.text);
      else await print([`Would ${verb} ${printable(path)}\n`]);
    }
    counts[changed ? 'changed' : 'same']++;
  });
  if (flags.quiet || !(flags.write || previews)) return;
  const failed = scripts.entries.length - counts.changed - counts.same;
  const outcome = `${plural(counts.changed, 'file')} ${previews ? 'would be ' : ''}${done}, ${counts.same} unchanged`;
  warn(`${outcome}${failed > 0 ? `, ${failed} failed and left alone` : ''}.`);
}

export function formatScripts(flags: ScriptFlags): Promise<void> {
  const width = flags['line-width'] as number | undefined;
  if (width !== undefined && !(Number.isInteger(width) && width >= 40 && width <= 1000)) {
    throw new UsageError('--line-width must be a whole number from 40 to 1000');
  }
  return rewriteAll(flags, 'format', 'formatted', async ({ path, source, config }) => {
    const { source: text, diagnostics } = format(source, { lineWidth: width ?? config.lineWidth });
    const lines = new LineMap(source);
    for (const error of diagnostics) warn(describeError(path, { ...error, ...lines.position(error.start) }));
    return diagnostics.length > 0 ? undefined : { text };
  });
}

function describeVerification(verification: NonNullable<ConvertReply['verification']>): string[] {
  const { match, error, bars = 0, plots = 0, trades = 0, differences } = verification;
  if (error) return [`not verified. ${error}`];
  if (match && plots + trades === 0) return ['both versions run, but have no plots or closed trades to compare.'];
  if (match)
    return [`verified: the same ${plural(plots, 'plot')} and ${plural(trades, 'trade')} on ${plural(bars, 'bar')}.`];
  return differences.map(
    ({ subject, bar, before, after }) =>
      `${subject} differs on bar ${bar}: ${before ?? 'na'} before, ${after ?? 'na'} after.`,
  );
}

export async function convertScripts(flags: ScriptFlags): Promise<void> {
  const tool = convertTool(host);
  const args = { ...(await new RunFlags(tool).argumentsOf(flags)), to: Number(String(flags.to).slice(-1)) };
  return rewriteAll(flags, 'convert', 'converted', async ({ path, source, folders }) => {
    if (source === '') return { text: source };
    const reply = await call<ConvertReply>(tool.name, { ...args, source, path, library_paths: folders });
    if (!reply.ok) return void reportFailure(reply);
    const { notes, verification } = reply;
    for (const { line, kind, message } of notes) warn(`${path}:${line}: ${kind}: ${message}`);
    for (const line of verification ? describeVerification(verification) : []) warn(`${path}: ${line}`);
    const has = (wanted: string) => notes.some(({ kind }) => kind === wanted);
    const compared = verification?.match && Boolean(verification.plots || verification.trades);
    const unproven = Boolean(flags.write) && has('inexact') && !compared;
    if (unproven) warn(`${path}: kept, as the new script may differ. Compare the two with --verify, or use -o FILE.`);
    return { text: reply.source, faulty: has('error') || unproven || verification?.match === false };
  });
}
