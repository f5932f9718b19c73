import { type Body, type Envelope, type Tool, ToolError } from '@pyne/mcp-kit';
import { YadeError } from '@pyne/yade-client';
import * as v from 'valibot';
import { keepEnd, present } from './bounds.ts';
import type { Session } from './session.ts';

const CELL_CHARACTERS = 1000;
const context = v.optional(v.looseObject({}));

/** What the user has typed at YADE's prompt since the last call, which may have changed the scene under the agent. */
async function userConsole(session: Session): Promise<Body> {
  if (session.own) return {};
  const page = await session.client.consoleHistory({ limit: 10 }).catch(() => undefined);
  if (!page?.entries.length) return {};
  const clip = (value: unknown): unknown =>
    typeof value === 'string' ? keepEnd(value, CELL_CHARACTERS) || null : value;
  const entries = page.entries.map(({ input, output, result, success }) =>
    present({ input: clip(input), output: clip(output), result: clip(result), error: success ? null : true }),
  );
  const description = "Cells that the user ran at YADE's prompt since your last call. They may have changed the scene.";
  return { _context: { user_console: { description, entries, has_more: page.has_more } } };
}

/** `{ok: true, data}` or `{ok: false, error: {code, message, details}, data}`. */
export function yadeEnvelope(session: Session, executionTools: readonly Tool[], debug: boolean): Envelope {
  const executes = (tool: Tool | undefined): boolean => executionTools.some(({ name }) => name === tool?.name);
  return {
    success: async (data, tool) => ({ ok: true, data, ...(executes(tool) && (await userConsole(session))) }),
    async failure(thrown, tool) {
      const { code, message, details } = await session.diagnose(thrown);
      const { data, ...rest } = details;
      const shown = Object.keys(rest).length > 0 && (debug || !executes(tool));
      const cells =
        executes(tool) && code !== 'bridge_unavailable' && code !== 'invalid_arguments' && (await userConsole(session));
      return { ok: false, error: { code, message, ...(shown && { details: rest }) }, data, ...cells };
    },
    explain(thrown) {
      if (!(thrown instanceof YadeError)) return undefined;
      const { code, message, details, data } = thrown;
      const output = typeof data?.output === 'string' && { output: keepEnd(data.output) };
      return new ToolError(code, keepEnd(message), { ...details, data: data && { ...data, ...output } });
    },
    successSchema: (data) => v.object({ ok: v.boolean(), data, _context: context }),
    failureSchema: v.object({
      ok: v.boolean(),
      error: v.object({ code: v.string(), message: v.string(), details: context }),
      data: context,
    }),
  };
}
