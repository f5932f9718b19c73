import {
  type DocumentHighlight,
  DocumentHighlightKind,
  type LinkedEditingRanges,
  type Location,
  type Position,
} from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { type Occurrence, occurrenceAt, occurrencesOf } from '../occurrences.ts';
import { declarationOf, type Target } from '../targets.ts';
import type { Workspace } from '../workspace.ts';

/** The same for all targets that are one thing, in any script. */
export function identityOf(analysis: Analysis, target: Target): string {
  if (target.kind === 'builtin') return `${target.builtin.kind} ${target.builtin.key}`;
  if (target.kind === 'argument') return `${target.builtin.key}(${target.parameter.key})`;
  if (target.kind === 'namespace') return `${target.path}.`;
  const owner = target.kind === 'maker' && identityOf(analysis, { kind: 'type', name: '', type: target.owner });
  return declarationOf(analysis, target)?.key ?? `${owner || target.kind} ${target.name}`;
}

const usesIn = (analysis: Analysis, name: string, identity: string): Occurrence[] =>
  occurrencesOf(analysis, { word: name }).filter(({ targets }) =>
    targets.some((target) => target.name === name && identityOf(analysis, target) === identity),
  );

export interface Uses {
  readonly analysis: Analysis;
  readonly occurrences: readonly Occurrence[];
}

/** A target's occurrences, script by script. What a library exports is also looked for in the scripts that import it. */
export function usesOf(analysis: Analysis, target: Target, workspace?: Workspace): Uses[] {
  const identity = identityOf(analysis, target);
  const declaration = declarationOf(analysis, target);
  const analyses = new Map([[analysis.document.uri, analysis]]);
  if (workspace && declaration?.exported) {
    const home = declaration.document.uri;
    const libraries = [...analysis.libraries.values()].map(({ uri }) => uri);
    for (const uri of [home, ...libraries, ...workspace.scripts({ excluded: true })]) {
      const document = workspace.document(uri);
      if (!document?.source.includes(target.name) || analyses.has(document.uri)) continue;
      const other = workspace.analysis(uri);
      const imports = [...(other?.libraries.values() ?? [])].some((library) => library.uri === home);
      if (other && (imports || uri === home)) analyses.set(document.uri, other);
    }
  }
  return [...analyses.values()]
    .map((each) => ({ analysis: each, occurrences: usesIn(each, target.name, identity) }))
    .filter(({ occurrences }) => occurrences.length > 0);
}

export function references(
  analysis: Analysis,
  position: Position,
  { includeDeclaration = true, workspace }: { includeDeclaration?: boolean; workspace?: Workspace } = {},
): Location[] {
  const target = occurrenceAt(analysis, position)?.targets[0];
  return (target ? usesOf(analysis, target, workspace) : []).flatMap(({ analysis: { document }, occurrences }) =>
    occurrences.filter(({ role }) => includeDeclaration || role !== 'declaration').map((at) => document.location(at)),
  );
}

/** The uses, in its own document, of the name at a position. */
export function highlights(analysis: Analysis, position: Position): DocumentHighlight[] {
  const target = occurrenceAt(analysis, position)?.targets[0];
  return (target ? usesIn(analysis, target.name, identityOf(analysis, target)) : []).map((occurrence) => ({
    range: analysis.document.range(occurrence),
    kind: occurrence.role === 'read' ? DocumentHighlightKind.Read : DocumentHighlightKind.Write,
  }));
}

/** The uses of a local variable, for an editor to change while its declaration is retyped. */
export function linkedEditing(analysis: Analysis, position: Position): LinkedEditingRanges | null {
  const { role, targets: [target] = [] } = occurrenceAt(analysis, position) ?? {};
  if (role !== 'declaration' || target?.kind !== 'variable' || target.variable.global) return null;
  return { ranges: highlights(analysis, position).map(({ range }) => range) };
}
