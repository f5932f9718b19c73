import type { LogicalLine } from './layout.ts';
import type { Reader } from './reader.ts';
import type { Node, Statement } from './syntax.ts';
import { Kind, type Token, tokenAt } from './token.ts';

/** What was read without an error from one unindented line and the lines that belong to it. */
export interface Piece {
  /** How many tokens it has. */
  readonly length: number;
  readonly statements: readonly Statement[];
}

/** What a parse keeps for the next one. */
export interface Reusable {
  readonly tokens: readonly Token[];
  readonly layout: readonly LogicalLine[];
  /** By the index of their first token. */
  readonly pieces: ReadonlyMap<number, Piece>;
}

type Tree = { start: number; end: number } & Record<string, unknown>;

/** Copies a tree to another offset. It works from a list, since a tree may be deeper than the stack. */
function moved(statements: readonly Statement[], by: number): readonly Statement[] {
  const pending: Tree[] = [];
  const copy = (node: Node): object => {
    const [start, end] = [node.start + by, node.end + by];
    // Half of all nodes are names, and a literal is several times as fast as a spread that sees every kind.
    if (node.kind === 'Identifier') return { kind: node.kind, start, end, name: node.name };
    const twin = { ...node } as unknown as Tree;
    twin.start = start;
    twin.end = end;
    pending.push(twin);
    return twin;
  };
  const roots = statements.map(copy);
  for (let node = pending.pop(); node; node = pending.pop()) {
    for (const key in node) {
      const value = node[key];
      if (typeof value === 'object' && value) node[key] = Array.isArray(value) ? value.map(copy) : copy(value as Node);
    }
  }
  return roots as unknown as Statement[];
}

/** The statements that `previous` read from the token `from`, if the reader's line starts with just those tokens. */
function sameStatements(reader: Reader, previous: Reusable, from: number): readonly Statement[] | undefined {
  const piece = previous.pieces.get(from);
  if (!piece) return undefined;
  const start = reader.line.from;
  const by = reader.token(start).start - tokenAt(previous.tokens, from).start;
  for (let i = 0; i < piece.length; i++) {
    const now = reader.token(start + i);
    const before = tokenAt(previous.tokens, from + i);
    if (now.start !== before.start + by || now.text !== before.text) return undefined;
    if (now.kind !== before.kind || now.indent !== before.indent) return undefined;
  }
  const next = reader.token(start + piece.length);
  if (next.kind !== Kind.end && (next.indent !== 0 || next.kind === Kind.else)) return undefined;
  if (!reader.skipLinesTo(start + piece.length)) return undefined;
  return by === 0 ? piece.statements : moved(piece.statements, by);
}

/** Takes from an earlier parse what starts at the reader's line, where that lies before or after all that changed. */
export const reuse = (reader: Reader, previous: Reusable): readonly Statement[] | undefined =>
  sameStatements(reader, previous, reader.line.from) ??
  sameStatements(reader, previous, reader.line.from + previous.tokens.length - reader.tokens.length);
