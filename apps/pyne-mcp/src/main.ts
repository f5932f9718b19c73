#!/usr/bin/env node
import yargs from 'yargs';
import { version } from '../package.json';

yargs(process.argv.slice(2))
  .scriptName('pyne-mcp')
  .usage('$0\n\nServes the PYNE tools over MCP, on standard input and output.')
  .version(version)
  .alias({ help: 'h', version: 'V' })
  .strict()
  .fail((message) => {
    console.error(`pyne-mcp: ${message}`);
    process.exit(2);
  })
  .parseSync();

const transport = process.env.PYNE_MCP_TRANSPORT || 'stdio';
if (transport !== 'stdio') {
  console.error(`pyne-mcp: PYNE_MCP_TRANSPORT is "${transport}", but the only transport is stdio.`);
  process.exit(2);
}

const [{ serveStdio }, { createCatalog }] = await Promise.all([
  import('@pyne/mcp-kit/serve'),
  import('@pyne/mcp-tools'),
]);
await serveStdio(createCatalog());
