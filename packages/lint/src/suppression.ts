import {
  type Comment,
  type Fix,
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

interface Suppression extends Span {
  readonly id: string;
  readonly code: string | undefined;
  readonly comment: Comment;
  used: boolean;
}

/** The line of code that a comment ends or lies in, or else the next one. */
function coveredBy(source: string, lines: readonly Span[], comment: Comment): Span {
  const start = lineStartOf(source, comment.start);
  const line = lines.find(({ end }) => end > start);
  return line ? { start: line.start, end: Math.max(line.end, comment.end) } : comment;
}

/** The `pyne-ignore` comments of a script. */
export class Suppressions {
  private readonly all: Suppression[];

  constructor(source: string, comments: readonly Comment[]) {
    let lines: Span[] | undefined;
    this.all = comments.flatMap((comment) => {
      const [found, file, ids = ''] = DIRECTIVE.exec(comment.text) ?? [];
      if (!found) return [];
      lines ??= logicalLines(source);
      const span = file ? { start: 0, end: source.length } : coveredBy(source, lines, comment);
      return (ids.match(/[^\s,]+/g) ?? ['']).map((id) => ({
        ...span,
        id,
        code: findRule(id)?.code,
        comment,
        used: false,
      }));
    });
  }

  hides({ code, start }: Finding): boolean {
    const matching = this.all.filter(
      (each) => each.code === code && code !== SYNTAX_ERROR && each.start <= start && start <= each.end,
    );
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
  const line = lines.find(({ end }) => end >= start);
  // A finding in a comment, such as the version line, belongs to no line of code.
  const inCode = scope === 'line' && line !== undefined && line.start <= start;
  const first = (inCode ? line : lines[0])?.start ?? 0;
  const at = lineStartOf(source, first);
  const text = `${indentAt(source, first)}// pyne-ignore${inCode ? '' : '-file'} ${rule}${lineEndOf(source)}`;
  return { title: `Ignore ${rule} ${inCode ? 'on this line' : 'in this file'}`, edits: [{ start: at, end: at, text }] };
}
