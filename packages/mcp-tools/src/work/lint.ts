import { describeUnknownRule, findRule, fixAll, lintChecked, type RuleInfo } from '@pyne/lint';
import { ToolError } from '@pyne/mcp-kit';
import { LineMap } from '@pyne/parser';
import { checkWithLibraries } from '@pyne/project';
import { locateFinding } from '../findings.ts';
import type { Host } from '../host.ts';
import type { LintArguments, LintReply } from '../tools/lint.ts';
import { reading } from './analysis.ts';
import { configOf, librariesOf, nameOf, sourceOf } from './script.ts';

export const lintScript = reading(async (args: LintArguments, host: Host): Promise<LintReply> => {
  const [file, source, config] = [nameOf(args), sourceOf(args, host), configOf(args, host)];
  const checked = await checkWithLibraries(source, librariesOf(args, host));
  const fixed = args.fix
    ? fixAll(source, { ...config, libraries: checked.libraries, unsafe: args.unsafe_fixes })
    : undefined;
  const findings = fixed?.findings ?? lintChecked(source, checked, config);
  const lines = fixed ? new LineMap(fixed.source) : checked.lines;
  const errors = findings.filter(({ severity }) => severity === 'error');
  const warnings = findings.filter(({ severity }) => severity === 'warning');
  const end = args.offset + args.limit;
  return {
    file,
    findings: [...errors, ...warnings].slice(args.offset, end).map((finding) => locateFinding(finding, file, lines)),
    error_count: errors.length,
    warning_count: warnings.length,
    ...(end < findings.length && { next_offset: end }),
    ...(fixed && { source: fixed.source, fixed_count: fixed.fixed }),
  };
});

export function explainRule(id: string): RuleInfo {
  const rule = findRule(id);
  if (!rule) throw new ToolError('io', describeUnknownRule(id));
  const { code, name, level, explanation, example, fix } = rule;
  return { code, name, level, explanation, ...(example && { example }), ...(fix && { fix }) };
}
