import { type Catalog, defineCatalog } from '@pyne/mcp-kit';
import { version } from '../package.json';
import { envelope } from './envelope.ts';
import { type Host, serverHost } from './host.ts';
import { backtestTool } from './tools/backtest.ts';
import { checkTool } from './tools/check.ts';
import { executeTool } from './tools/execute.ts';
import { verifyTool } from './tools/verify.ts';

const INSTRUCTIONS = `PYNE checks and runs Pine Script v1 to v6. Call pyne_check after each edit, and pyne_execute to see \
a script's values. Without ohlcv or ohlcv_path a script runs on mock bars, whose numbers say nothing about a market. \
A failure is a result with ok: false; its message says what to change or supply. Lines count from 1 and columns from 0.`;

/** Every `pyne_*` tool. A tool loads the parser, checker and runtime only when it is called. */
export const createCatalog = (host: Host = serverHost): Catalog =>
  defineCatalog({
    name: 'pyne',
    title: 'PYNE',
    version,
    instructions: INSTRUCTIONS,
    envelope,
    tools: [checkTool(host), executeTool(host), backtestTool(host), verifyTool(host)],
  });
