import {
  type Comment,
  type Fix,
  firstWhere,
  indentAt,
  lineEndOf,
  lineStartOf,
  logicalLines,
  type Span,
  SYNTAX_ERROR,
} from '@pyne/parser';
import { describeUnknownRule, findRule } from './catalog.ts';
import type { Finding } from './rule.ts';

/** The rules end at ` -- `, or at another `//`, after which a reason may follow. */
const DIRECTIVE = /\/\/\s*pyne-ignore(-file)?(?![\w-]):?((?:(?! --|\/\/).)*)/;

interface Suppression {
  readonly id: string;
  readonly code: string | undefined;
  readonly comment: Comment;
  used: boolean;
}

/** The line of code that an offset lies in, or else the next one. */
function lineFrom(lines: readonly Span[], offset: number): Span | undefined {
  return lines[firstWhere(lines, ({ end }) => end >= offset)];
}

/** The `pyne-ignore` comments of a script. */
export class Suppressions {
  private readonly all: Suppression[] = [];
  /** By the line of code that they end, lie in or stand above, or under `file`. */
  private readonly byPlace = new Map<Span | 'file' | undefined, Suppression[]>();
  private lines: readonly Span[] = [];

  constructor(source: string, comments: readonly Comment[]) {
    for (const comment of comments) {
      const [found, file, ids = ''] = DIRECTIVE.exec(comment.text) ?? [];
      if (!found) continue;
      if (this.all.length === 0) this.lines = logicalLines(source);
      const place = file ? 'file' : lineFrom(this.lines, lineStartOf(source, comment.start));
      const named = (ids.match(/[^\s,]+/g) ?? ['']).map((id) => ({
        id,
        code: findRule(id)?.code,
        comment,
        used: false,
      }));
      this.all.push(...named);
      this.byPlace.set(place, [...(this.byPlace.get(place) ?? []), ...named]);
    }
  }

  hides({ code, start }: Finding): boolean {
    if (this.all.length === 0 || code === SYNTAX_ERROR) return false;
    const near = [...(this.byPlace.get('file') ?? []), ...(this.byPlace.get(lineFrom(this.lines, start)) ?? [])];
    const matching = near.filter((each) => each.code === code);
    for (const each of matching) each.used = true;
    return matching.length > 0;
  }

  /** What is wrong with the comments, once the rules with these codes have run. */
  faults(ran: ReadonlySet<string>): { at: Span; message: string }[] {
    return this.all.flatMap(({ id, code, comment: at, used }) => {
      if (!code)
        return [{ at, message: id ? describeUnknownRule(id) : 'Name the rules to ignore, as in "pyne-ignore W301".' }];
      return !used && ran.has(code)
        ? [{ at, message: `${code} reports nothing here, so it need not be ignored.` }]
        : [];
    });
  }
}

/** The edit that suppresses a finding on its line or in its whole file. Nothing for a syntax error. */
export function suppressionFix(
  source: string,
  { code, rule, start }: Finding,
  scope: 'line' | 'file' = 'line',
): Fix | undefined {
  if (code === SYNTAX_ERROR) return undefined;
  const lines = logicalLines(source);
  const line = lineFrom(lines, start);
  // A finding in a comment, such as the version line, belongs to no line of code.
  const inCode = scope === 'line' && line !== undefined && line.start <= start;
  const first = (inCode ? line : lines[0])?.start ?? 0;
  const at = lineStartOf(source, first);
  const text = `${indentAt(source, first)}// pyne-ignore${inCode ? '' : '-file'} ${rule}${lineEndOf(source)}`;
  return { title: `Ignore ${rule} ${inCode ? 'on this line' : 'in this file'}`, edits: [{ start: at, end: at, text }] };
}
