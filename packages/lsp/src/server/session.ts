import { setImmediate } from 'node:timers/promises';
import {
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  ResponseError,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Analysis } from '../analysis.ts';
import { Refusal } from '../features/rename.ts';
import { Workspace } from '../workspace.ts';

/** What a client may pass as `initializationOptions`. */
export interface ClientOptions {
  /** The client has a grammar, so semantic tokens are wanted for names only. */
  readonly hasGrammar?: boolean;
  /** The client's command that a code lens runs to show references. */
  readonly showReferencesCommand?: string;
}

/** Lets waiting messages in, and ends a request that one of them cancelled. */
export async function pause(token: CancellationToken): Promise<void> {
  await setImmediate();
  if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
}

/** The state of one connection. */
export class Session {
  readonly workspace = new Workspace();
  readonly documents = new TextDocuments(TextDocument);
  client: ClientCapabilities = {};
  options: ClientOptions = {};
  private asked = 0;

  constructor(readonly connection: Connection) {
    this.documents.onDidChangeContent(({ document }) => this.workspace.update(document.uri, document.getText()));
    this.documents.onDidClose(({ document }) => this.workspace.close(document.uri));
  }

  /** Answers a request about a document, unless it was cancelled or the document changed while it waited. */
  async answer<T>(uri: string, token: CancellationToken, work: (analysis: Analysis) => T): Promise<T | null> {
    const version = this.documents.get(uri)?.version;
    // The connection hands on one message for each turn of the event loop, and an edit may wait behind other requests.
    for (let seen = this.asked++; seen !== this.asked; await pause(token)) {
      seen = this.asked;
      await pause(token);
    }
    if (this.documents.get(uri)?.version !== version) {
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed.');
    }
    const analysis = this.workspace.analysis(uri);
    try {
      return analysis ? work(analysis) : null;
    } catch (error) {
      throw error instanceof Refusal ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
    }
  }
}
