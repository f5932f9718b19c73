import { RESERVED_CODES, RULES } from './catalog.ts';
import type { RuleInfo } from './rule.ts';

const fenced = (title: string, code: string) => `${title}\n\n\`\`\`pine\n${code}\n\`\`\``;

/** One rule in Markdown, for a terminal, a hover or the reference page. */
export function describeRule({ code, name, level, explanation, example, fix }: RuleInfo): string {
  const status = { error: 'An error of the compiler.', warning: 'A warning.', off: 'Off by default.' }[level];
  return [
    `### ${code} ${name}`,
    `${status}${fix ? ` It has ${fix === 'safe' ? 'a safe' : 'an unsafe'} fix.` : ''}`,
    explanation,
    ...(example ? [fenced('Reported:', example.bad), fenced('Instead:', example.good)] : []),
  ].join('\n\n');
}

const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** The page that lists every rule and error. */
export function referencePage(): string {
  const rules = RULES.filter(({ level }) => level !== 'error');
  const errors = RULES.filter(({ level }) => level === 'error');
  return `${[
    '# Rules',
    '<!-- Generated from the catalog by `pnpm --filter @pyne/lint reference`. -->',
    '[Linting](lint.md) tells how to run, configure and suppress these. `pyne rule CODE` prints one. An example without\na declaration is the body of a v6 indicator.',
    table(
      ['Code', 'Name', 'Default', 'Fix'],
      rules.map(({ code, name, level, fix }) => [`[${code}](#${code.toLowerCase()}-${name})`, name, level, fix ?? '']),
    ),
    '## Warnings and style',
    ...rules.map(describeRule),
    '## Errors',
    "TradingView's compiler rejects these too. The exception is E501, which `pyne lint` reports as the warning W003.",
    table(
      ['Code', 'Name', 'Meaning'],
      errors.map(({ code, name, explanation }) => [code, name, explanation]),
    ),
    '## Reserved codes',
    table(['Code', 'Why it is not reported'], [...RESERVED_CODES]),
  ].join('\n\n')}\n`;
}
