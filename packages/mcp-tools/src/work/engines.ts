import { isReference, type Module, walk } from '@pyne/checker';
import { type ToolContext, ToolError } from '@pyne/mcp-kit';
import { checkWithLibraries } from '@pyne/project';
import { Runtime } from '@pyne/runtime';
import { NO_TICKER, type RunArguments, type SourceArguments } from '../arguments.ts';
import type { Host } from '../host.ts';
import type { CompiledRunReply, ParityReply } from '../tools/engines.ts';
import { errorsFailure, reading, withLibraryAdvice } from './analysis.ts';
import { differencesOf } from './differences.ts';
import { execute } from './execute.ts';
import { describeRun, runCall } from './run.ts';
import { librariesOf, nameOf, sourceOf } from './script.ts';

function modeOf(module: Module): 'numeric' | 'object' {
  let objects = false;
  for (const statement of module.body) {
    walk(statement, (node) => {
      const type = 'type' in node ? node.type : undefined;
      if (type && isReference(type) && !(type.kind === 'handle' && /^(plot|hline)$/.test(type.name))) objects = true;
    });
  }
  return objects ? 'object' : 'numeric';
}

export const compileScript = reading(async (args: SourceArguments & { emit: boolean }, host: Host) => {
  const [file, source] = [nameOf(args), sourceOf(args, host)];
  const checked = await checkWithLibraries(source, librariesOf(args, host));
  if (checked.diagnostics.length > 0)
    throw errorsFailure(withLibraryAdvice(checked, host), checked.lines, file, 'compile');
  const started = Date.now();
  const script = Runtime.prepare(source, { mode: 'compile', libraries: checked.libraries });
  if (!script.ok) throw new ToolError('compile', script.error, { file, line: script.line, column: script.column });
  const javascript = script.emit();
  return {
    file,
    emit: args.emit,
    elapsed_ms: Date.now() - started,
    mode: modeOf(checked.module),
    plots: [...script.titles],
    ...(args.emit && { javascript, chars: javascript.length }),
  };
});

type MockArguments = SourceArguments & { bars: number; sample: number; timeout_seconds: number };

export const runCompiled = reading(
  async (args: MockArguments, host: Host, context: ToolContext): Promise<CompiledRunReply> => {
    const source = sourceOf(args, host);
    const settings = { source, ticker: NO_TICKER, mode: 'compile', include_trades: false, offset: 0 } as const;
    const {
      auto_backend: _,
      compile_fallback_reason: __,
      timed_out: ___,
      extras,
      ...reply
    } = await execute({ ...args, ...settings }, host, context);
    const { module } = await checkWithLibraries(source, librariesOf(args, host));
    return {
      ...reply,
      mode: modeOf(module),
      extras: { ...extras, __events_count: extras.events_count, __drawings_count: extras.drawings_count },
    };
  },
);

export async function compareEngines(args: RunArguments, host: Host, context: ToolContext): Promise<ParityReply> {
  const interpreted = await runCall({ ...args, mode: 'interpret' }, host, context);
  const compiled = await runCall({ ...args, mode: 'compile' }, host, context);
  const differences = differencesOf(interpreted.outcome, compiled.outcome, 0);
  const unrepeatable =
    'Values from timenow, from math.random without a seed or from live data differ between any two runs.';
  return {
    ...describeRun(args, compiled, differences.length > 0 ? [unrepeatable] : []),
    elapsed_ms: interpreted.elapsedMs + compiled.elapsedMs,
    match: differences.length === 0,
    mismatches: differences.map(({ subject, bar, values }) => ({
      plot: subject,
      bar,
      interpret: values[0],
      compile: values[1],
    })),
    interpret_ms: interpreted.elapsedMs,
    compile_ms: compiled.elapsedMs,
    compile_fallback_reason: null,
    auto_backend: null,
  };
}
