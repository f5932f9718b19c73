import { once } from 'node:events';
import * as v from 'valibot';
import { defineCatalog, defineTool, ToolError } from '../src/index.ts';

const annotations = { readOnlyHint: true, openWorldHint: false };
export const seen = { cancelled: 0 };

const divide = defineTool({
  name: 'divide',
  title: 'Divide',
  description: 'Divides two numbers.',
  input: v.object({
    a: v.number(),
    b: v.optional(v.number(), 2),
    rows: v.optional(v.array(v.object({ weight: v.optional(v.number()) }))),
  }),
  output: v.object({ quotient: v.nullable(v.number()) }),
  annotations,
  handler({ a, b }, { attach }) {
    if (a < 0) throw new ToolError('domain', 'Negative.', { line: 3 });
    if (a === 13) throw new RangeError('Unlucky.');
    if (a === 14) throw new TypeError('Broken.');
    if (a === 1) attach({ data: Uint8Array.of(1, 2, 3), mimeType: 'image/png' });
    return { quotient: a / b };
  },
});

const wait = defineTool({
  name: 'wait',
  title: 'Wait',
  description: 'Waits until it is cancelled.',
  input: v.object({}),
  output: v.object({}),
  annotations,
  async handler(_, { signal, progress }) {
    const aborted = once(signal, 'abort');
    for (const step of [1, 1, 2]) progress({ progress: step, total: 2 });
    await aborted;
    seen.cancelled++;
    throw signal.reason;
  },
});

export const catalog = defineCatalog({
  name: 'sample',
  title: 'Sample',
  version: '1.0.0',
  tools: [divide, wait],
  envelope: {
    success: (output) => ({ ok: true, ...output }),
    failure: ({ code, message, details }) => ({ ok: false, error: message, kind: code, ...details }),
    successSchema: (output) => v.object({ ok: v.literal(true), ...output.entries }),
    failureSchema: v.looseObject({ ok: v.literal(false), error: v.string(), kind: v.string() }),
    explain: (thrown) => (thrown instanceof RangeError ? new ToolError('range', thrown.message) : undefined),
  },
  resources: [
    { uri: 'sample://info', name: 'info', description: 'Info', mimeType: 'text/plain', read: () => 'hello' },
    { uri: 'sample://words/{word}', name: 'word', description: 'Word', mimeType: 'text/plain', read: (x) => x.word },
  ],
  prompts: [
    {
      name: 'greet',
      description: 'Greets',
      arguments: [{ name: 'who', description: 'Whom', required: true }],
      render: ({ who }) => `Greet ${who}`,
    },
  ],
});
