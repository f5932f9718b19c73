import { lineStartOf, type Span, visit } from '@pyne/parser';
import { type FoldingRange, FoldingRangeKind } from 'vscode-languageserver';
import type { Document } from '../document.ts';

/** Blocks, wrapped calls, runs of comments or imports, and `//#region` to `//#endregion`. */
export function foldingRanges(document: Document): FoldingRange[] {
  const { source, parsed } = document;
  const lineOf = (offset: number) => document.position(offset).line;
  const byLine = new Map<number, FoldingRange>();
  const fold = ({ start, end }: Span, kind?: FoldingRangeKind) => {
    const [startLine, endLine] = [lineOf(start), lineOf(end)];
    if (endLine > startLine && !byLine.has(startLine))
      byLine.set(startLine, { startLine, endLine, ...(kind && { kind }) });
  };
  const foldRuns = (spans: readonly Span[], kind: FoldingRangeKind) => {
    let first = spans[0];
    spans.forEach(({ end }, i) => {
      const next = spans[i + 1];
      if (!first || (next && lineOf(next.start) === lineOf(end) + 1)) return;
      fold({ start: first.start, end }, kind);
      first = next;
    });
  };
  visit(parsed.script, {
    enter(node) {
      const opens = /Declaration$|^(Branch|Switch|For|ForIn|While|Once|Call|InvalidStatement)$/.test(node.kind);
      // Each branch of an `if` folds by itself.
      if (opens && !('value' in node && typeof node.value === 'object' && node.value.kind === 'If')) fold(node);
      return lineOf(node.start) < lineOf(node.end);
    },
  });
  const regions: number[] = [];
  const plain = parsed.script.comments.filter(({ text, start, end }) => {
    const marker = /^\/\/\s*#(end)?region\b/.exec(text);
    if (marker?.[1]) fold({ start: regions.pop() ?? start, end }, FoldingRangeKind.Region);
    else if (marker) regions.push(start);
    return !marker && !source.slice(lineStartOf(source, start), start).trim();
  });
  foldRuns(plain, FoldingRangeKind.Comment);
  foldRuns(
    parsed.script.body.filter(({ kind }) => kind === 'Import'),
    FoldingRangeKind.Imports,
  );
  return [...byLine.values()].sort((a, b) => a.startLine - b.startLine);
}
