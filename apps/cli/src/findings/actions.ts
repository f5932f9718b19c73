import { ConfigError, findRule, fixAll, type Level, lintChecked, resolveLevels } from '@pyne/lint';
import { withLibraryAdvice } from '@pyne/mcp-tools/analysis';
import { checkWithLibraries } from '@pyne/project';
import { host } from '../call.ts';
import type { ScriptFlags } from '../script-flags.ts';
import { plural, Scripts } from '../scripts.ts';
import { UsageError, warn } from '../terminal.ts';
import { Report } from './report.ts';

function summary(
  counts: readonly string[],
  { findings }: Report,
  { entries, failures }: Scripts,
  clean: string,
): string {
  const files = plural(entries.length, 'file');
  const unusable = failures.length > 0 ? ` ${plural(failures.length, 'file')} could not be used.` : '';
  if (findings.length === 0)
    return unusable
      ? `${clean} in ${entries.length - failures.length} of ${files}.${unusable}`
      : `${clean} in ${files}.`;
  return `${counts.join(' and ')} in ${new Set(findings.map(({ file }) => file)).size} of ${files}.${unusable}`;
}

export async function checkScripts(flags: ScriptFlags): Promise<void> {
  const [scripts, report] = [new Scripts(flags), new Report(flags)];
  await scripts.each(async ({ path, source, libraries }) => {
    const errors = withLibraryAdvice(await checkWithLibraries(source, libraries), host);
    report.add(
      path,
      source,
      errors.map(({ fix: _, ...error }) => ({ ...error, rule: findRule(error.code)?.name ?? error.code })),
    );
  });
  await report.print(scripts);
  if (report.findings.length > 0) process.exitCode = 1;
  if (!flags.quiet) warn(summary([plural(report.findings.length, 'error')], report, scripts, 'No errors'));
}

function levelsOf(flags: ScriptFlags): Record<string, Level> {
  const listed = (flag: string, level: Level) =>
    ((flags[flag] ?? []) as string[]).flatMap((ids) => ids.split(',')).map((id) => [id.trim(), level] as const);
  try {
    return resolveLevels(Object.fromEntries([...listed('enable', 'warning'), ...listed('ignore', 'off')]));
  } catch (error) {
    throw error instanceof ConfigError ? new UsageError(error.message) : error;
  }
}

export async function lintScripts(flags: ScriptFlags): Promise<void> {
  const [levels, scripts, report] = [levelsOf(flags), new Scripts(flags), new Report(flags)];
  const unsafe = flags['unsafe-fixes'] === true;
  if (unsafe && !flags.fix && !flags.diff) throw new UsageError('--unsafe-fixes needs --fix or --diff');
  let fixes = 0;
  await scripts.each(async ({ path, piped, source, config, libraries, save }) => {
    const settings = { lineWidth: config.lineWidth, rules: { ...config.rules, ...levels } };
    const checked = await checkWithLibraries(source, libraries);
    if (!flags.fix && !flags.diff) return report.add(path, source, lintChecked(source, checked, settings));
    const result = fixAll(source, { ...settings, libraries: checked.libraries, unsafe });
    if (!flags.diff) {
      if (result.fixed > 0 || piped) await save(result.source);
      report.add(path, result.source, result.findings);
    } else if (result.fixed > 0) await (await import('../diff.ts')).printDiff(path, source, result.source);
    fixes += result.fixed;
  });
  if (flags.diff) {
    if (fixes > 0) process.exitCode = 1;
    if (!flags.quiet) warn(`--fix would fix ${plural(fixes, 'finding')}.`);
    return;
  }
  await report.print(scripts, flags.fix === true && scripts.entries.some(({ piped }) => piped));
  const { findings } = report;
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  if (flags['fail-on'] !== 'never' && (flags['fail-on'] === 'errors' ? errors : findings.length) > 0)
    process.exitCode = 1;
  if (flags.quiet) return;
  const fixable = flags.fix ? 0 : findings.filter(({ fix }) => fix?.safe).length;
  const counts = [plural(errors, 'error'), plural(findings.length - errors, 'warning')];
  const fixed = fixes > 0 ? `Fixed ${plural(fixes, 'finding')}. ` : '';
  warn(`${fixed}${summary(counts, report, scripts, 'No findings')}${fixable > 0 ? ` --fix fixes ${fixable}.` : ''}`);
}
