import { type CheckOptions, type CheckResult, check, messages, Sites } from '@pyne/checker';
import type { Diagnostic, Span } from '@pyne/parser';
import { CHECKS, findRule, RULES, UNUSED_SUPPRESSION } from './catalog.ts';
import { type Config, DEFAULT_CONFIG } from './config.ts';
import type { Finding, LintFix, RuleInfo } from './rule.ts';
import { Suppressions } from './suppression.ts';

export type LintSettings = Partial<Pick<Config, 'rules' | 'lineWidth'>>;
export type LintOptions = LintSettings & CheckOptions;

const fromCompiler = ({ fix, ...error }: Diagnostic): Finding => ({
  ...error,
  rule: findRule(error.code)?.name ?? error.code,
  ...(fix && { fix: { ...fix, safe: false } }),
});

/** The compiler's errors and the rules' findings for a script that is already checked, in source order. */
export function lintChecked(source: string, checked: CheckResult, settings: LintSettings = {}): Finding[] {
  const { module, lines, diagnostics } = checked;
  const { rules = {}, lineWidth = DEFAULT_CONFIG.lineWidth } = settings;
  // TradingView has every published library, so one that is missing here is no error of the script.
  const missingImports = diagnostics.filter(({ code }) => code === messages.missingLibrary.code);
  const errors = diagnostics.filter(({ code }) => code !== messages.missingLibrary.code);
  const suppressions = new Suppressions(source, module.script.comments);
  const findings = errors.map(fromCompiler).filter((finding) => !suppressions.hides(finding));
  const ran = new Set(RULES.flatMap(({ code, level }) => (level === 'error' ? [code] : [])));

  function reporterOf({ code, name: rule, level }: RuleInfo) {
    const severity = rules[code] ?? level;
    if (severity === 'off') return undefined;
    ran.add(code);
    // A function is checked once for each set of argument types, and reported once.
    const seen = new Set<string>();
    return ({ start, end }: Span, message: string, fix?: LintFix) => {
      if (seen.has(`${start} ${message}`)) return;
      seen.add(`${start} ${message}`);
      const finding = { code, rule, severity, message, start, end, ...(fix && { fix }) };
      if (!suppressions.hides(finding)) findings.push(finding);
    };
  }

  const context = { source, module, lines, sites: new Sites(module), lineWidth, errors, missingImports };
  for (const rule of CHECKS) {
    const report = rule.needsWholeScript && errors.length > 0 ? undefined : reporterOf(rule);
    if (report) rule.check({ ...context, report });
  }
  const faults = suppressions.faults(
    errors.length > 0 && findings.some(({ severity }) => severity === 'error') ? new Set() : ran,
  );
  const report = reporterOf(UNUSED_SUPPRESSION);
  for (const { at, message } of faults) report?.(at, message);
  return findings.sort((a, b) => a.start - b.start);
}

/** Checks and lints a script. It never throws. */
export const lint = (source: string, options: LintOptions = {}): Finding[] =>
  lintChecked(source, check(source, options), options);
