import type { Span } from '@pyne/parser';
import type { Position, SelectionRange } from 'vscode-languageserver';
import { type Document, touches } from '../document.ts';
import { nodesAt } from '../place.ts';

/** The token at a position, within each larger piece of syntax that holds it. */
export function selectionRange(document: Document, position: Position): SelectionRange {
  const offset = document.offset(position);
  let outer: Span = document.parsed.script;
  let selection: SelectionRange = { range: document.range(outer) };
  for (const span of [...nodesAt(document, offset), document.token(document.tokenIndex(offset))]) {
    const inside =
      span.start >= outer.start && span.end <= outer.end && span.end - span.start < outer.end - outer.start;
    if (!inside || !touches(span, offset)) continue;
    outer = span;
    selection = { range: document.range(span), parent: selection };
  }
  return selection;
}
