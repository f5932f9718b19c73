import { type Catalog, defineCatalog } from '@pyne/mcp-kit';
import { version } from '../package.json';
import { envelope } from './envelope.ts';
import { type Host, serverHost } from './host.ts';
import { PROMPTS } from './prompts.ts';
import { resourcesOf } from './resources.ts';
import { backtestTool } from './tools/backtest.ts';
import { chartTool } from './tools/chart.ts';
import { checkTool } from './tools/check.ts';
import { convertTool } from './tools/convert.ts';
import { dataTool } from './tools/data.ts';
import { downloadBuiltinsTool } from './tools/download-builtins.ts';
import { completeTool, hoverTool, signatureTool } from './tools/editor.ts';
import { compileTool, parityTool, runTool } from './tools/engines.ts';
import { executeTool } from './tools/execute.ts';
import { inspectTool } from './tools/inspect.ts';
import { diagnosticsTool, lintTool, ruleTool } from './tools/lint.ts';
import { optimizeTool, scanTool } from './tools/optimize.ts';
import { prewarmTool } from './tools/prewarm.ts';
import { builtinTool, infoTool } from './tools/reference.ts';
import { runnerTools } from './tools/runner.ts';
import { searchTool } from './tools/search.ts';
import { dumpTool, formatTool, parseTool, symbolsTool, unparseTool } from './tools/syntax.ts';
import { verifyTool } from './tools/verify.ts';

const INSTRUCTIONS = `PYNE checks and runs Pine Script v1 to v6. Find built-ins with pyne_search, call pyne_lint after each \
edit, pyne_execute to see a script's plots, pyne_backtest for a strategy, and pyne_inspect to learn why a signal did or did \
not come. Give real bars with provider and symbol, or with ohlcv_path; otherwise a script runs on mock bars, whose numbers \
say nothing about a market. A failure is a result with ok: false; its message says what to change or supply. Lines count \
from 1 and columns from 0.`;

/** Every `pyne_*` tool. A tool loads the parser, checker and runtime only when it is called. */
export const createCatalog = (host: Host = serverHost): Catalog =>
  defineCatalog({
    name: 'pyne',
    title: 'PYNE',
    version,
    instructions: INSTRUCTIONS,
    envelope,
    resources: resourcesOf(() => createCatalog(host)),
    prompts: PROMPTS,
    tools: [
      infoTool(),
      checkTool(host),
      lintTool(host),
      diagnosticsTool(host),
      formatTool(host),
      unparseTool(host),
      convertTool(host),
      parseTool(host),
      dumpTool(host),
      symbolsTool(host),
      compileTool(host),
      runTool(host),
      parityTool(host),
      hoverTool(host),
      completeTool(host),
      signatureTool(host),
      builtinTool(),
      ruleTool(),
      executeTool(host),
      backtestTool(host),
      verifyTool(host),
      inspectTool(host),
      chartTool(host),
      optimizeTool(host),
      scanTool(host),
      dataTool(host),
      searchTool(),
      prewarmTool(host),
      downloadBuiltinsTool(host),
      ...runnerTools(host),
    ],
  });
