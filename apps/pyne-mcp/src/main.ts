#!/usr/bin/env node
import yargs from 'yargs';
import { version } from '../package.json';

yargs(process.argv.slice(2))
  .scriptName('pyne-mcp')
  .usage(
    '$0\n\nServes the PYNE tools over MCP: on standard input and output, or as PYNE_MCP_TRANSPORT (sse or streamable-http), PYNE_MCP_HOST and PYNE_MCP_PORT say.',
  )
  .version(version)
  .alias({ help: 'h', version: 'V' })
  .strict()
  .fail((message) => {
    console.error(`pyne-mcp: ${message}`);
    process.exit(2);
  })
  .parseSync();

const { SettingsError, serve } = await import('@pyne/mcp-tools/server');
await serve(new URL('./worker.js', import.meta.url)).catch((error: Error) => {
  console.error(`pyne-mcp: ${error.message}`);
  process.exitCode = error instanceof SettingsError ? 2 : 1;
});
