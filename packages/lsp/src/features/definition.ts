import type { Type } from '@pyne/checker';
import type { DocumentLink, Location, Position } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { touches } from '../document.ts';
import { occurrenceAt } from '../occurrences.ts';
import { declarationOf, libraryId, type Target, typeOf } from '../targets.ts';

const TOP = { start: 0, end: 0 };

function locate(analysis: Analysis, targets: readonly Target[]): Location[] {
  const locations = targets.flatMap((target) => {
    const meant: Target =
      target.kind === 'maker' ? { kind: 'type', name: target.owner.name, type: target.owner } : target;
    const library = target.kind === 'import' ? analysis.libraries.get(libraryId(target.syntax)) : undefined;
    const declaration = declarationOf(analysis, meant);
    return library?.location(TOP) ?? declaration?.document.location(declaration.name) ?? [];
  });
  return [...new Map(locations.map((location) => [JSON.stringify(location), location])).values()];
}

/** The path of each import whose library is on disk, as a link to it. */
export function documentLinks({ document, libraries }: Analysis): DocumentLink[] {
  return document.parsed.script.body.flatMap((node) => {
    const library = node.kind === 'Import' && libraries.get(libraryId(node));
    if (!library) return [];
    return { range: document.range(document.token(document.tokenIndex(node.start) + 1)), target: library.uri };
  });
}

/** Where the name at a position is declared. An import leads to its library. */
export function definition(analysis: Analysis, position: Position): Location[] {
  const { document } = analysis;
  const link = documentLinks(analysis).find(({ range }) => touches(document.span(range), document.offset(position)));
  if (link?.target) return [{ uri: link.target, range: document.range(TOP) }];
  return locate(analysis, occurrenceAt(analysis, position)?.targets ?? []);
}

function declaredIn(type: Type | undefined): Target[] {
  if (type?.kind === 'object' || type?.kind === 'enum') return [{ kind: 'type', name: type.name, type }];
  if (type?.kind === 'map') return [type.key, type.value].flatMap(declaredIn);
  if (type?.kind === 'tuple') return type.items.flatMap(declaredIn);
  return type && 'element' in type ? declaredIn(type.element) : [];
}

/** Where the type of the name at a position is declared, or the types that its collection holds. */
export const typeDefinition = (analysis: Analysis, position: Position): Location[] =>
  locate(analysis, occurrenceAt(analysis, position)?.targets.map(typeOf).flatMap(declaredIn) ?? []);
