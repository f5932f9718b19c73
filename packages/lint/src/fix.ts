import { check } from '@pyne/checker';
import { applyEdits, type TextEdit } from '@pyne/parser';
import { type LintOptions, lintChecked } from './lint.ts';
import type { Finding } from './rule.ts';

/** One fix can make room for another, as when the only reader of a variable is removed. */
const MAX_ROUNDS = 20;

/** The fixes among some findings that can be applied together: the first of any that overlap. */
export function compatibleFixes(findings: readonly Finding[], unsafe = false): (readonly TextEdit[])[] {
  const fixes = findings.flatMap(({ fix }) => (fix && (fix.safe || unsafe) ? [fix.edits] : []));
  const startOf = (edits: readonly TextEdit[]) => Math.min(...edits.map(({ start }) => start));
  let taken = 0;
  return fixes
    .sort((a, b) => startOf(a) - startOf(b))
    .filter((edits) => {
      if (startOf(edits) < taken) return false;
      taken = Math.max(...edits.map(({ end }) => end));
      return true;
    });
}

export interface FixResult {
  readonly source: string;
  /** How many fixes were applied. */
  readonly fixed: number;
  /** What is left, located in the new source. */
  readonly findings: readonly Finding[];
}

/** Applies fixes until none is left. It never leaves a script with more errors than it had. */
export function fixAll(
  original: string,
  options: LintOptions & { readonly unsafe?: boolean | undefined } = {},
): FixResult {
  const attempt = (source: string, fixed: number) => {
    const checked = check(source, options);
    return { source, fixed, errors: checked.diagnostics.length, findings: lintChecked(source, checked, options) };
  };
  let best = attempt(original, 0);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { source, fixed, errors, findings } = best;
    // A variable may be unused only because of the mistake that an unsafe fix corrects, so those go first.
    const guesses = options.unsafe
      ? compatibleFixes(
          findings.filter(({ fix }) => !fix?.safe),
          true,
        )
      : [];
    const next = [guesses, compatibleFixes(findings)]
      .filter((fixes) => fixes.length > 0)
      .map((fixes) => attempt(applyEdits(source, fixes.flat()), fixed + fixes.length))
      .find((each) => each.errors <= errors);
    if (!next) break;
    best = next;
  }
  return { source: best.source, fixed: best.fixed, findings: best.findings };
}
