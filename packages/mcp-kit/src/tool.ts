import type * as v from 'valibot';

/** A valibot object schema: `v.object`, `v.strictObject` or `v.looseObject`, piped or not. */
export type ObjectSchema = v.GenericSchema<object, object> & { readonly entries: v.ObjectEntries };

/** What a client may assume about a tool. MCP's defaults are the worst case, so two of the hints are required. */
export interface Annotations {
  readonly readOnlyHint: boolean;
  readonly openWorldHint: boolean;
  readonly destructiveHint?: boolean;
  readonly idempotentHint?: boolean;
}

/** How far a call has come. Over MCP, a report whose `progress` has not risen is left out. */
export interface Progress {
  readonly progress: number;
  readonly total?: number;
  readonly message?: string;
}

/** A picture that goes with a result. */
export interface Image {
  readonly data: Uint8Array;
  readonly mimeType: string;
}

/** What a handler gets besides its arguments. */
export interface ToolContext {
  /** Aborted when the caller cancels or goes away. */
  readonly signal: AbortSignal;
  readonly progress: (progress: Progress) => void;
  /** Adds a picture to the result. */
  readonly attach: (image: Image) => void;
}

/** The one definition of a tool. */
export interface Tool<Input extends ObjectSchema = ObjectSchema, Output extends ObjectSchema = ObjectSchema> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly input: Input;
  /** What the handler returns, without the catalog's envelope. */
  readonly output: Output;
  readonly annotations: Annotations;
  /** Throws a `ToolError` to fail. */
  handler(args: v.InferOutput<Input>, context: ToolContext): v.InferInput<Output> | Promise<v.InferInput<Output>>;
}

/** Defines a tool, typing its handler from its schemas. */
export const defineTool = <Input extends ObjectSchema, Output extends ObjectSchema>(
  tool: Tool<Input, Output>,
): Tool<Input, Output> => tool;

/**
 * A failure that a tool reports. The kit's own codes are `unknown_tool` (details: `tools`), `invalid_arguments`
 * (`arguments`, their dotted paths), `cancelled` and `internal_error` (`tool`).
 */
export class ToolError extends Error {
  override readonly name = 'ToolError';

  constructor(
    readonly code: string,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}
