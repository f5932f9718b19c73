import { type Call, dumpText, dumpTree, format, LineMap, type ParseResult, parse, visit } from '@pyne/parser';
import type { SourceArguments } from '../arguments.ts';
import type { Host } from '../host.ts';
import type { SymbolReply } from '../tools/syntax.ts';
import { errorsFailure, reading } from './analysis.ts';
import { configOf, nameOf, sourceOf } from './script.ts';

const MAX_CHARS = 100_000;
const MAX_DEPTH = 24;

function parsedOf(args: SourceArguments, host: Host): ParseResult {
  const parsed = parse(sourceOf(args, host));
  if (parsed.diagnostics.length > 0) throw errorsFailure(parsed.diagnostics, parsed.lines, nameOf(args));
  return parsed;
}

const calleeOf = ({ callee }: Call): string =>
  callee.kind === 'Identifier'
    ? callee.name
    : callee.object.kind === 'Identifier'
      ? `${callee.object.name}.${callee.property.name}`
      : '';

/** A call's title or id, or else the first string that it is given by position. An input's first is its default. */
function titleOf(call: Call): string | undefined {
  const named = call.arguments.filter(({ name }) => name?.name === 'title' || name?.name === 'id');
  const positional = call.arguments.filter(({ name }) => !name).slice(Number(/^input\b/.test(calleeOf(call))));
  return [...named, ...positional].map(({ value }) => value).find((value) => value.kind === 'StringLiteral')?.value;
}

export const formatScript = reading((args: SourceArguments & { line_width?: number | undefined }, host: Host) => {
  const given = sourceOf(args, host);
  const { source, diagnostics } = format(given, { lineWidth: args.line_width ?? configOf(args, host).lineWidth });
  if (diagnostics.length > 0) throw errorsFailure(diagnostics, new LineMap(given), nameOf(args));
  return { file: nameOf(args), source, changed: source !== given };
});

const KINDS = new Map([
  ['study', 'indicator'],
  ['indicator', 'indicator'],
  ['strategy', 'strategy'],
  ['library', 'library'],
] as const) as ReadonlyMap<string, 'indicator' | 'strategy' | 'library'>;

export const parseScript = reading((args: SourceArguments, host: Host) => {
  const { script } = parsedOf(args, host);
  const declaration = script.body
    .flatMap((node) =>
      node.kind === 'ExpressionStatement' && node.expression.kind === 'Call' ? [node.expression] : [],
    )
    .find((call) => KINDS.has(calleeOf(call)));
  return {
    file: nameOf(args),
    version: script.versionComment ? script.version : null,
    kind: (declaration && KINDS.get(calleeOf(declaration))) ?? null,
    title: (declaration && titleOf(declaration)) ?? null,
    errors: [],
  };
});

export const dumpScript = reading((args: SourceArguments & { indent: number; as_json: boolean }, host: Host) => {
  const parsed = parsedOf(args, host);
  const text = dumpText(parsed, args.indent);
  const tree = args.as_json ? dumpTree(parsed, MAX_DEPTH) : undefined;
  const size = JSON.stringify(tree ?? null).length;
  return {
    file: nameOf(args),
    dump: text.slice(0, MAX_CHARS),
    ...(text.length > MAX_CHARS && { dump_truncated: true }),
    ...(size > MAX_CHARS ? { tree_truncated: true, tree_chars: size } : { tree }),
  };
});

const CALLS = [
  ['input', /^input(\.\w+)?$/],
  ['entry', /^strategy\.(entry|exit|close|order)$/],
  ['plot', /^(plot(shape|char|candle|bar|arrow)?|hline|bgcolor|barcolor|fill|alert|alertcondition)$/],
] as const;

export const listSymbols = reading((args: SourceArguments, host: Host) => {
  const { script, lines } = parsedOf(args, host);
  const symbols: SymbolReply[] = [];
  const add = (kind: SymbolReply['kind'], name: string, start: number, call?: string) =>
    symbols.push({ kind, name, line: lines.position(start).line, call });
  visit(script, {
    FunctionDeclaration: ({ name }) => add('function', name.name, name.start),
    TypeDeclaration: ({ name }) => add('type', name.name, name.start),
    EnumDeclaration: ({ name }) => add('enum', name.name, name.start),
    Call(node) {
      const callee = calleeOf(node);
      const [kind] = CALLS.find(([, pattern]) => pattern.test(callee)) ?? [];
      if (kind) add(kind, titleOf(node) ?? callee, node.start, callee);
    },
  });
  return { file: nameOf(args), symbols };
});
