import { fileURLToPath } from 'node:url';
import { callTool } from '@pyne/mcp-kit';
import { createCatalog, serverHost } from '@pyne/mcp-tools';
import type { Values } from './flags.ts';
import { jsonOf } from './run-flags.ts';
import { print, printJson, readInput, STDIN, UsageError } from './terminal.ts';

interface Action {
  readonly flags: readonly string[];
  /** The most words that may follow its name. */
  readonly words: number;
  run(parsed: Values, words: readonly string[]): Promise<void>;
}

async function serve(): Promise<void> {
  const server = await import('@pyne/mcp-tools/server');
  await server.serve(new URL('./worker.js', import.meta.url)).catch((error: Error) => {
    throw error instanceof server.SettingsError ? new UsageError(error.message) : error;
  });
}

function config({ module }: Values): Promise<void> {
  const absolute = { command: process.execPath, args: [fileURLToPath(new URL('./main.js', import.meta.url)), 'mcp'] };
  return printJson({ mcpServers: { pyne: module ? absolute : { command: 'pyne-mcp', args: [] } } });
}

function tools({ json }: Values): Promise<void> {
  const names = createCatalog().tools.map(({ name }) => name);
  return json === undefined ? print([`${names.join('\n')}\n`]) : printJson(names);
}

/** A value is JSON if it parses, unless the tool takes only text there, as it does for the timeframe 60. */
function pairOf(text: string, isText: (key: string) => boolean): [string, unknown] {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new UsageError(`--arg must be KEY=VALUE, but it is "${text.slice(0, 40)}"`);
  const key = name.replaceAll('-', '_');
  try {
    const parsed: unknown = JSON.parse(value);
    return [key, isText(key) && typeof parsed !== 'string' ? value : parsed];
  } catch {
    return [key, value];
  }
}

/** What a reply may have that makes a shell's `&&` stop. */
interface Verdict {
  readonly error_count?: number;
  readonly fail_count?: number;
  readonly scripts_failed?: number;
  readonly match?: boolean;
  readonly diagnostics?: readonly { readonly severity?: string }[];
}

const isBad = ({ error_count, fail_count, scripts_failed, match, diagnostics = [] }: Verdict): boolean =>
  Boolean(error_count || fail_count || scripts_failed) ||
  match === false ||
  diagnostics.some(({ severity }) => severity === 'error');

async function call(parsed: Values, [short, path]: readonly string[]): Promise<void> {
  if (!short) throw new UsageError('Name a tool, as in "pyne mcp call check script.pine". "pyne mcp tools" lists them');
  const catalog = createCatalog({ ...serverHost, allow: (each) => each });
  const name = `pyne_${short.replaceAll('-', '_').replace(/^pyne_/, '')}`;
  const entries = catalog.tools.find((tool) => tool.name === name)?.input.entries ?? {};
  const isText = (key: string) => {
    const schema = entries[key] as { type: string; wrapped?: { type: string } } | undefined;
    return (schema?.wrapped ?? schema)?.type === 'string';
  };
  const given = parsed.json === undefined ? {} : await jsonOf('json', String(parsed.json));
  if (typeof given !== 'object' || Array.isArray(given)) throw new UsageError('--json must be an object');
  const pairs = ((parsed.arg ?? []) as string[]).map((text) => pairOf(text, isText));
  const args: Record<string, unknown> = { ...given, ...Object.fromEntries(pairs) };
  if (parsed.name !== undefined) args.name = parsed.name;
  // A tool that reads no script takes the word as its subject, as in "call builtin ta.sma".
  const subject = ['path', 'name', 'symbol', 'query', 'code'].find((key) => key in entries) ?? 'path';
  if (parsed.source !== undefined) args.source = parsed.source;
  else if (path === '-')
    Object.assign(args, { path: STDIN, source: await readInput(args.encoding as string | undefined) });
  else if (path !== undefined) args[subject] = path;
  const { ok, body } = await callTool(catalog, name, args);
  if (!ok || isBad(body)) process.exitCode = 1;
  return printJson(body);
}

/** What may follow `pyne mcp`. */
export const ACTIONS = new Map<string, Action>([
  ['serve', { flags: [], words: 0, run: serve }],
  ['config', { flags: ['module'], words: 0, run: config }],
  ['tools', { flags: ['json'], words: 0, run: tools }],
  ['call', { flags: ['json', 'arg', 'source', 'name'], words: 2, run: call }],
]);
