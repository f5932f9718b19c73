import { basename, dirname } from 'node:path';
import {
  ColorThemeKind,
  type Disposable,
  ProgressLocation,
  Range,
  type TextDocument,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import { type Outcome, runChart } from './run.ts';

async function tell(document: TextDocument, { error, line, column = 0 }: Outcome & { ok: false }): Promise<void> {
  // A notification makes `[text](command:...)` a link, and the text of an error can be the script's own.
  const text = error.replaceAll('](', '] (');
  if (!line) await window.showErrorMessage(text);
  else if (await window.showErrorMessage(`Line ${line}: ${text}`, 'Go to line')) {
    await window.showTextDocument(document, { selection: new Range(line - 1, column, line - 1, column) });
  }
}

/** A chart beside each script that was run. Saving the script runs it again. */
export class Charts implements Disposable {
  private readonly panels = new Map<string, WebviewPanel>();
  private readonly runs = new Map<string, AbortController>();
  private readonly saves = workspace.onDidSaveTextDocument((document) => {
    if (this.panels.has(document.uri.toString())) void this.draw(document);
  });

  constructor(private readonly cli: string) {}

  async show(document: TextDocument): Promise<void> {
    if (document.isDirty && !document.isUntitled && !(await document.save())) return;
    await this.draw(document);
    this.panels.get(document.uri.toString())?.reveal(undefined, true);
  }

  private run(document: TextDocument, run: AbortController): Thenable<Outcome> {
    const { uri } = document;
    const saved = uri.scheme === 'file';
    const root = workspace.getWorkspaceFolder(uri) ?? (saved ? undefined : workspace.workspaceFolders?.[0]);
    const { kind } = window.activeColorTheme;
    const progress = { location: ProgressLocation.Notification, title: 'Running the script', cancellable: true };
    return window.withProgress(progress, (_, token) => {
      token.onCancellationRequested(() => run.abort());
      return runChart({
        cli: this.cli,
        script: saved ? { path: uri.fsPath } : { source: document.getText() },
        arguments: workspace.getConfiguration('pyne', uri).get<string[]>('chart.arguments', []),
        folder: root?.uri.fsPath ?? (saved ? dirname(uri.fsPath) : undefined),
        theme: kind === ColorThemeKind.Dark || kind === ColorThemeKind.HighContrast ? 'dark' : 'light',
        signal: run.signal,
      });
    });
  }

  private async draw(document: TextDocument): Promise<void> {
    const key = document.uri.toString();
    const run = new AbortController();
    this.runs.get(key)?.abort();
    this.runs.set(key, run);
    const outcome = await this.run(document, run);
    if (run.signal.aborted) return;
    if (!outcome.ok) {
      void tell(document, outcome);
      return;
    }
    const panel = this.panels.get(key) ?? this.open(key);
    panel.title = `${basename(document.fileName)} (${outcome.mock ? 'mock bars' : 'chart'})`;
    panel.webview.html = outcome.html;
  }

  private open(key: string): WebviewPanel {
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const panel = window.createWebviewPanel('pyne.chart', '', place, { enableScripts: true, localResourceRoots: [] });
    this.panels.set(key, panel);
    panel.onDidDispose(() => {
      this.panels.delete(key);
      this.runs.get(key)?.abort();
    });
    return panel;
  }

  dispose(): void {
    this.saves.dispose();
    for (const run of this.runs.values()) run.abort();
  }
}
