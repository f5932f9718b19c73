import type { MarkupContent, Position, Range } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { describe } from '../describe.ts';
import { occurrenceAt } from '../occurrences.ts';

/** The declaration of the name at a position, with its type, qualifier and documentation. */
export function hover(analysis: Analysis, position: Position): { contents: MarkupContent; range: Range } | null {
  const occurrence = occurrenceAt(analysis, position);
  if (!occurrence) return null;
  const value = describe(analysis, occurrence.targets);
  return { contents: { kind: 'markdown', value }, range: analysis.document.range(occurrence) };
}
