import { headOf, outline, titleOf } from '@pyne/lsp/outline';
import { dumpText, dumpTree, format, LineMap, type ParseResult, parse } from '@pyne/parser';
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

export const formatScript = reading((args: SourceArguments & { line_width?: number | undefined }, host: Host) => {
  const given = sourceOf(args, host);
  const { source, diagnostics } = format(given, { lineWidth: args.line_width ?? configOf(args, host).lineWidth });
  if (diagnostics.length > 0) throw errorsFailure(diagnostics, new LineMap(given), nameOf(args));
  return { file: nameOf(args), source, changed: source !== given };
});

export const parseScript = reading((args: SourceArguments, host: Host) => {
  const { script } = parsedOf(args, host);
  const head = headOf(script);
  return {
    file: nameOf(args),
    version: script.versionComment ? script.version : null,
    kind: head?.kind ?? null,
    title: (head && titleOf(head.call)) ?? null,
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

export const listSymbols = reading((args: SourceArguments, host: Host) => {
  const { script, lines } = parsedOf(args, host);
  const symbols = outline(script).map(
    ({ kind, name, at, call }): SymbolReply => ({ kind, name, line: lines.position(at.start).line, call }),
  );
  return { file: nameOf(args), symbols };
});
