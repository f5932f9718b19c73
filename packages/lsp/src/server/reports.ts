import { createHash } from 'node:crypto';
import {
  type Diagnostic,
  DiagnosticSeverity,
  DidChangeWatchedFilesNotification,
  type DocumentDiagnosticReport,
  type WorkspaceDocumentDiagnosticReport,
} from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { diagnostics, SOURCE } from '../features/diagnostics.ts';
import { EXTENSIONS } from '../workspace.ts';
import { pause, type Session } from './session.ts';

/** Gives a client its diagnostics: when it asks if it can, and else a while after each change. */
export class Reports {
  private timer: NodeJS.Timeout | undefined;
  private readonly published = new Map<string, string>();

  constructor(
    private readonly session: Session,
    private readonly debounceMs: number,
  ) {
    const { connection, documents, workspace } = session;
    documents.onDidChangeContent(({ document }) => {
      // The client pulls for the edited document by itself, but does not know which others import it.
      if (!this.pulled || /^library\b/m.test(document.getText())) this.schedule();
    });
    documents.onDidSave(() => this.schedule());
    documents.onDidClose(({ document: { uri } }) => {
      if (this.published.delete(uri)) void connection.sendDiagnostics({ uri, diagnostics: [] });
      this.schedule();
    });
    connection.onDidChangeWatchedFiles(() => this.schedule());
    connection.onShutdown(() => clearTimeout(this.timer));
    connection.languages.diagnostics.on(async ({ textDocument: { uri }, previousResultId }, token) => {
      await pause(token);
      const analysis = workspace.analysis(uri);
      return analysis ? this.report(analysis, previousResultId) : { kind: 'full', items: [] };
    });
    connection.languages.diagnostics.onWorkspace(async ({ previousResultIds }, token) => {
      const previous = new Map(previousResultIds.map(({ uri, value }) => [uri, value]));
      const items: WorkspaceDocumentDiagnosticReport[] = [];
      for (const uri of workspace.scripts()) {
        await pause(token);
        const analysis = workspace.analysis(uri);
        if (!analysis) continue;
        items.push({ uri, version: documents.get(uri)?.version ?? null, ...this.report(analysis, previous.get(uri)) });
        previous.delete(uri);
      }
      for (const uri of previous.keys()) items.push({ uri, version: null, kind: 'full', items: [] });
      return { items };
    });
  }

  get pulled(): boolean {
    return this.session.client.textDocument?.diagnostic !== undefined;
  }

  /** Asks the client to tell of changes to libraries and settings on disk. */
  watch(): void {
    const { connection, client } = this.session;
    if (!client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = ['pyne.json', ...EXTENSIONS.map((ending) => `*${ending}`)].map((name) => ({
      globPattern: `**/${name}`,
    }));
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(this.log);
  }

  private readonly log = (error: unknown) => this.session.connection.console.error(String(error));

  /** Changes with all that the diagnostics depend on, and needs no check. */
  private resultIdOf(analysis: Analysis): string {
    const hash = createHash('sha1').update(
      JSON.stringify([analysis.settings, this.session.workspace.faultsOf(analysis)]),
    );
    for (const { source } of [analysis.document, ...analysis.libraries.values()])
      hash.update(`${source.length} ${source}`);
    return hash.digest('base64');
  }

  private itemsOf(analysis: Analysis): Diagnostic[] {
    const range = analysis.document.range({ start: 0, end: 0 });
    const faults = this.session.workspace.faultsOf(analysis);
    return [
      ...faults.map((message) => ({ range, message, source: SOURCE, severity: DiagnosticSeverity.Error })),
      ...diagnostics(analysis),
    ];
  }

  private report(analysis: Analysis, previous: string | undefined): DocumentDiagnosticReport {
    const resultId = this.resultIdOf(analysis);
    return resultId === previous
      ? { kind: 'unchanged', resultId }
      : { kind: 'full', resultId, items: this.itemsOf(analysis) };
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.refresh().catch(this.log), this.debounceMs);
  }

  private async refresh(): Promise<void> {
    const { connection, client, documents, workspace } = this.session;
    if (this.pulled) {
      if (client.workspace?.diagnostics?.refreshSupport) await connection.languages.diagnostics.refresh();
      return;
    }
    for (const { uri } of documents.all()) {
      const [analysis, version] = [workspace.analysis(uri), documents.get(uri)?.version];
      if (!analysis || version === undefined) continue;
      const state = `${version} ${this.resultIdOf(analysis)}`;
      if (this.published.get(uri) === state) continue;
      this.published.set(uri, state);
      await connection.sendDiagnostics({ uri, version, diagnostics: this.itemsOf(analysis) });
    }
  }
}
