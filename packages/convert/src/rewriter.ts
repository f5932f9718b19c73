import {
  type Block,
  type Comment,
  children,
  firstWhere,
  indentAt,
  lineEndOf,
  type Node,
  type Script,
  type Span,
  type Statement,
  visit,
} from '@pyne/parser';
import { type Code, rankNeeded, rankOf } from './code.ts';

/** The order in which the changes to one node apply: its meaning, then its type, then where it is computed. */
export const Layer = { meaning: 0, cast: 1, place: 2 } as const;
export type Layer = (typeof Layer)[keyof typeof Layer];

/** Gives a node's new code. It asks for the code so far only if it keeps it. */
export type Change = (inner: () => Code) => Code;

const isBody = (node: Node | undefined): node is Script | Block => node?.kind === 'Script' || node?.kind === 'Block';

const isWordEnd = (text: string): boolean => /\w/.test(text.slice(-1));

/** The gap between two statements that a comma joins. */
const JOINED = /^\s*,/;

/**
 * Prints a script with changes to its nodes. All other text stays as it was written, and a comment within something
 * that is replaced moves above its statement.
 */
export class Rewriter {
  readonly lineEnd: string;
  /** One level of indentation, as the script writes it. */
  readonly unit: string;
  private readonly parents = new Map<Node, Node | undefined>();
  private readonly changes = new Map<Node, Map<string, Change>[]>();
  private readonly printed = new Map<Node, (Code | undefined)[]>();
  private readonly above = new Map<Statement, string[]>();
  private readonly definitions = new Set<string>();
  private readonly kept = new Set<Comment>();
  /** Brackets the offset at which each statement began. The source does not hold it. */
  private readonly mark: string;

  constructor(
    readonly source: string,
    private readonly script: Script,
  ) {
    this.lineEnd = lineEndOf(source);
    this.unit = /^\t/m.test(source) && !/^ {4}/m.test(source) ? '\t' : '    ';
    visit(script, { enter: (node, parent) => this.parents.set(node, parent) });
    let mark = 0xe000;
    while (source.includes(String.fromCharCode(mark))) mark++;
    this.mark = String.fromCharCode(mark);
  }

  parentOf(node: Node): Node | undefined {
    return this.parents.get(node);
  }

  /** A function's body is visited once for each set of argument types, so a second change of one `kind` is dropped. */
  change(node: Node, kind: string, change: Change, layer: Layer = Layer.meaning): void {
    const layers = this.changes.get(node) ?? [new Map(), new Map(), new Map()];
    this.changes.set(node, layers);
    if (!layers[layer]?.has(kind)) layers[layer]?.set(kind, change);
  }

  /** A node's code, with its changes up to a layer. */
  code(node: Node, layer: number = Layer.place): Code {
    const layers = this.changes.get(node);
    const top = layers ? layer : -1;
    const known = this.printed.get(node) ?? [];
    this.printed.set(node, known);
    let make = () => (top < 0 ? this.stitch(node) : this.code(node, top - 1));
    for (const change of layers?.[top]?.values() ?? []) make = change.bind(undefined, make);
    const code = known[top + 1] ?? (top < 0 ? this.stitch(node) : make());
    known[top + 1] = code;
    return code;
  }

  statementOf(node: Node): Statement {
    let at = node;
    for (let parent = this.parents.get(at); parent && !isBody(parent); parent = this.parents.get(at)) at = parent;
    return at as Statement;
  }

  /** Adds a line before the statement that holds a node. */
  addAbove(node: Node, line: string): void {
    const statement = this.statementOf(node);
    this.above.set(statement, [...(this.above.get(statement) ?? []), line]);
  }

  /** Adds a line near the top of the script, once. */
  define(line: string): void {
    this.definitions.add(line);
  }

  /** The indentation that the statement holding a node has, once it is on a line of its own. */
  indentOf(node: Node): string {
    const body = this.parents.get(this.statementOf(node));
    if (body?.kind !== 'Block') return '';
    const owner = this.parents.get(body) ?? body;
    return body.inline
      ? indentAt(this.source, owner.start) + this.unit
      : indentAt(this.source, body.body[0]?.start ?? body.start);
  }

  private commentsIn({ start, end }: Span): Comment[] {
    const { comments } = this.script;
    return comments.slice(
      firstWhere(comments, (each) => each.start >= start),
      firstWhere(comments, (each) => each.end > end),
    );
  }

  /** Source text that goes into the output, with the comments in it. */
  copy(start: number, end: number): string {
    const text = this.source.slice(start, end);
    if (text.includes('//')) for (const comment of this.commentsIn({ start, end })) this.kept.add(comment);
    return text;
  }

  private stitch(node: Node): Code {
    if (isBody(node)) return { text: this.body(node), rank: 0 };
    let text = '';
    let last = '';
    let at = node.start;
    for (const child of children(node).toSorted((a, b) => a.start - b.start)) {
      const code = this.code(child);
      const gap = this.copy(at, child.start);
      const loose = code.rank < rankOf(child) && code.rank < rankNeeded(node, child);
      const part = loose ? `(${code.text})` : code.text;
      // A bracket may have been all that kept two words apart, as in `f(x)or(y)`.
      if (isWordEnd(last) && /^\w/.test(gap)) text += ' ';
      text += /^[\r\n]/.test(part) ? gap.trimEnd() : gap;
      text += isWordEnd(gap) && /^\w/.test(part) ? ` ${part}` : part;
      last = part;
      at = child.end;
    }
    return { text: text + this.copy(at, node.end), rank: rankOf(node) };
  }

  private statement(node: Statement): { text: string; tall: boolean } {
    const { text } = this.code(node);
    const lost = this.commentsIn(node).filter((comment) => !this.kept.has(comment));
    for (const comment of lost) this.kept.add(comment);
    const lines = [...lost.map((comment) => comment.text), ...(this.above.get(node) ?? []), text];
    const breaks = (each: string) => each.split(/\r\n?|\n/).length;
    const tall =
      lines.length > 1 ||
      (this.changes.has(node) && breaks(text) > 1) ||
      breaks(text) > breaks(this.source.slice(node.start, node.end));
    return { text: `${this.mark}${node.start}${this.mark}${lines.join(this.lineEnd + this.indentOf(node))}`, tall };
  }

  /** Statements that share a line get lines of their own where one of them has grown. */
  private body(node: Script | Block): string {
    const parts = node.body.map((statement) => this.statement(statement));
    const gaps = node.body.map(({ start }, i) => this.copy(node.body[i - 1]?.end ?? node.start, start));
    const [first] = node.body;
    const newLine = this.lineEnd + (first ? this.indentOf(first) : '');
    const opened = node.kind === 'Block' && node.inline && parts.some(({ tall }) => tall);
    const grown = new Set<number>();
    let lineStart = 0;
    const starts = gaps.map((gap, i) => {
      if (!JOINED.test(gap)) lineStart = i;
      if (parts[i]?.tall) grown.add(lineStart);
      return lineStart;
    });
    const pieces = parts.map(({ text }, i) => {
      const gap = gaps[i] ?? '';
      if (i === 0) return (opened ? newLine : gap) + text;
      const split = JOINED.test(gap) && grown.has(starts[i] ?? 0);
      return (split ? gap.replace(JOINED, '').trimEnd() + newLine : gap) + text;
    });
    if (node.kind === 'Script' && this.definitions.size > 0) this.placeDefinitions(pieces, gaps);
    return pieces.join('') + this.copy(node.body.at(-1)?.end ?? node.start, node.end);
  }

  /** They go below the declaration if the script starts with that, and else before all its code. */
  private placeDefinitions(pieces: string[], gaps: readonly string[]): void {
    const lines = [...this.definitions].map((line) => line + this.lineEnd).join('');
    const declares = /^(study|indicator|strategy|library)\b/.test(this.source.slice(this.script.body[0]?.start));
    const below = declares && !JOINED.test(gaps[1] ?? ',');
    const piece = pieces[Number(below)] ?? '';
    const at = below ? piece.search(/(?<=\n|\r(?!\n))/) : piece.indexOf(this.mark);
    pieces[Number(below)] = piece.slice(0, at) + (below ? this.lineEnd : '') + lines + piece.slice(at);
  }

  /** The new source, and for the start of each statement in it, where that began before. */
  print(): { source: string; origins: (readonly [now: number, before: number])[] } {
    const origins: [number, number][] = [];
    let source = '';
    for (const [i, part] of this.code(this.script).text.split(this.mark).entries()) {
      if (i % 2 === 0) source += part;
      else origins.push([source.length, Number(part)]);
    }
    return { source, origins };
  }
}
