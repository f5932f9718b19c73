#!/usr/bin/env node
import { serve } from '@pyne/lsp/server';
import { createConnection } from 'vscode-languageserver/node';
import { version } from '../package.json';

const DEBOUNCE = 'PYNESCRIPT_LSP_DEBOUNCE_MS';
const flags = process.argv.slice(2);

// Editors pass these two, which need no reading, and yargs takes as long to load as the server.
if (!flags.every((flag) => /^--(stdio|clientProcessId=\d+)$/.test(flag))) {
  const { default: yargs } = await import('yargs');
  await yargs(flags)
    .scriptName('pyne-lsp')
    .usage('$0\n\nA language server for Pine Script, on standard input and output.')
    .option('stdio', { type: 'boolean', describe: 'The only transport, and the default' })
    .option('clientProcessId', { type: 'number', describe: 'End when this process does' })
    .epilog(`${DEBOUNCE} is how long diagnostics wait for typing to pause: 100 by default.`)
    .version(version)
    .alias({ h: 'help', V: 'version' })
    .strict()
    .parse();
}

const debounce = process.env[DEBOUNCE] || undefined;
if (debounce && !/^\d{1,6}$/.test(debounce)) {
  console.error(`${DEBOUNCE} must be a whole number of milliseconds, not "${debounce}".`);
  process.exit(2);
}

serve(createConnection(process.stdin, process.stdout), { debounceMs: debounce ? Number(debounce) : undefined });
