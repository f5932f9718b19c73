import { eachLineUnder } from './blocks.ts';
import type { Diagnostic } from './diagnostic.ts';
import { layOut } from './layout.ts';
import { LIMITS } from './limits.ts';
import { LineMap } from './line-map.ts';
import { Fault, messages } from './messages.ts';
import { Reader } from './reader.ts';
import { type Piece, type Reusable, reuse } from './reuse.ts';
import { restOfLine } from './statements.ts';
import type { Comment, Script, Statement, Version } from './syntax.ts';
import { tokenize } from './tokenize.ts';
import { visit } from './visit.ts';

export interface ParseResult {
  /** Always a whole tree: a statement with an error is an `InvalidStatement` in it. */
  readonly script: Script;
  /** Every syntax error, in source order. */
  readonly diagnostics: readonly Diagnostic[];
  readonly lines: LineMap;
}

const VERSION_COMMENT = /^\/\/\s*@version\s*=\s*([\w.]*)/;
const VERSIONS: readonly Version[] = [1, 2, 3, 4, 5, 6];
const NEWEST: Version = 6;

/** Parses a script of any version from 1 to 6. It never throws: what is wrong comes back as diagnostics. */
export function parse(source: string): ParseResult {
  const { script, diagnostics, lines } = reparse(source);
  return { script, diagnostics, lines };
}

/** A parse with its tokens, from which the parse of an edited source can start. */
export interface Reparsed extends ParseResult, Reusable {}

/** Gives what `parse` gives. Top-level statements whose tokens are as in `previous` are taken from there, not parsed. */
export function reparse(source: string, previous?: Reparsed): Reparsed {
  const tooLong = source.length > LIMITS.sourceLength;
  const { tokens, comments, noBreakSpaces } = tokenize(tooLong ? '' : source);
  const { version, versionComment, fault } = readVersion(comments);
  const layout = layOut(tokens);
  const reader = new Reader(tokens, layout, version);
  if (tooLong) reader.report({ start: 0, end: 0 }, messages.sourceTooLong());
  if (fault) reader.caught(fault);
  for (const span of noBreakSpaces) reader.report(span, messages.noBreakSpace());
  const body: Statement[] = [];
  const pieces = new Map<number, Piece>();
  eachLineUnder(reader, -1, () => {
    const [{ from }, errors] = [reader.line, reader.diagnostics.length];
    const statements =
      (previous?.script.version === version ? reuse(reader, previous) : undefined) ??
      restOfLine(reader, []).map((statement) => withinDepthLimit(reader, statement));
    if (reader.diagnostics.length === errors) pieces.set(from, { length: reader.line.to - from, statements });
    for (const statement of statements) body.push(statement);
  });
  return {
    script: { kind: 'Script', start: 0, end: source.length, version, versionComment, body, comments },
    diagnostics: reader.diagnostics.sort((a, b) => a.start - b.start),
    lines: new LineMap(source),
    tokens,
    layout,
    pieces,
  };
}

function readVersion(comments: readonly Comment[]): Pick<Script, 'version' | 'versionComment'> & { fault?: Fault } {
  const versionComment = comments.find(({ text }) => VERSION_COMMENT.test(text));
  if (!versionComment) return { version: 1, versionComment };
  const written = VERSION_COMMENT.exec(versionComment.text)?.[1] ?? '';
  const version = VERSIONS.find((known) => String(known) === written);
  if (version) return { version, versionComment };
  return { version: NEWEST, versionComment, fault: new Fault(versionComment, messages.unknownVersion(written)) };
}

function withinDepthLimit(reader: Reader, statement: Statement): Statement {
  const { start, end } = statement;
  // Each level of a tree takes at least one character, so short statements need no walk.
  if (end - start < LIMITS.treeDepth) return statement;
  let depth = 0;
  let tooDeepAt = -1;
  visit(statement, {
    enter(node) {
      if (++depth > LIMITS.treeDepth && tooDeepAt < 0) tooDeepAt = node.start;
      return tooDeepAt < 0;
    },
    leave: () => depth--,
  });
  if (tooDeepAt < 0) return statement;
  reader.report({ start: tooDeepAt, end: tooDeepAt + 1 }, messages.treeTooDeep());
  const named = statement.kind === 'VariableDeclaration' || statement.kind === 'FunctionDeclaration';
  const declares = named ? [statement.name] : statement.kind === 'TupleDeclaration' ? statement.names : [];
  return { kind: 'InvalidStatement', start, end, declares, body: undefined };
}
