import { commands, type ExtensionContext, window } from 'vscode';
import { LanguageClient, type Location, type Position } from 'vscode-languageclient/node';
import { Charts } from './charts.ts';

const SHOW_REFERENCES = 'pyne.showReferences';

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const started = new LanguageClient(
    'pyne',
    'PYNE',
    { module: context.asAbsolutePath('dist/server/main.js') },
    {
      documentSelector: ['file', 'untitled'].map((scheme) => ({ scheme, language: 'pinescript' })),
      initializationOptions: { hasGrammar: true, showReferencesCommand: SHOW_REFERENCES },
    },
  );
  client = started;
  const charts = new Charts(context.asAbsolutePath('dist/cli/main.js'));
  const { asUri, asPosition, asLocation } = started.protocol2CodeConverter;
  context.subscriptions.push(
    charts,
    commands.registerCommand('pyne.showChart', () => {
      const document = window.activeTextEditor?.document;
      return document && charts.show(document);
    }),
    commands.registerTextEditorCommand('pyne.convert', ({ document }) => {
      commands
        .executeCommand('pynescript.convertToV6', started.code2ProtocolConverter.asUri(document.uri))
        .then(undefined, (error: Error) => window.showErrorMessage(error.message));
    }),
    commands.registerCommand('pyne.restart', () => started.restart()),
    commands.registerCommand(SHOW_REFERENCES, (uri: string, position: Position, found: Location[]) =>
      commands.executeCommand('editor.action.showReferences', asUri(uri), asPosition(position), found.map(asLocation)),
    ),
  );
  await started.start();
}

export const deactivate = (): Promise<void> | undefined => client?.stop();
