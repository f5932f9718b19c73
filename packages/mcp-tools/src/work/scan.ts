import { readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { formatTime, prepareScript, setUpScript } from '@pyne/data';
import { ScriptCache } from '@pyne/data/cache';
import { type ToolContext, ToolError } from '@pyne/mcp-kit';
import { rankingOf, rounded, runScan, statsJson, type Target } from '@pyne/optimize';
import type { Library } from '@pyne/runtime';
import { NO_TICKER, type RunArguments } from '../arguments.ts';
import type { Host } from '../host.ts';
import type { ScanArguments, ScanReply } from '../tools/optimize.ts';
import { isReal, LONG_MOCK, loadMarket } from './market.ts';
import { refusal } from './refusal.ts';
import { librariesToRun, runCall, scriptOptionsOf } from './run.ts';
import { nameOf, sourceOf } from './script.ts';
import { atVenue } from './venue.ts';

const MAX_NOTES = 10;

/** What a market costs to run is not known beforehand, so this much is assumed. */
const MARKET_MS = 15;

function filesOf(path: string, host: Host): string[] {
  const allowed = host.allow(path);
  if (!statSync(allowed, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(allowed).filter((name) => /^[^.].*\.(csv|tsv|json)$/i.test(name));
  if (names.length === 0) throw new ToolError('io', `${path} has no .csv, .tsv or .json file.`);
  return names.sort().map((name) => join(path, name));
}

/** By name, what sets each market's call apart. */
function marketsOf(
  { symbols = [], files = [], provider }: ScanArguments,
  host: Host,
): Map<string, Partial<RunArguments>> {
  const named = symbols.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean);
  if (named.length + files.length === 0) {
    throw new ToolError(
      'io',
      `Name what to scan: ${host.spell('symbols', ['AAPL'])} with a provider, or ${host.spell('files', ['DIR'])}.`,
    );
  }
  if (named.length > 0 && !provider) {
    throw new ToolError('io', `Say where the symbols' bars come from, such as ${host.spell('provider', 'yahoo')}.`);
  }
  if (named.length > 0 && files.length > 0 && provider === 'mock') {
    throw new ToolError('io', 'Mock bars are never ranked beside real ones. Give symbols or files.');
  }
  return new Map<string, Partial<RunArguments>>([
    ...named.map((symbol) => [symbol, { symbol }] as const),
    ...files
      .flatMap((path) => filesOf(path, host))
      .map((path) => [path, { ohlcv_path: path, ticker: parse(path).name }] as const),
  ]);
}

export async function scan(args: ScanArguments, given: Host, context: ToolContext): Promise<ScanReply> {
  const started = Date.now();
  const file = nameOf(args);
  const host = { ...given, scripts: given.scripts ?? new ScriptCache() };
  const quiet = { ...context, progress() {} };
  const rethrow = (error: unknown): never => {
    throw refusal(error, file, host);
  };
  try {
    const common = { ...args, source: sourceOf(args, host), ticker: NO_TICKER };
    const markets = marketsOf(args, host);
    const found = new Map<string, Library | undefined | Promise<Library | undefined>>();
    const libraries = librariesToRun(common, host, context);
    const librarySource = { find: (id: string) => (found.has(id) ? found : found.set(id, libraries.find(id))).get(id) };
    const options = { ...scriptOptionsOf(common, host, context), librarySource };
    const script = await prepareScript(common.source, options);
    if (!script.ok) {
      // A run words the script's errors as every tool does.
      await runCall(
        { ...common, provider: undefined, fetch_libraries: args.fetch_libraries ?? isReal(common) },
        host,
        quiet,
      );
      throw new ToolError(script.kind, script.error, { file });
    }
    const ranking = rankingOf(script, args.rank_by);
    const notes = new Set<string>();
    const targets = [...markets].map(([name, own]): Target => {
      const call = { ...common, ...own };
      async function load() {
        const market = await loadMarket(call, host, context.signal, { mock: LONG_MOCK });
        for (const note of market.notes) notes.add(note);
        return (await setUpScript(call.source, market.chart, { ...market.options, ...options })).setup;
      }
      return {
        name,
        load: () => load().catch(rethrow),
        complete: async () => (await runCall(call, host, quiet, { mock: LONG_MOCK })).setup,
      };
    });
    const size = { estimatedMs: MARKET_MS * targets.length, seconds: args.max_seconds };
    const { rows, failures } = await atVenue(host, context, size, (venue) =>
      runScan(targets, ranking, { ...venue, ascending: args.ascending }),
    );
    const listed = failures.slice(0, args.limit);
    if (failures.length === targets.length) {
      const { name, error } = failures[0] ?? {};
      throw new ToolError('data', `Every market failed. ${name}: ${error}`, { file, failures: listed });
    }
    const mock = !isReal(common) && !args.files?.length;
    const done = rows.length + failures.length;
    const remarks = [
      mock && 'These are mock bars, not market data.',
      done < targets.length && `The scan was stopped after ${done} of ${targets.length} markets.`,
      notes.size > MAX_NOTES && `${notes.size - MAX_NOTES} notes on the data are left out.`,
    ].filter((remark) => typeof remark === 'string');
    return {
      file,
      mock,
      rank_by: ranking.by,
      count: rows.length,
      fail_count: failures.length,
      results: rows.slice(0, args.limit).map(({ name, value, bars, lastTime, stats, values, alerts }) => ({
        name,
        value: rounded(value),
        bars,
        last_time: formatTime(lastTime),
        stats: statsJson(stats),
        plots: Object.fromEntries(Object.entries(values).map(([title, last]) => [title, rounded(last)])),
        alerts: [...alerts],
      })),
      failures: listed,
      notes: [...remarks, ...[...notes].slice(0, MAX_NOTES)],
      elapsed_ms: Date.now() - started,
    };
  } catch (error) {
    return rethrow(error);
  }
}
