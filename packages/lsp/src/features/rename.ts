import { applyEdits, isName, RESERVED_FROM_V5, reparse, type TextEdit } from '@pyne/parser';
import type { Position, Range, WorkspaceEdit } from 'vscode-languageserver';
import { Analysis } from '../analysis.ts';
import { annotationAbout } from '../describe.ts';
import { Document } from '../document.ts';
import { type Occurrence, occurrenceAt, occurrencesOf } from '../occurrences.ts';
import { type Declaration, declarationOf, type Target } from '../targets.ts';
import type { Workspace } from '../workspace.ts';
import { identityOf, usesOf } from './references.ts';

/** A request that is understood but cannot be granted. Its message is for the user. */
export class Refusal extends Error {}

function renameable(analysis: Analysis, position: Position): [Occurrence, Target, Declaration] {
  const occurrence = occurrenceAt(analysis, position);
  if (!occurrence) throw new Refusal('There is nothing to rename here.');
  const [target] = occurrence.targets;
  const declaration = declarationOf(analysis, target);
  if (!declaration) throw new Refusal(`"${target.name}" is built in, so it cannot be renamed.`);
  if (target.kind === 'import' && !target.syntax.alias) {
    throw new Refusal(`"${target.name}" is the library's own name. Give the import another with "as".`);
  }
  return [occurrence, target, declaration];
}

/** The name that a rename at a position would change. Throws a `Refusal` if there is none. */
export function prepareRename(analysis: Analysis, position: Position): { range: Range; placeholder: string } {
  const [occurrence, { name }] = renameable(analysis, position);
  return { range: analysis.document.range(occurrence), placeholder: name };
}

function requireName(name: string, version: number): void {
  const [token] = reparse(name).tokens;
  if (!/^[A-Za-z_]\w*$/.test(name) || !token) {
    throw new Refusal(`"${name}" is not a name. Use letters, digits and _, and do not start with a digit.`);
  }
  if (!isName(token) || name === 'na' || name === '_' || (version >= 5 && RESERVED_FROM_V5.has(name))) {
    throw new Refusal(`"${name}" is a reserved word.`);
  }
}

/** For each token with one of two names, a number that is shared by the tokens that mean the same. */
function meanings(analysis: Analysis, names: readonly string[]): Map<number, string> {
  const { document } = analysis;
  const numbers = new Map<string, number>();
  const numberOf = (identity: string) => numbers.get(identity) ?? numbers.set(identity, numbers.size).size - 1;
  const near = new Set(names.flatMap((word) => occurrencesOf(analysis, { word })));
  return new Map(
    [...near]
      .filter((occurrence) => names.includes(document.text(occurrence)))
      .sort((a, b) => a.start - b.start)
      .map(({ start, targets }) => {
        const identities = new Set(targets.map((target) => numberOf(identityOf(analysis, target))));
        return [document.tokenIndex(start), [...identities].join()];
      }),
  );
}

/** Why a script is not the same after the rename: a new error, or a name that now means something else. */
function clashIn(before: Analysis, after: Analysis, names: readonly string[]): string | undefined {
  const place = (analysis: Analysis, offset: number) => `line ${analysis.document.position(offset).line + 1}`;
  const keyOf = (analysis: Analysis, { code, start }: { code: string; start: number }) => code + place(analysis, start);
  const known = new Set(before.checked.diagnostics.map((error) => keyOf(before, error)));
  const error = after.checked.diagnostics.find((each) => !known.has(keyOf(after, each)));
  if (error) return `${place(after, error.start)} would have an error. ${error.message}`;
  const [old, now] = [meanings(before, names), meanings(after, names)];
  const changed = [...now.keys(), ...old.keys()].find((index) => old.get(index) !== now.get(index));
  return changed === undefined
    ? undefined
    : `the name on ${place(after, after.document.token(changed).start)} would mean something else.`;
}

/**
 * The edits that rename the name at a position, in every script that uses it. Each changed script is checked again,
 * and a `Refusal` is thrown unless all its names mean what they did.
 */
export function rename(analysis: Analysis, position: Position, text: string, workspace?: Workspace): WorkspaceEdit {
  const [, target, declaration] = renameable(analysis, position);
  requireName(text, analysis.module.script.version);
  const uses = usesOf(analysis, target, workspace);
  const subject = annotationAbout(analysis, target)?.subject;
  const changes = uses.map(({ analysis: before, occurrences }) => {
    const { uri, source } = before.document;
    const edits: TextEdit[] = occurrences.map(({ start, end }) => ({ start, end, text }));
    if (subject && uri === declaration.document.uri) {
      edits.unshift({ start: subject.start, end: subject.start + subject.name.length, text });
    }
    return { before, edits, renamed: new Document(uri, applyEdits(source, edits), before.document) };
  });
  const byUri = new Map(changes.map(({ renamed }) => [renamed.uri, renamed]));
  if (!byUri.has(declaration.document.uri)) throw new Refusal(`"${target.name}" is declared in a library.`);
  for (const { before, renamed } of changes) {
    const libraries = new Map([...before.libraries].map(([id, library]) => [id, byUri.get(library.uri) ?? library]));
    const clash = clashIn(before, new Analysis(renamed, before.settings, libraries), [target.name, text]);
    const file = before === analysis ? '' : ` in ${decodeURIComponent(renamed.uri.replace(/.*\//, ''))}`;
    if (clash) throw new Refusal(`"${text}" clashes${file}: ${clash}`);
  }
  return {
    changes: Object.fromEntries(
      changes.map(({ before: { document }, edits }) => [document.uri, document.edits(edits)]),
    ),
  };
}
