import type * as v from 'valibot';
import { parseArguments } from './arguments.ts';
import { type Image, type ObjectSchema, type Progress, type Tool, ToolError } from './tool.ts';

/** A result as JSON. */
export type Body = Record<string, unknown>;

/** How a product wraps what its tools return and throw. */
export interface Envelope {
  success(output: object, tool: Tool): Body | Promise<Body>;
  failure(error: ToolError, tool: Tool | undefined): Body | Promise<Body>;
  /** The schema of what `success` makes of a tool's output. */
  successSchema(output: ObjectSchema): v.GenericSchema;
  readonly failureSchema: v.GenericSchema;
  /** Turns an exception of the product's libraries into a failure. Any other becomes `internal_error`. */
  explain?(thrown: unknown): ToolError | undefined;
}

/** Text that a client can read. A `uri` with `{variables}` is a template. */
export interface Resource {
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  readonly mimeType: string;
  read(variables: Readonly<Record<string, string>>): string | Promise<string>;
}

/** A message that a user can ask the client to send. */
export interface Prompt {
  readonly name: string;
  readonly description: string;
  readonly arguments: readonly { readonly name: string; readonly description: string; readonly required: boolean }[];
  render(args: Readonly<Record<string, string>>): string | Promise<string>;
}

/** Everything that one server offers. */
export interface Catalog {
  readonly name: string;
  readonly title: string;
  readonly version: string;
  readonly instructions?: string;
  readonly envelope: Envelope;
  readonly tools: readonly Tool[];
  readonly resources?: readonly Resource[];
  readonly prompts?: readonly Prompt[];
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface CallResult {
  readonly ok: boolean;
  /** The envelope, exactly as an MCP client would get it: NaN and the infinities are `null`. */
  readonly body: Body;
  /** `body` as JSON text. */
  readonly text: string;
  readonly images: readonly Image[];
}

/** Checks a catalog: no two tools share a name. */
export function defineCatalog(catalog: Catalog): Catalog {
  const names = catalog.tools.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`The catalog has two tools named ${repeated}.`);
  return catalog;
}

function result(ok: boolean, body: Body, images: readonly Image[]): CallResult {
  const text = JSON.stringify(body);
  return { ok, body: JSON.parse(text), text, images };
}

/** Calls a tool in this process. A failure is a result, never an exception. */
export async function callTool(
  { tools, envelope }: Catalog,
  name: string,
  args: unknown = {},
  { signal = new AbortController().signal, onProgress = () => {} }: CallOptions = {},
): Promise<CallResult> {
  const tool = tools.find((candidate) => candidate.name === name);
  const images: Image[] = [];
  const explain = (thrown: unknown): ToolError => {
    if (thrown instanceof ToolError) return thrown;
    if (signal.aborted) return new ToolError('cancelled', 'The call was cancelled.', { tool: name });
    const message = thrown instanceof Error ? thrown.message : String(thrown);
    return envelope.explain?.(thrown) ?? new ToolError('internal_error', message, { tool: name });
  };
  try {
    if (!tool) throw new ToolError('unknown_tool', `Unknown tool "${name}".`, { tools: tools.map((t) => t.name) });
    signal.throwIfAborted();
    const context = { signal, progress: onProgress, attach: (image: Image) => void images.push(image) };
    const output = await tool.handler(parseArguments(tool.input, args), context);
    return result(true, await envelope.success(output, tool), images);
  } catch (thrown) {
    return result(false, await envelope.failure(explain(thrown), tool), images);
  }
}
