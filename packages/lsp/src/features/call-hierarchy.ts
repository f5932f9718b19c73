import type { Node, Span } from '@pyne/parser';
import {
  type CallHierarchyIncomingCall,
  type CallHierarchyItem,
  type CallHierarchyOutgoingCall,
  type Position,
  type Range,
  SymbolKind,
} from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { type Document, indexAt } from '../document.ts';
import { occurrenceAt, occurrencesOf } from '../occurrences.ts';
import type { Target } from '../targets.ts';
import type { Workspace } from '../workspace.ts';
import { usesOf } from './references.ts';

/** A function or, for any other node, the top level of its script. */
function itemOf(document: Document, node: Node | undefined): CallHierarchyItem {
  const { uri } = document;
  if (node?.kind === 'FunctionDeclaration') {
    const kind = node.method ? SymbolKind.Method : SymbolKind.Function;
    return { name: node.name.name, kind, uri, range: document.range(node), selectionRange: document.range(node.name) };
  }
  const [range, selectionRange] = [document.range(document.parsed.script), document.range({ start: 0, end: 0 })];
  return { name: decodeURIComponent(uri.replace(/.*\//, '')), kind: SymbolKind.File, uri, range, selectionRange };
}

const itemsOf = (analysis: Analysis, targets: readonly Target[]): CallHierarchyItem[] =>
  [...new Set(targets.flatMap((target) => (target.kind === 'function' ? target.fn : [])))].map(({ module, syntax }) =>
    itemOf(analysis.documentOf(module), syntax),
  );

function callerAt(document: Document, { start }: Span): CallHierarchyItem {
  const { body } = document.parsed.script;
  return itemOf(document, body[indexAt(body, start)]);
}

const keyOf = ({ uri, kind, selectionRange: { start } }: CallHierarchyItem) => `${uri} ${kind} ${start.line}`;

function grouped(calls: readonly (readonly [CallHierarchyItem, Range])[]): [CallHierarchyItem, Range[]][] {
  const groups = new Map<string, [CallHierarchyItem, Range[]]>();
  for (const [item, range] of calls) {
    if (!groups.get(keyOf(item))?.[1].push(range)) groups.set(keyOf(item), [item, [range]]);
  }
  return [...groups.values()];
}

/** The function whose name is at a position. */
export const prepareCallHierarchy = (analysis: Analysis, position: Position): CallHierarchyItem[] =>
  itemsOf(analysis, occurrenceAt(analysis, position)?.targets ?? []);

/** `analysis` is that of the item's document. */
export function incomingCalls(
  analysis: Analysis,
  item: CallHierarchyItem,
  workspace?: Workspace,
): CallHierarchyIncomingCall[] {
  const target = occurrenceAt(analysis, item.selectionRange.start)?.targets[0];
  if (item.kind === SymbolKind.File || target?.kind !== 'function') return [];
  const calls = usesOf(analysis, target, workspace).flatMap(({ analysis: user, occurrences }) =>
    occurrences
      .filter(({ role, targets }) => role === 'read' && itemsOf(user, targets).some((to) => keyOf(to) === keyOf(item)))
      .map((at) => [callerAt(user.document, at), user.document.range(at)] as const),
  );
  return grouped(calls).map(([from, fromRanges]) => ({ from, fromRanges }));
}

/** `analysis` is that of the item's document. */
export function outgoingCalls(analysis: Analysis, item: CallHierarchyItem): CallHierarchyOutgoingCall[] {
  const { document } = analysis;
  const calls = occurrencesOf(analysis, { span: document.span(item.range) })
    .filter((at) => at.role === 'read' && at.targets[0].kind === 'function')
    .filter((at) => keyOf(callerAt(document, at)) === keyOf(item))
    .flatMap((at) => itemsOf(analysis, at.targets).map((to) => [to, document.range(at)] as const));
  return grouped(calls).map(([to, fromRanges]) => ({ to, fromRanges }));
}
