import {
  type CancellationToken,
  ErrorCodes,
  MessageType,
  type Position,
  type Range,
  ResponseError,
  ShowMessageNotification,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { CONVERT_COMMAND } from '../features/code-actions.ts';
import * as pine from '../index.ts';
import { pause, type Session } from './session.ts';

/** How many of a conversion's notes are shown. The log has them all. */
const SHOWN_NOTES = 3;

async function convert(session: Session, uri: unknown, token: CancellationToken): Promise<void> {
  const { connection } = session;
  const converted = typeof uri === 'string' && (await session.answer(uri, token, pine.convertToV6));
  if (!converted) throw new ResponseError(ErrorCodes.InvalidParams, `${CONVERT_COMMAND} takes the URI of a script.`);
  const { applied } = await connection.workspace.applyEdit({ label: 'Convert to Pine v6', edit: converted.edit });
  const notes = converted.notes.map(({ line, message }) => `Line ${line}: ${message}`);
  if (!applied || notes.length === 0) return;
  connection.console.info(notes.join('\n'));
  const more = notes.length > SHOWN_NOTES ? [`The server's log has all ${notes.length} notes.`] : [];
  const message = ['Converted to v6. Lines are those of the old text.', ...notes.slice(0, SHOWN_NOTES), ...more].join(
    '\n',
  );
  await connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
}

/** Routes each request to its feature. */
export function route(session: Session): void {
  const { connection, workspace } = session;
  const { languages } = connection;
  const on =
    <Params extends { textDocument: TextDocumentIdentifier }, T>(
      work: (analysis: pine.Analysis, params: Params) => T,
    ) =>
    (params: Params, token: CancellationToken) =>
      session.answer(params.textDocument.uri, token, (analysis) => work(analysis, params));
  const at = <T>(work: (analysis: pine.Analysis, position: Position) => T) =>
    on((analysis, { position }: TextDocumentPositionParams) => work(analysis, position));

  connection.onCompletion(at(pine.complete));
  connection.onCompletionResolve(pine.resolveCompletion);
  connection.onHover(at(pine.hover));
  connection.onSignatureHelp(at(pine.signatureHelp));
  languages.inlayHint.on(on((analysis, { range }) => pine.inlayHints(analysis, range)));

  connection.onDefinition(at(pine.definition));
  connection.onDeclaration(at(pine.definition));
  connection.onTypeDefinition(at(pine.typeDefinition));
  connection.onReferences(
    on((analysis, { position, context }) => pine.references(analysis, position, { ...context, workspace })),
  );
  connection.onDocumentHighlight(at(pine.highlights));
  languages.callHierarchy.onPrepare(at(pine.prepareCallHierarchy));
  languages.callHierarchy.onIncomingCalls(({ item }, token) =>
    session.answer(item.uri, token, (analysis) => pine.incomingCalls(analysis, item, workspace)),
  );
  languages.callHierarchy.onOutgoingCalls(({ item }, token) =>
    session.answer(item.uri, token, (analysis) => pine.outgoingCalls(analysis, item)),
  );
  connection.onDocumentSymbol(
    on(({ document }) =>
      session.client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
        ? pine.documentSymbols(document)
        : pine.flatSymbols(document),
    ),
  );
  connection.onWorkspaceSymbol(({ query }, token) => pine.searchSymbols(workspace, query, () => pause(token)));
  connection.onDocumentLinks(on(pine.documentLinks));
  connection.onCodeLens(on(pine.codeLenses));
  connection.onCodeLensResolve(async (lens, token) => {
    const resolve = (analysis: pine.Analysis) =>
      pine.resolveCodeLens(analysis, lens, workspace, session.options.showReferencesCommand);
    return (await session.answer(String(lens.data?.uri), token, resolve)) ?? lens;
  });

  connection.onPrepareRename(at(pine.prepareRename));
  connection.onRenameRequest(
    on((analysis, { position, newName }) => pine.rename(analysis, position, newName, workspace)),
  );
  languages.onLinkedEditingRange(at(pine.linkedEditing));
  connection.onDocumentFormatting(on((analysis) => pine.formatting(analysis)));
  connection.onDocumentRangeFormatting(on((analysis, { range }) => pine.formatting(analysis, range)));
  connection.onDocumentOnTypeFormatting(
    on((analysis, { position, options }) => pine.formatOnNewLine(analysis, position, options)),
  );
  connection.onCodeAction(on((analysis, { range, context }) => pine.codeActions(analysis, range, context.only)));
  connection.onExecuteCommand(({ command, arguments: [uri] = [] }, token) => {
    if (command !== CONVERT_COMMAND)
      throw new ResponseError(ErrorCodes.InvalidParams, `There is no command ${command}.`);
    return convert(session, uri, token);
  });

  connection.onFoldingRanges(on(({ document }) => pine.foldingRanges(document)));
  connection.onSelectionRanges(
    on(({ document }, { positions }) => positions.map((each) => pine.selectionRange(document, each))),
  );
  connection.onDocumentColor(async (params, token) => (await on(pine.documentColors)(params, token)) ?? []);
  connection.onColorPresentation(
    async (params, token) =>
      (await on((analysis) => pine.colorPresentations(analysis, params.color))(params, token)) ?? [],
  );
  const tokens = on((analysis, { range }: { textDocument: TextDocumentIdentifier; range?: Range }) =>
    pine.semanticTokens(analysis, range, session.options.hasGrammar),
  );
  languages.semanticTokens.on(tokens);
  languages.semanticTokens.onRange(tokens);
}
