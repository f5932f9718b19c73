import { expect, test, vi } from 'vitest';
import { callTool, defineCatalog, listTools } from '../src/index.ts';
import { catalog } from './sample.ts';

vi.mock('@modelcontextprotocol/sdk/server/index.js', () => {
  throw new Error('Calling a tool must not load the SDK.');
});

const call = async (args: unknown, name = 'divide') => (await callTool(catalog, name, args)).body;

test('a result is wrapped, with defaults applied and non-finite numbers as null', async () => {
  expect(await call({ a: 6 })).toEqual({ ok: true, quotient: 3 });
  expect(await call({ a: 6, b: 0 })).toEqual({ ok: true, quotient: null });
});

test.each([
  [{ a: -1 }, { kind: 'domain', error: 'Negative.', line: 3 }],
  [{ a: 13 }, { kind: 'range' }],
  [{ a: 14 }, { kind: 'internal_error', error: 'Broken.', tool: 'divide' }],
  [{}, { kind: 'invalid_arguments', error: 'Missing argument "a".' }],
  [{ a: '1', c: 2 }, { arguments: ['c', 'a'] }],
  [{ a: 2, rows: [{}, { wieght: 1 }] }, { arguments: ['rows.1.wieght'] }],
  [JSON.parse('{"a": 2, "__proto__": 1, "constructor": 1}'), { arguments: ['__proto__', 'constructor'] }],
  [null, { kind: 'invalid_arguments' }],
  [[], { kind: 'invalid_arguments' }],
])('%j fails as a result', async (args, expected) => {
  expect(await call(args)).toMatchObject({ ok: false, ...expected });
});

test('an unknown tool lists the known ones', async () => {
  expect(await call({}, 'nope')).toMatchObject({ kind: 'unknown_tool', tools: ['divide', 'wait'] });
});

test('a cancelled call says so', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  expect((await callTool(catalog, 'wait', {}, options)).body.kind).toBe('cancelled');
});

test('an output schema is one object that covers success and failure', () => {
  const [{ inputSchema, outputSchema }] = listTools(catalog);
  expect(inputSchema).toMatchObject({
    required: ['a'],
    additionalProperties: false,
    properties: { b: { default: 2 } },
  });
  expect(outputSchema).toMatchObject({ type: 'object', required: ['ok'] });
  expect(Object.keys(outputSchema.properties)).toEqual(['ok', 'quotient', 'error', 'kind']);
});

test('two tools cannot share a name', () => {
  expect(() => defineCatalog({ ...catalog, tools: [...catalog.tools, catalog.tools[0]] })).toThrow('divide');
});
