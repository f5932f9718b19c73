import { analyze, complete, completionKindName, hover, signatureHelp } from '@pyne/lsp';
import { ToolError } from '@pyne/mcp-kit';
import { withLibraries } from '@pyne/project';
import type { Host } from '../host.ts';
import type { CursorArguments } from '../tools/editor.ts';
import { reading } from './analysis.ts';
import { librariesOf, nameOf, sourceOf } from './script.ts';

async function analysisOf(args: CursorArguments, host: Host) {
  const source = sourceOf(args, host);
  const analysis = await withLibraries(
    librariesOf(args, host),
    (libraries) => analyze(source, { libraries }),
    ({ checked }) => checked.missingLibraries,
  );
  const last = analysis.document.position(source.length).line;
  if (args.line > last)
    throw new ToolError('io', `There is no line ${args.line}. Counted from 0, the last is ${last}.`);
  return analysis;
}

export const hoverAt = reading(async (args: CursorArguments, host: Host) => {
  const found = hover(await analysisOf(args, host), args);
  return {
    file: nameOf(args),
    found: found !== null,
    markdown: found?.contents.value ?? null,
    range: found?.range ?? null,
  };
});

export const completeAt = reading(async (args: CursorArguments & { readonly limit: number }, host: Host) => {
  const { items } = complete(await analysisOf(args, host), args);
  return {
    file: nameOf(args),
    items: items.slice(0, args.limit).map((item) => ({
      label: item.label,
      detail: item.detail ?? null,
      kind: completionKindName(item),
      insert_text: item.insertText ?? item.label,
    })),
    is_incomplete: items.length > args.limit,
  };
});

export const signatureAt = reading(async (args: CursorArguments, host: Host) => {
  const help = signatureHelp(await analysisOf(args, host), args);
  const { activeSignature = null, activeParameter = null, signatures = [] } = help ?? {};
  const given = signatures[activeSignature ?? 0]?.parameters?.[activeParameter ?? 0];
  return {
    file: nameOf(args),
    found: help !== null,
    active_signature: activeSignature,
    active_parameter: given ? activeParameter : null,
    signatures: signatures.map(({ label, documentation, parameters = [] }) => ({
      label,
      documentation: (typeof documentation === 'object' ? documentation.value : documentation) ?? null,
      parameters: parameters.map(({ label: part }) => ({
        label: typeof part === 'string' ? part : label.slice(...part),
      })),
    })),
  };
});
