import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { ToolError } from '@pyne/mcp-kit';
import { YadeError } from '@pyne/yade-client';
import * as v from 'valibot';
import type { Session } from './session.ts';

type Module = 'checkpoints' | 'introspect' | 'introspect_aside' | 'picture' | 'plots' | 'summary';

const TIMEOUT_MS = 300_000;

/** The exceptions that the files in `python/` raise on purpose. */
const CODES = new Map([
  ['LookupError', 'not_found'],
  ['FileExistsError', 'already_exists'],
  ['BlockingIOError', 'run_active'],
]);

export const pythonPath = (module: Module): string => fileURLToPath(new URL(`../python/${module}.py`, import.meta.url));

/** JSON's strings are also Python's, so whatever the text holds, it stays text. */
const literal = (text: string): string => JSON.stringify(text);

/**
 * Calls a function of a file in `python/` inside YADE, between two steps. The source travels with the call, so this
 * works with any bridge on any machine, and it runs in a namespace of its own, so `__main__` gets no new name.
 */
export async function callPython<Schema extends v.GenericSchema>(
  session: Session,
  name: `${Module}.${string}`,
  args: Readonly<Record<string, unknown>>,
  schema: Schema,
  signal: AbortSignal,
): Promise<v.InferOutput<Schema>> {
  const [module, functionName] = name.split('.') as [Module, string];
  const source = literal(await readFile(pythonPath(module), 'utf8'));
  const json = literal(JSON.stringify(args));
  const define = `b.exec(b.compile(source, '<yade-mcp ${module}>', 'exec'), scope)`;
  const call = `scope['${functionName}'](**__import__('json').loads(args))`;
  // The long literals have a line of their own, which a traceback does not quote.
  const code = `(lambda source, args, b, scope: ${define} or ${call})(
${source}, ${json},
__import__('builtins'), {'__name__': 'yade_mcp_${module}'})`;
  try {
    return v.parse(schema, (await session.client.executeCode(code, { timeoutMs: TIMEOUT_MS, signal })).result);
  } catch (thrown) {
    if (!(thrown instanceof YadeError)) throw thrown;
    const type = String(thrown.details.exception_type);
    const known = CODES.get(type);
    throw known ? new ToolError(known, thrown.message.split(`${type}: `).at(-1)?.trim() ?? type) : thrown;
  }
}
