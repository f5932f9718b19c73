import { type CheckOptions, type CheckResult, check, messages } from '@pyne/checker';
import {
  applyEdits,
  type Diagnostic,
  firstWhere,
  LineMap,
  lineEndOf,
  parse,
  type TextEdit,
  type Version,
} from '@pyne/parser';
import { repairsFor } from './repair.ts';
import { respellCalls } from './rewrites/calls.ts';
import { boolsToNumbers, numbersToBools } from './rewrites/casts.ts';
import { nameChoices } from './rewrites/choices.ts';
import { typeDeclarations } from './rewrites/declarations.ts';
import {
  fixLoopEnds,
  keepStrictness,
  keepWholeDivision,
  moveHistory,
  reportNestedRequests,
} from './rewrites/evaluation.ts';
import { replaceFunctions, replaceIff } from './rewrites/functions.ts';
import { typeInputs } from './rewrites/inputs.ts';
import { removeNaBools } from './rewrites/na-bools.ts';
import { avoidClashes, respellValues } from './rewrites/names.ts';
import { preferPrices, removeIdleExits, replaceWhen, separateVoidCalls } from './rewrites/orders.ts';
import { keepPeriodText } from './rewrites/timeframes.ts';
import { moveTransparency } from './rewrites/transparency.ts';
import { type NoteKind, type Rewrite, Step } from './step.ts';

export interface ConvertOptions extends CheckOptions {
  /** 6 by default. */
  readonly to?: 5 | 6 | undefined;
}

/** Something to look at, located by its line in the source that was given. An `error` is left in the new script. */
export interface Note {
  readonly line: number;
  readonly kind: NoteKind | 'error';
  readonly message: string;
}

export type Conversion =
  | { readonly ok: true; readonly source: string; readonly from: Version; readonly notes: readonly Note[] }
  /** The script has errors, or is newer than the version asked for. */
  | { readonly ok: false; readonly errors: readonly Diagnostic[] };

/** Each runs on a script that is older than `before`, checked afresh. Within one, changes to a node apply in order. */
const STEPS: readonly { readonly before: Version; readonly to?: Version; readonly rewrites: readonly Rewrite[] }[] = [
  { before: 6, rewrites: [separateVoidCalls] },
  {
    before: 5,
    to: 5,
    rewrites: [
      respellValues,
      avoidClashes,
      respellCalls,
      typeInputs,
      nameChoices,
      boolsToNumbers,
      typeDeclarations,
      replaceIff,
      replaceFunctions,
      moveTransparency,
      removeIdleExits,
    ],
  },
  {
    before: 6,
    to: 6,
    rewrites: [
      respellValues,
      respellCalls,
      nameChoices,
      numbersToBools,
      keepWholeDivision,
      keepStrictness,
      fixLoopEnds,
      moveHistory,
      removeNaBools,
      keepPeriodText,
      moveTransparency,
      replaceWhen,
      preferPrices,
      reportNestedRequests,
    ],
  },
];

const isMissingLibrary = ({ code }: Diagnostic) => code === messages.missingLibrary.code;
const errorsOf = ({ diagnostics }: CheckResult) => diagnostics.filter((each) => !isMissingLibrary(each));

/** The script on its way through the steps. */
class Draft {
  checked: CheckResult;
  /** The line of the original that an offset comes from. */
  lineAt: (offset: number) => number;

  constructor(
    public source: string,
    private readonly options: CheckOptions,
  ) {
    this.checked = check(source, options);
    const { lines } = this.checked;
    this.lineAt = (offset) => lines.position(offset).line;
  }

  /** `origins` pairs offsets of the new text with those of the old, in order. */
  advance(source: string, origins: readonly (readonly [number, number])[]): void {
    const { lineAt } = this;
    this.lineAt = (offset) => lineAt(origins[firstWhere(origins, ([now]) => now > offset) - 1]?.[1] ?? 0);
    if (source !== this.source) this.checked = check(source, this.options);
    this.source = source;
  }

  /** Applies edits that lie in no statement, or keep the statements that they lie in. */
  edit(edits: readonly TextEdit[]): void {
    const source = applyEdits(this.source, edits);
    const [{ lineAt }, before, after] = [this, this.checked.lines, new LineMap(source)];
    const added = edits.filter(({ text }) => /[\r\n]/.test(text)).map(({ start }) => before.position(start).line);
    this.advance(source, []);
    this.lineAt = (offset) => {
      const { line } = after.position(offset);
      return lineAt(before.offset({ line: line - added.filter((each) => each < line).length, column: Infinity }));
    };
  }
}

function versionEdit(source: string, version: Version): TextEdit {
  const start = Number(source.startsWith('\ufeff'));
  const comment = parse(source).script.versionComment;
  if (!comment) return { start, end: start, text: `//@version=${version}${lineEndOf(source)}` };
  return { ...comment, text: comment.text.replace(/^\/\/\s*@version\s*=\s*\d/, `//@version=${version}`) };
}

/** Converts a script of any older version, keeping its comments, its layout and its behaviour. */
export function convert(original: string, { to = 6, ...options }: ConvertOptions = {}): Conversion {
  const draft = new Draft(original, options);
  const { version: from, versionComment } = draft.checked.module.script;
  if (from > to) {
    const message = `The script is v${from}, and cannot be converted back to v${to}.`;
    const { start = 0, end = 0 } = versionComment ?? {};
    return { ok: false, errors: [{ code: messages.needsVersion.code, severity: 'error', message, start, end }] };
  }
  const refused = errorsOf(draft.checked);
  for (let round = 0; round < 2; round++) draft.edit(repairsFor(draft.source, draft.checked));
  if (errorsOf(draft.checked).length > 0) return { ok: false, errors: refused };

  const notes: Note[] = (from < to ? draft.checked.diagnostics : []).map(({ start, message }) => ({
    line: draft.lineAt(start),
    kind: 'inexact',
    message: `${message} What the script takes from it is converted without knowing its types.`,
  }));
  for (const { before, to: target, rewrites } of from < to ? STEPS : []) {
    const { module } = draft.checked;
    if (module.script.version >= before || (target ?? 0) > to) continue;
    const step = new Step(draft.source, module, target ?? module.script.version);
    for (const rewrite of rewrites) rewrite(step);
    const { source, origins } = step.out.print();
    for (const { at, kind, message } of step.notes) notes.push({ line: draft.lineAt(at), kind, message });
    const edits = target ? [versionEdit(source, target)] : [];
    const moved = applyEdits(source, edits);
    const shift = (offset: number) => offset + (offset >= (edits[0]?.start ?? 0) ? moved.length - source.length : 0);
    if (moved !== draft.source)
      draft.advance(
        moved,
        origins.map(([now, old]) => [shift(now), old]),
      );
  }
  for (const { start, message } of errorsOf(draft.checked)) {
    notes.push({ line: draft.lineAt(start), kind: 'error', message: `v${to} has no exact form of this. ${message}` });
  }
  const distinct = new Map(notes.map((note) => [`${note.line} ${note.message}`, note]));
  return { ok: true, source: draft.source, from, notes: [...distinct.values()].sort((a, b) => a.line - b.line) };
}
