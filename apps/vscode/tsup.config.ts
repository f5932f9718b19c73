import { cpSync, writeFileSync } from 'node:fs';
import { app } from '../../tsup.base.ts';

export default app(['src/extension.ts'], {
  format: 'cjs',
  outExtension: () => ({ js: '.cjs' }),
  splitting: false,
  banner: {},
  external: ['vscode'],
  // The server and the command line are each a bundle already.
  async onSuccess() {
    cpSync('../pyne-lsp/dist', 'dist/server', { recursive: true });
    writeFileSync('dist/server/package.json', '{ "type": "module" }\n');
    cpSync('../cli/dist', 'dist/cli', { recursive: true });
    cpSync('../../LICENSE', 'dist/LICENSE');
  },
});
