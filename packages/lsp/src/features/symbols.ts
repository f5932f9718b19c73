import type { Identifier, Node, Span, Statement } from '@pyne/parser';
import { type DocumentSymbol, type SymbolInformation, SymbolKind } from 'vscode-languageserver';
import { oneLine } from '../calls.ts';
import { Document } from '../document.ts';
import { outline } from '../outline.ts';
import type { Workspace } from '../workspace.ts';
import { matches } from './completion.ts';

function symbolsOf(document: Document, statement: Statement): DocumentSymbol[] {
  const symbol = (name: string, kind: SymbolKind, node: Span, at: Span): DocumentSymbol => ({
    name,
    kind,
    range: document.range(node),
    selectionRange: document.range(at),
  });
  const named = (kind: SymbolKind) => (node: Node & { name: Identifier }) =>
    symbol(node.name.name, kind, node, node.name);
  const calls = outline(statement).flatMap(({ kind, name, node, at, call }) =>
    call
      ? {
          ...symbol(name.trim() || call, kind === 'input' ? SymbolKind.Property : SymbolKind.Event, node, at),
          detail: call,
        }
      : [],
  );
  switch (statement.kind) {
    case 'FunctionDeclaration': {
      const detail = `(${statement.parameters.map((parameter) => oneLine(document, parameter)).join(', ')})`;
      const locals = statement.body.body.flatMap((inner) => symbolsOf(document, inner));
      return [
        { ...named(statement.method ? SymbolKind.Method : SymbolKind.Function)(statement), detail, children: locals },
      ];
    }
    case 'TypeDeclaration':
      return [{ ...named(SymbolKind.Struct)(statement), children: statement.fields.map(named(SymbolKind.Field)) }];
    case 'EnumDeclaration':
      return [{ ...named(SymbolKind.Enum)(statement), children: statement.members.map(named(SymbolKind.EnumMember)) }];
    case 'VariableDeclaration': {
      const kind = statement.qualifier === 'const' ? SymbolKind.Constant : SymbolKind.Variable;
      return [{ ...named(kind)(statement), children: calls }];
    }
    case 'Import':
      return [
        symbol(statement.alias?.name ?? statement.name, SymbolKind.Module, statement, statement.alias ?? statement),
      ];
    case 'TupleDeclaration':
    case 'InvalidStatement': {
      const names = statement.kind === 'TupleDeclaration' ? statement.names : statement.declares;
      const variables = names.filter(({ name }) => name !== '_');
      return [...variables.map((name) => symbol(name.name, SymbolKind.Variable, name, name)), ...calls];
    }
    default:
      return calls;
  }
}

/** A script's declarations, inputs, orders and plots, as a tree. */
export const documentSymbols = (document: Document): DocumentSymbol[] =>
  document.parsed.script.body.flatMap((statement) => symbolsOf(document, statement));

/** The same as a list, for a search of the workspace or an editor that takes no tree. */
export function flatSymbols(document: Document): SymbolInformation[] {
  const flatten = (symbols: readonly DocumentSymbol[], containerName?: string): SymbolInformation[] =>
    symbols.flatMap(({ name, kind, selectionRange: range, children = [] }) => [
      { name, kind, location: { uri: document.uri, range }, ...(containerName && { containerName }) },
      ...flatten(children, name),
    ]);
  return flatten(documentSymbols(document));
}

const MAX_FOUND = 1000;
const known = new WeakMap<Document, SymbolInformation[]>();

/** The workspace's symbols that match a query, those that start with it first. `pause` is awaited between scripts. */
export async function searchSymbols(
  workspace: Workspace,
  query: string,
  pause?: () => Promise<void>,
): Promise<SymbolInformation[]> {
  const typed = query.toLowerCase();
  const lists: SymbolInformation[][] = [];
  for (const uri of workspace.scripts()) {
    const document = workspace.document(uri);
    if (document && !known.has(document)) {
      // The copy is parsed in its place, so that the trees of a large folder do not stay in memory.
      known.set(document, flatSymbols(new Document(document.uri, document.source, document)));
      await pause?.();
    }
    lists.push((document && known.get(document))?.filter(({ name }) => matches(name, typed)) ?? []);
  }
  const rank = ({ name }: SymbolInformation) => (name.toLowerCase().startsWith(typed) ? name.length : Infinity);
  return lists
    .flat()
    .sort((a, b) => rank(a) - rank(b) || 0)
    .slice(0, MAX_FOUND);
}
