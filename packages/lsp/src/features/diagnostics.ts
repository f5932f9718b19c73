import type { Finding } from '@pyne/lint';
import { type Diagnostic, DiagnosticSeverity, DiagnosticTag } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import type { Document } from '../document.ts';

export const SOURCE = 'pyne';

export function toDiagnostic(document: Document, finding: Finding): Diagnostic {
  const { code, rule, message, severity } = finding;
  const tag = /^unused-/.test(rule) ? DiagnosticTag.Unnecessary : /^deprecated/.test(rule) && DiagnosticTag.Deprecated;
  return {
    range: document.range(finding),
    severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source: SOURCE,
    message,
    ...(tag && { tags: [tag] }),
  };
}

/** What `pyne lint` reports for the script. */
export const diagnostics = ({ document, findings }: Analysis): Diagnostic[] =>
  findings.map((finding) => toDiagnostic(document, finding));
