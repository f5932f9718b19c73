import { type Span, type Token, TokenKind } from '@pyne/parser';
import type { Range, SemanticTokens } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { occurrencesOf } from '../occurrences.ts';
import { declarationOf, type Target } from '../targets.ts';

const TYPES = [
  ...['namespace', 'type', 'class', 'function', 'method', 'variable', 'parameter', 'property'],
  ...['keyword', 'string', 'number', 'operator', 'comment', 'series', 'simple', 'enum', 'enumMember'],
] as const;

export const LEGEND = {
  tokenTypes: [...TYPES],
  tokenModifiers: ['declaration', 'definition', 'readonly', 'defaultLibrary'],
};

const [DECLARATION, READONLY, DEFAULT_LIBRARY] = [1, 4, 8];

type TokenType = (typeof TYPES)[number];

function typeOf(target: Target): TokenType {
  switch (target.kind) {
    case 'builtin':
      return target.builtin.kind !== 'function' ? 'variable' : target.bound ? 'method' : 'function';
    case 'function':
      return target.fn.syntax.method ? 'method' : 'function';
    case 'type':
      return target.type.kind === 'object' ? 'class' : target.type.kind === 'enum' ? 'enum' : 'type';
    case 'maker':
      return 'method';
    case 'field':
      return 'property';
    case 'member':
      return 'enumMember';
    case 'import':
      return 'namespace';
    case 'argument':
      return 'parameter';
    default:
      return target.kind;
  }
}

function isConstant(target: Target): boolean {
  if (target.kind === 'variable') return target.variable.declaration?.syntax.qualifier === 'const';
  return target.kind === 'member' || (target.kind === 'builtin' && target.builtin.kind === 'constant');
}

function lexicalType({ kind, text }: Token): TokenType | undefined {
  if (kind === TokenKind.qualifier && (text === 'series' || text === 'simple')) return text;
  if (kind === TokenKind.literal) return /^["']/.test(text) ? 'string' : /^[tf]/.test(text) ? 'keyword' : 'number';
  if (kind === TokenKind.libraryPath) return 'namespace';
  if (kind === TokenKind.name || kind === TokenKind.invalid) return text === 'na' ? 'keyword' : undefined;
  return /^[a-z]/.test(text) ? 'keyword' : '*+?:=~^'.includes(kind) ? 'operator' : undefined;
}

/**
 * The tokens of a script or a range, encoded by `LEGEND`. With `namesOnly`, comments, literals, keywords and operators
 * are left to the editor's grammar, which colours them more finely.
 */
export function semanticTokens(analysis: Analysis, range?: Range, namesOnly = false): SemanticTokens {
  const { document } = analysis;
  const { tokens, script } = document.parsed;
  const span = range ? document.span(range) : script;
  const found = new Map<number, readonly [Span, TokenType, number]>();
  for (const token of namesOnly ? [] : tokens) {
    const type = lexicalType(token);
    if (type) found.set(token.start, [token, type, 0]);
  }
  for (const comment of namesOnly ? [] : script.comments) found.set(comment.start, [comment, 'comment', 0]);
  for (const occurrence of occurrencesOf(analysis, { span })) {
    const [target] = occurrence.targets;
    const modifiers =
      (occurrence.role === 'declaration' ? DECLARATION : 0) |
      (isConstant(target) ? READONLY : 0) |
      (target.kind === 'maker' || target.kind === 'argument' || declarationOf(analysis, target) ? 0 : DEFAULT_LIBRARY);
    found.set(occurrence.start, [occurrence, typeOf(target), modifiers]);
  }
  const data: number[] = [];
  let last = { line: 0, character: 0 };
  for (const [at, type, modifiers] of [...found.values()].sort(([a], [b]) => a.start - b.start)) {
    if (at.end <= span.start || at.start >= span.end) continue;
    // A token may not span lines, and a string can.
    for (const { index, 0: text } of document.text(at).matchAll(/[^\r\n]+/g)) {
      const { line, character } = document.position(at.start + index);
      const column = line === last.line ? character - last.character : character;
      data.push(line - last.line, column, text.length, TYPES.indexOf(type), modifiers);
      last = { line, character };
    }
  }
  return { data };
}
