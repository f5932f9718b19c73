import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeRule, RULES } from '@pyne/lint';
import type { FindingReply } from '@pyne/mcp-tools';
import { version } from '../../package.json';

type Range = Pick<FindingReply, 'line' | 'column' | 'end_line' | 'end_column'>;

const regionOf = ({ line, column, end_line, end_column }: Range) => ({
  startLine: line,
  startColumn: column + 1,
  endLine: end_line,
  endColumn: end_column + 1,
});

/** Code scanning matches files by their path from the working folder. */
function locationOf(file: string): { uri: string } {
  const path = relative('.', file);
  const parts = path.split(sep);
  return {
    uri: parts[0] === '..' || isAbsolute(path) ? pathToFileURL(file).href : parts.map(encodeURIComponent).join('/'),
  };
}

function resultOf(finding: FindingReply) {
  const { code, severity, message, file, fix } = finding;
  const artifactLocation = locationOf(file);
  const replacements = fix?.edits.map((edit) => ({
    deletedRegion: regionOf(edit),
    insertedContent: { text: edit.text },
  }));
  return {
    ruleId: code,
    level: severity,
    message: { text: message },
    locations: [{ physicalLocation: { artifactLocation, region: regionOf(finding) } }],
    ...(fix && {
      fixes: [{ description: { text: fix.title }, artifactChanges: [{ artifactLocation, replacements }] }],
    }),
  };
}

/** A log in SARIF 2.1.0. */
export function sarifOf(findings: readonly FindingReply[], failures: readonly { readonly message: string }[]): object {
  const codes = new Set(findings.map(({ code }) => code));
  const rules = RULES.filter(({ code }) => codes.has(code)).map((rule) => ({
    id: rule.code,
    name: rule.name,
    shortDescription: { text: rule.name },
    fullDescription: { text: rule.explanation },
    help: { text: rule.explanation, markdown: describeRule(rule) },
  }));
  const toolExecutionNotifications = failures.map(({ message }) => ({ level: 'error', message: { text: message } }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'pyne', version, rules } },
        invocations: [{ executionSuccessful: failures.length === 0, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results: findings.map(resultOf),
      },
    ],
  };
}
