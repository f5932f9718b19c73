import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, sourceArguments, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';

/** A tool that only reads what it is given. */
export const READS = { readOnlyHint: true, openWorldHint: false } as const;

const listArguments = {
  ...sourceArguments,
  offset: withDefault(count(0), 0, 'How many findings to leave out from the start of the list'),
  limit: withDefault(count(1), 100, 'The most findings to list'),
};

const input = v.object({
  ...listArguments,
  fix: withDefault(v.boolean(), false, 'Apply the safe fixes, and give the new source and what is left in it'),
  unsafe_fixes: withDefault(v.boolean(), false, 'With fix, also apply those that guess what was meant'),
});

const range = { line: v.number(), column: v.number(), end_line: v.number(), end_column: v.number() };

const finding = v.object({
  code: v.string(),
  rule: v.string(),
  severity: v.picklist(['error', 'warning']),
  message: v.string(),
  file: v.string(),
  ...range,
  fix: v.optional(
    v.object({ title: v.string(), safe: v.boolean(), edits: v.array(v.object({ ...range, text: v.string() })) }),
  ),
});

const totals = {
  file: v.string(),
  error_count: v.number(),
  warning_count: v.number(),
  next_offset: optional(v.number(), 'The offset of the next page, if there is one'),
};

const output = v.object({
  ...totals,
  findings: v.pipe(v.array(finding), v.description('Errors come first')),
  source: optional(v.string(), 'With fix, the fixed script'),
  fixed_count: v.optional(v.number()),
});

const diagnosticsOutput = v.object({ ...totals, diagnostics: v.array(finding) });

export type LintArguments = v.InferOutput<typeof input>;
export type LintReply = v.InferOutput<typeof output>;
export type FindingReply = v.InferOutput<typeof finding>;

/** `pyne_lint`. */
export const lintTool = (host: Host) =>
  defineTool({
    name: 'pyne_lint',
    title: 'Lint a Pine script',
    description:
      'Lists what TradingView would reject in a script, and what would make it lose money or mislead: future leaks, ' +
      'repainting, calls that miss bars, exits that do nothing, unused code. The reply is ok even when there are ' +
      'errors: look at error_count. pyne_rule explains a code. No file is changed.',
    input,
    output,
    annotations: READS,
    handler: async (args) => (await import('../work/lint.ts')).lintScript(args, host),
  });

/** `pyne_diagnostics`. */
export const diagnosticsTool = (host: Host) =>
  defineTool({
    name: 'pyne_diagnostics',
    title: 'List the diagnostics of a Pine script',
    description: 'The findings of pyne_lint as an editor lists them. A syntax error has the code "parse".',
    input: v.object(listArguments),
    output: diagnosticsOutput,
    annotations: READS,
    async handler(args) {
      const { lintScript } = await import('../work/lint.ts');
      const { findings, ...rest } = await lintScript({ ...args, fix: false, unsafe_fixes: false }, host);
      return {
        ...rest,
        diagnostics: findings.map((each) => (each.code === 'E001' ? { ...each, code: 'parse' } : each)),
      };
    },
  });

/** `pyne_rule`. */
export const ruleTool = () =>
  defineTool({
    name: 'pyne_rule',
    title: 'Explain a lint rule',
    description: 'Explains a code of pyne_lint or pyne_check, with an example of the fault and of its cure.',
    input: v.object({
      code: v.pipe(v.string(), v.maxLength(100), v.description('A code or a name, such as W201 or future-leak')),
    }),
    output: v.object({
      code: v.string(),
      name: v.string(),
      level: v.pipe(v.string(), v.description('By default: error, warning or off')),
      explanation: v.string(),
      example: v.optional(v.object({ bad: v.string(), good: v.string() })),
      fix: optional(v.string(), 'safe or unsafe'),
    }),
    annotations: READS,
    handler: async ({ code }) => (await import('../work/lint.ts')).explainRule(code),
  });
