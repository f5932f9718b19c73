import { convert, type Note } from '@pyne/convert';
import { compatibleFixes, fixAll, suppressionFix } from '@pyne/lint';
import type { Fix } from '@pyne/parser';
import { type CodeAction, CodeActionKind, type Range, type WorkspaceEdit } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import type { Document } from '../document.ts';
import { toDiagnostic } from './diagnostics.ts';
import { Refusal } from './rename.ts';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.pyne`;
export const CONVERT_COMMAND = 'pynescript.convertToV6';
export const ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL, CodeActionKind.RefactorRewrite];

/** A selection may hold any number of findings. */
const MAX_FINDINGS = 20;

const editOf = (document: Document, edits: Fix['edits']): WorkspaceEdit => ({
  changes: { [document.uri]: document.edits(edits) },
});

const rewrite = (document: Document, text: string) =>
  editOf(document, [{ start: 0, end: document.source.length, text }]);

/** The edit that makes a script v6, and what to look at afterwards. Throws a `Refusal` for a script with errors. */
export function convertToV6({ document, options }: Analysis): { edit: WorkspaceEdit; notes: readonly Note[] } {
  const result = convert(document.source, options);
  if (result.ok) return { edit: rewrite(document, result.source), notes: result.notes };
  const [{ start = 0, message = '' } = {}] = result.errors;
  throw new Refusal(`Put line ${document.position(start).line + 1} right before converting. ${message}`);
}

/** The fixes and suppressions of the findings in a range, fix-all, and the conversion. `only` names kinds of action. */
export function codeActions(analysis: Analysis, range: Range, only?: readonly string[]): CodeAction[] {
  const { document, findings } = analysis;
  const wanted = (kind: string) => !only || only.some((each) => `${kind}.`.startsWith(`${each}.`));
  const { start, end } = document.span(range);
  const here = findings.filter((each) => each.start <= end && each.end >= start).slice(0, MAX_FINDINGS);
  const [fixes, suppressions]: [CodeAction[], CodeAction[]] = [[], []];
  for (const finding of wanted(CodeActionKind.QuickFix) ? here : []) {
    const action = ({ title, edits }: Fix): CodeAction => ({
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [toDiagnostic(document, finding)],
      edit: editOf(document, edits),
    });
    if (finding.fix) fixes.push({ ...action(finding.fix), isPreferred: finding.fix.safe });
    const ways = (['line', 'file'] as const).flatMap((scope) => suppressionFix(document.source, finding, scope) ?? []);
    suppressions.push(...new Map(ways.map((fix) => [fix.title, action(fix)])).values());
  }
  const actions = [...fixes];
  // Editors ask on each move of the cursor, and fixing checks the script again and again.
  const mayFixAll = wanted(FIX_ALL) && (only || here.some(({ fix }) => fix?.safe));
  if (mayFixAll && compatibleFixes(findings).length > 0) {
    const { source } = fixAll(document.source, analysis.options);
    actions.push({ title: 'Apply all safe fixes', kind: FIX_ALL, edit: rewrite(document, source) });
  }
  const { version, versionComment } = document.parsed.script;
  const atVersion = range.start.line <= document.position(versionComment?.start ?? 0).line;
  if (version < 6 && wanted(CodeActionKind.RefactorRewrite) && (only || atVersion || here.length > 0)) {
    const title = 'Convert to Pine v6';
    const command = { title, command: CONVERT_COMMAND, arguments: [document.uri] };
    actions.push({ title, kind: CodeActionKind.RefactorRewrite, command });
  }
  return [...actions, ...suppressions];
}
