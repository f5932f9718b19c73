import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { connect, SERVER } from './client.ts';

const LIBRARY = `//@version=6
//@description Zones of price.
library("zones")

//@type A range of prices.
//@field top Its highest price.
export type Zone
    float top
    float bottom

//@function Halves a number.
//@param value The number.
export half(float value) => value / 2

export method middle(Zone this) => half(this.top + this.bottom)
`;
const MAIN = `//@version=6
indicator("Main")
import ann/zones/1 as z

zone = z.Zone.new(top = high, bottom = low)
quarter(source) =>
    halved = z.half(value = source)
    z.half(halved)
plot(quarter(zone.middle()), "😀 Mid", color.new(#FF0000, 25), 2, display = display.all)
`;
const OTHER =
  '//@version=6\r\nindicator("Other")\r\nimport ann/zones/1\r\nplot(str.length("😀😀") + zones.half(close))\r\n';
const HEAD = '//@version=6\nindicator("T")\n';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'pyne lsp ')));
const uriOf = (name) => pathToFileURL(join(root, name)).href;
function write(name, text) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
  return uriOf(name);
}
write('pyne.json', '{ "libraries": ["lib"] }');
const [library, main, other] = [
  write('lib/ann/zones/1.pine', LIBRARY),
  write('main.pine', MAIN),
  write('other.pine', OTHER),
];
const texts = { [library]: LIBRARY, [main]: MAIN, [other]: OTHER };

const documentOf = (text) => TextDocument.create('', '', 0, text);
const apply = (text, edits) => TextDocument.applyEdits(documentOf(text), edits);
const at = (uri, needle) => ({ position: documentOf(texts[uri]).positionAt(texts[uri].indexOf(needle)) });
const textOf = ({ uri, range }) => documentOf(texts[uri]).getText(range);
const placeOf = ({ uri, range }) => `${uri.split('/').at(-1)}:${range.start.line}`;
const ALL = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };

let client: Awaited<ReturnType<typeof connect>>;
let count = 0;
beforeAll(async () => {
  const capabilities = { textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } } };
  client = await connect({ root: uriOf(''), capabilities });
  await client.open(main, MAIN);
});
afterAll(async () => {
  expect(await client.end()).toBe(0);
  rmSync(root, { recursive: true });
});

async function scratch(text) {
  const uri = `untitled:${count++}`;
  texts[uri] = text;
  await client.open(uri, text);
  return uri;
}

describe('diagnostics', () => {
  test('are pushed after each edit, at the right columns after emoji and CRLF', async () => {
    const uri = 'untitled:pushed';
    let next = client.published(uri);
    await client.open(uri, '//@version=6\r\nindicator("T")\r\nplot(str.length("😀") + clsoe)\r\n');
    const range = { start: { line: 2, character: 24 }, end: { line: 2, character: 29 } };
    expect(await next).toMatchObject([{ range, severity: 1, source: 'pyne' }]);
    next = client.published(uri);
    await client.change(uri, 'close', range);
    expect(await next).toEqual([]);
  });

  test('follow the unsaved text of a library', async () => {
    await client.open(library, LIBRARY);
    let next = client.published(main);
    await client.change(library, LIBRARY.replaceAll('half', 'halve'));
    expect((await next)[0].message).toContain('z.half');
    next = client.published(main);
    await client.rpc.sendNotification('textDocument/didClose', { textDocument: { uri: library } });
    expect(await next).toEqual([]);
  });

  test('are pulled for a document or the workspace, by the rules of pyne.json', async () => {
    const uri = write('pull/a.pine', `${HEAD}spare = 1\nplot(close)\n`);
    const puller = await connect({ root: uriOf('pull'), capabilities: { textDocument: { diagnostic: {} } }, args: [] });
    const { items, resultId } = await puller.ask('diagnostic', uri);
    expect(items).toMatchObject([{ severity: 2, tags: [1] }]);
    expect(await puller.ask('diagnostic', uri, { previousResultId: resultId })).toEqual({
      kind: 'unchanged',
      resultId,
    });
    write('pull/pyne.json', JSON.stringify({ rules: { [items[0].code]: 'error' } }));
    const all = await puller.rpc.sendRequest('workspace/diagnostic', { previousResultIds: [{ uri, value: resultId }] });
    expect(all.items).toMatchObject([{ uri, kind: 'full', items: [{ severity: 1 }] }]);
    write('pull/pyne.json', '{ "rule": 1 }');
    expect((await puller.ask('diagnostic', uri)).items[0].message).toContain('"rule" is not a setting');
    await puller.end();
  });
});

describe('actions', () => {
  const actions = (uri, only?) => client.ask('codeAction', uri, { range: ALL, context: { diagnostics: [], only } });

  test('fix and suppress', async () => {
    const uri = await scratch(`${HEAD}plot(clsoe)\n`);
    const [fix, ignore] = (await actions(uri)).map(({ edit }) => apply(texts[uri], edit.changes[uri]));
    expect(fix).toBe(`${HEAD}plot(close)\n`);
    expect(ignore).toBe(`${HEAD}// pyne-ignore unknown-name\nplot(clsoe)\n`);
  });

  test('fix all', async () => {
    const uri = await scratch(`${HEAD}a = 1\nb = a\nplot(close)\n`);
    const [{ edit }] = await actions(uri, ['source.fixAll']);
    expect(apply(texts[uri], edit.changes[uri])).toBe(`${HEAD}plot(close)\n`);
  });

  test('convert to v6', async () => {
    const uri = await scratch('//@version=4\nstudy("T")\nplot(sma(close, 5))\n');
    const [{ command }] = await actions(uri, ['refactor']);
    await client.rpc.sendRequest('workspace/executeCommand', command);
    expect(apply(texts[uri], client.applied[0].changes[uri])).toMatch(
      /^\/\/@version=6\nindicator\("T".*\nplot\(ta\.sma\(close, 5\)\)\n$/,
    );
  });
});

describe('writing', () => {
  test('completion and its resolve', async () => {
    const uri = await scratch(`${HEAD}x = ta.`);
    const { items } = await client.ask('completion', uri, { position: { line: 2, character: 7 } });
    const sma = await client.rpc.sendRequest(
      'completionItem/resolve',
      items.find(({ label }) => label === 'sma'),
    );
    expect(sma).toMatchObject({ kind: 3, detail: expect.stringContaining('ta.sma(') });
    expect(sma.documentation.value).toMatch(/average|mean/);
  });

  test("hover and signature help show a library's comments", async () => {
    const { contents } = await client.ask('hover', main, at(main, 'half('));
    expect(contents.value).toBe(
      '```pinescript\nhalf(float value) → float\n```\n\nHalves a number.\n\n- `value`: The number.',
    );
    const { signatures } = await client.ask('signatureHelp', main, at(main, 'halved)'));
    expect(signatures[0].parameters).toEqual([
      { label: [5, 16], documentation: { kind: 'markdown', value: 'The number.' } },
    ]);
  });

  test('inlay hints', async () => {
    const hints = await client.ask('inlayHint', main, { range: ALL });
    expect(hints.map(({ label }) => label)).toEqual(['Zone', 'float', 'title =', 'color =', 'transp =', 'linewidth =']);
  });
});

describe('navigation', () => {
  test.each([
    ['definition', 'middle', 'middle', '1.pine:14'],
    ['declaration', 'top =', 'top', '1.pine:7'],
    ['typeDefinition', 'zone =', 'Zone', '1.pine:6'],
    ['definition', 'source)\n', 'source', 'main.pine:5'],
    ['definition', 'ann/', '', '1.pine:0'],
  ])('%s of %j', async (method, needle, text, place) => {
    const found = await client.ask(method, main, at(main, needle));
    expect(found.map((each) => [textOf(each), placeOf(each)])).toEqual([[text, place]]);
  });

  test('references reach the library and scripts that are not open', async () => {
    const found = await client.ask('references', main, { ...at(main, 'half('), context: { includeDeclaration: true } });
    expect(found.map(placeOf).sort()).toEqual(['1.pine:12', '1.pine:14', 'main.pine:6', 'main.pine:7', 'other.pine:3']);
    expect(new Set(found.map(textOf))).toEqual(new Set(['half']));
  });

  test('highlights and linked editing', async () => {
    expect((await client.ask('documentHighlight', main, at(main, 'halved'))).map(({ kind }) => kind)).toEqual([3, 2]);
    expect((await client.ask('linkedEditingRange', main, at(main, 'halved'))).ranges).toHaveLength(2);
  });

  test('call hierarchy', async () => {
    const prepare = async (needle) => ({ item: (await client.ask('prepareCallHierarchy', main, at(main, needle)))[0] });
    const callers = await client.rpc.sendRequest('callHierarchy/incomingCalls', await prepare('half('));
    expect(callers.map(({ from, fromRanges }) => `${from.name} ${fromRanges.length}`).sort()).toEqual([
      'middle 1',
      'other.pine 1',
      'quarter 2',
    ]);
    const called = await client.rpc.sendRequest('callHierarchy/outgoingCalls', await prepare('quarter'));
    expect(called).toMatchObject([{ to: { name: 'half', uri: library } }]);
  });

  test('symbols, links and lenses', async () => {
    const symbols = await client.ask('documentSymbol', main);
    expect(symbols.map(({ name }) => name)).toEqual(['z', 'zone', 'quarter', '😀 Mid']);
    expect(symbols[2].children).toMatchObject([{ name: 'halved' }]);
    const [first] = await client.rpc.sendRequest('workspace/symbol', { query: 'MIDD' });
    expect(first).toMatchObject({ name: 'middle', location: { uri: library } });
    expect(await client.ask('documentLink', main)).toMatchObject([{ target: library }]);
    const [lens] = await client.ask('codeLens', main);
    expect((await client.rpc.sendRequest('codeLens/resolve', lens)).command.title).toBe('1 reference');
  });
});

describe('editing', () => {
  test.each([
    ['half(', /\bhalf\b/g],
    ['value =', /\bvalue\b/g],
    ['top =', /\btop\b/g],
    ['Zone.', /\bZone\b/g],
    ['z.Zone', /\bz\b/g],
  ])('rename of %s changes each use and its documentation', async (needle, word) => {
    const { changes } = await client.ask('rename', main, { ...at(main, needle), newName: 'fresh' });
    for (const uri of [main, library, other])
      expect(apply(texts[uri], changes[uri] ?? [])).toBe(texts[uri].replace(word, 'fresh'));
  });

  test('rename refuses a built-in and a clash in another file', async () => {
    expect(await client.ask('prepareRename', main, at(main, 'quarter'))).toMatchObject({ placeholder: 'quarter' });
    await expect(client.ask('prepareRename', main, at(main, 'high'))).rejects.toThrow('built in');
    await expect(client.ask('rename', main, { ...at(main, 'top ='), newName: 'bottom' })).rejects.toThrow('clashes');
  });

  test('formatting of a document, a range and a new line', async () => {
    const uri = await scratch(`${HEAD}a=1\nb=2\n`);
    const options = { tabSize: 4, insertSpaces: true };
    expect(apply(texts[uri], await client.ask('formatting', uri, { options }))).toBe(`${HEAD}a = 1\nb = 2\n`);
    const range = { start: { line: 3, character: 0 }, end: { line: 3, character: 3 } };
    expect(apply(texts[uri], await client.ask('rangeFormatting', uri, { options, range }))).toBe(`${HEAD}a=1\nb = 2\n`);
    const typed = await scratch(`${HEAD}if close > open\n`);
    const edits = await client.ask('onTypeFormatting', typed, {
      options,
      ch: '\n',
      position: { line: 3, character: 0 },
    });
    expect(apply(texts[typed], edits)).toBe(`${HEAD}if close > open\n    `);
  });

  test('folding and selection ranges', async () => {
    expect(await client.ask('foldingRange', main)).toEqual([{ startLine: 5, endLine: 7 }]);
    const [{ range, parent }] = await client.ask('selectionRange', main, { positions: [at(main, 'middle').position] });
    expect([range, parent.range, parent.parent.range].map((range) => textOf({ uri: main, range }))).toEqual([
      'middle',
      'zone.middle',
      'zone.middle()',
    ]);
  });

  test('colours', async () => {
    const [swatch, ...more] = await client.ask('documentColor', main);
    expect([textOf({ uri: main, ...swatch }), swatch.color, more]).toEqual([
      'color.new(#FF0000, 25)',
      { red: 1, green: 0, blue: 0, alpha: 0.75 },
      [],
    ]);
    expect(await client.ask('colorPresentation', main, swatch)).toEqual([
      { label: '#FF0000BF' },
      { label: 'color.rgb(255, 0, 0, 25)' },
    ]);
  });

  test('semantic tokens', async () => {
    const { tokenTypes } = client.info.capabilities.semanticTokensProvider.legend;
    const range = { start: { line: 6, character: 0 }, end: { line: 7, character: 0 } };
    const { data } = await client.ask('semanticTokens/range', main, { range });
    expect(data.slice(0, 5)).toEqual([6, 4, 6, tokenTypes.indexOf('variable'), 1]);
    const types = data.filter((_, i) => i % 5 === 3).map((type) => tokenTypes[type]);
    expect(types).toEqual(['variable', 'operator', 'namespace', 'function', 'parameter', 'operator', 'parameter']);
    expect((await client.ask('semanticTokens/full', main)).data.slice(0, 4)).toEqual([
      0,
      0,
      12,
      tokenTypes.indexOf('comment'),
    ]);
  });
});

describe('the server', () => {
  const frame = (body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;

  test('drops a request that was cancelled, or overtaken by an edit', async () => {
    const own = await connect();
    await own.open(main, MAIN);
    await own.ask('hover', main, at(main, 'high'));
    const hover = (id) => ({
      id,
      method: 'textDocument/hover',
      params: { textDocument: { uri: main }, ...at(main, 'high') },
    });
    const change = { textDocument: { uri: main, version: 2 }, contentChanges: [{ text: HEAD }] };
    let output = '';
    own.child.stdout.on('data', (data) => {
      output += data;
    });
    const messages = [
      hover(100),
      { method: '$/cancelRequest', params: { id: 100 } },
      hover(101),
      { method: 'textDocument/didChange', params: change },
    ];
    own.child.stdin.write(messages.map((each) => frame(JSON.stringify({ jsonrpc: '2.0', ...each }))).join(''));
    await expect.poll(() => output, { timeout: 30_000 }).toContain('"id":101');
    expect(output).toContain('"id":100,"error":{"code":-32800');
    expect(output).toContain('"id":101,"error":{"code":-32801');
    await own.end();
  });

  test('outlives bad messages and bad scripts', async () => {
    client.child.stdin.write(frame('{ not json'));
    await client.rpc.sendNotification('textDocument/didChange', { textDocument: { uri: main } });
    await client.rpc.sendNotification('textDocument/didOpen', {});
    await expect(client.ask('hover', main)).rejects.toThrow();
    expect(await client.ask('hover', uriOf('absent.pine'), at(main, 'high'))).toBeNull();
    for (const text of [
      '',
      '\0\ud800"',
      '('.repeat(20_000),
      `x = a${'.b'.repeat(1500)}`,
      `x = 1${' + y'.repeat(1900)}`,
      'a'.repeat(6e6),
    ]) {
      const uri = await scratch(text);
      for (const method of [
        'completion',
        'hover',
        'signatureHelp',
        'semanticTokens/full',
        'foldingRange',
        'diagnostic',
      ]) {
        await client.ask(method, uri, { position: { line: 0, character: 1e7 } });
      }
    }
    expect((await client.ask('hover', main, at(main, 'high'))).contents.value).toContain('series float high');
  });

  test('has a version, and refuses an unknown flag', () => {
    expect(spawnSync(process.execPath, [SERVER, '--version'], { encoding: 'utf8' }).stdout.trim()).toBe(
      client.info.serverInfo.version,
    );
    expect(spawnSync(process.execPath, [SERVER, '--socket=1'], { encoding: 'utf8' }).stderr).toContain(
      'Unknown argument: socket',
    );
  });
});
