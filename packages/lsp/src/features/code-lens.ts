import type { CodeLens } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { outline } from '../outline.ts';
import type { Workspace } from '../workspace.ts';
import { references } from './references.ts';

/** A lens on each function, type and enum. `resolveCodeLens` gives it its text. */
export const codeLenses = ({ document }: Analysis): CodeLens[] =>
  outline(document.parsed.script).flatMap(({ call, at }) =>
    call ? [] : { range: document.range(at), data: { uri: document.uri } },
  );

/** Counts the references. `command` is one of the editor's own that shows them, given a URI, a position and locations. */
export function resolveCodeLens(analysis: Analysis, lens: CodeLens, workspace: Workspace, command = ''): CodeLens {
  const found = references(analysis, lens.range.start, { includeDeclaration: false, workspace });
  const title = `${found.length} reference${found.length === 1 ? '' : 's'}`;
  return { ...lens, command: { title, command, arguments: [analysis.document.uri, lens.range.start, found] } };
}
