import { describe, expect, it } from 'vitest';
import { sections } from '../src/builtins/families/index.ts';
import {
  builtinsFor,
  changedParameters,
  oldOrders,
  removedParameters,
  renamedFunctions,
  renamedParameters,
  renamedValues,
} from '../src/builtins/index.ts';
import { parseParameter, parseSignature } from '../src/builtins/notation.ts';

const VERSIONS = [1, 2, 3, 4, 5, 6];

const functionsOf = (version) =>
  builtinsFor(version)
    .all()
    .filter(({ kind }) => kind === 'function');
const overloads = (version, name) => builtinsFor(version).function(name).overloads;
const names = (version, name, overload = 0) =>
  overloads(version, name)
    [overload].parameters.map((p) => p.name)
    .join(' ');
const parameter = (version, name, key) =>
  overloads(version, name)
    .flatMap((o) => [...o.parameters, ...o.laterParameters])
    .find((p) => p.key === key);
const defaultOf = (version, name, key) => parameter(version, name, key).default?.value;
const keysOf = (version, key) =>
  functionsOf(version)
    .find((f) => f.key === key)
    .overloads.flatMap((o) => o.parameters.map((p) => p.key));

function fits(type, value) {
  switch (type.kind) {
    case 'int':
      return Number.isInteger(value);
    case 'float':
      return Number.isFinite(value);
    case 'color':
      return Number.isInteger(value) && value >= 0 && value <= 0xffffffff;
    case 'bool':
      return typeof value === 'boolean';
    case 'string':
      return typeof value === 'string';
    case 'choice':
      return typeof value === (['display', 'text_format'].includes(type.name) ? 'number' : 'string');
    case 'union':
      return type.options.some((option) => fits(option, value));
    default:
      return false;
  }
}

const variablesIn = (type) => JSON.stringify(type).match(/"variable","name":"\w"/g) ?? [];

describe.each(VERSIONS)('v%i', (version) => {
  const builtins = builtinsFor(version);
  const constants = builtinsFor(6)
    .all()
    .concat(builtins.all())
    .filter(({ kind }) => kind === 'constant');

  it('documents every built-in and finds it by its name', () => {
    for (const builtin of builtins.all()) {
      const found = builtin.kind === 'function' ? builtins.function(builtin.name) : builtins.value(builtin.name);
      expect(found, builtin.name).toBe(builtin);
      expect(builtin.doc, builtin.name).toMatch(/^\S.{5,}\.$/);
      if (builtin.kind === 'constant') expect(fits(builtin.type, builtin.value), builtin.name).toBe(true);
    }
  });

  it('has well-formed overloads', () => {
    for (const { name, overloads } of functionsOf(version)) {
      expect(overloads.length, name).toBeGreaterThan(0);
      for (const { parameters, typeParameters, returns } of overloads) {
        expect(new Set(parameters.map((p) => p.name)).size, name).toBe(parameters.length);
        expect(
          parameters.slice(0, -1).some((p) => p.rest),
          name,
        ).toBe(false);
        const bound = variablesIn([parameters, typeParameters.map((name) => ({ kind: 'variable', name }))]);
        expect(bound, name).toEqual(expect.arrayContaining(variablesIn(returns)));
      }
    }
  });

  it('has defaults that fit their parameters, spelt as this version spells them', () => {
    for (const { name, overloads } of functionsOf(version)) {
      for (const p of overloads.flatMap((overload) => overload.parameters)) {
        const place = `${name}(${p.name})`;
        if (p.constants)
          expect(
            constants.some(({ key }) => key.startsWith(p.constants)),
            place,
          ).toBe(true);
        if (!p.default) continue;
        expect(fits(p.type, p.default.value), place).toBe(true);
        if (/^(true|false|[\d"].*)$/.test(p.default.text)) continue;
        expect(builtins.value(p.default.text)?.value, place).toBe(p.default.value);
        expect(builtins.value(p.default.text).key.startsWith(p.constants ?? 'color.'), place).toBe(true);
      }
    }
  });

  it('does not take the members of JavaScript objects for built-ins', () => {
    for (const name of ['__proto__', 'constructor', 'toString', '']) {
      expect([builtins.function(name), builtins.value(name), builtins.isNamespace(name)]).toEqual([
        undefined,
        undefined,
        false,
      ]);
    }
  });
});

describe('the declarations', () => {
  it('cover v6, apart from the literals na, true and false', () => {
    const count = (kind) =>
      builtinsFor(6)
        .all()
        .filter((builtin) => builtin.kind === kind).length;
    expect([count('function'), count('variable') + 1, count('constant') + 2]).toEqual([475, 163, 239]);
  });

  it('declare nothing twice', () => {
    const functions = sections.flatMap((section) => Object.keys(section.functions ?? {}));
    const values = sections.flatMap(({ variables = {}, constants = {} }) =>
      [variables, constants].flatMap(Object.keys),
    );
    expect(new Set(functions).size).toBe(functions.length);
    expect(new Set(values).size).toBe(values.length);
  });

  it('refuse a malformed signature', () => {
    for (const text of ['float x', '(flaot x)', '(float)', '(array<Q> id)', '<Q>()', '() -> serie float']) {
      expect(() => parseSignature(text), text).toThrow('Malformed');
    }
  });

  it('give each place of display a bit, and all of them to display.all', () => {
    const places = ['pane', 'data_window', 'price_scale', 'status_line', 'pine_screener'];
    const bits = places.map((place) => builtinsFor(6).value(`display.${place}`).value);
    expect(bits.toSorted((a, b) => a - b)).toEqual([1, 2, 4, 8, 16]);
    expect(builtinsFor(6).value('display.all').value).toBe(31);
  });

  it('state qualifiers, type variables and flags', () => {
    expect(parameter(6, 'ta.ema', 'length').qualifier).toBe('simple');
    expect(parameter(6, 'ta.sma', 'length').qualifier).toBe('series');
    const floors = ['math.abs', 'input.int', 'timeframe.in_seconds', 'ta.sma'].map(
      (name) => overloads(6, name)[0].qualifier,
    );
    expect(floors).toEqual(['const', 'input', 'simple', 'series']);
    expect(overloads(6, 'map.new')[0].typeParameters).toEqual(['K', 'V']);
    expect(parameter(6, 'math.max', 'numbers')).toMatchObject({ rest: true, required: false });
    expect(builtinsFor(6).function('plot')).toMatchObject({ globalOnly: true, usesHistory: false });
    expect(builtinsFor(6).function('ta.rsi')).toMatchObject({ globalOnly: false, usesHistory: true });
  });
});

describe('the tables of old versions', () => {
  it('rename only what exists', () => {
    for (const { until, keys } of renamedFunctions) {
      for (const [name, key] of keys) expect(builtinsFor(until).function(name)?.key).toBe(key);
    }
    for (const { until, keys } of renamedValues) {
      for (const [name, key] of keys) expect(builtinsFor(until).value(name)?.key).toBe(key);
    }
  });

  it('name only parameters that exist', () => {
    const mentions = [
      ...renamedParameters.map(({ until, functions, names }) => [until, functions, Object.keys(names)]),
      ...removedParameters.map(({ until, functions, declaration }) => [
        until,
        functions,
        [parseParameter(declaration).key],
      ]),
      ...changedParameters.map(({ until, functions, declarations }) => [
        until,
        functions,
        declarations.map((text) => parseParameter(text).key),
      ]),
      ...oldOrders.map((order) => [order.until, [order.function], order.moved.concat(order.after ?? [])]),
    ];
    for (const [until, functions, keys] of mentions) {
      const present = functions.flatMap((key) => keysOf(until, key));
      expect(present, functions.join()).toEqual(expect.arrayContaining(keys));
    }
  });
});

describe('old versions', () => {
  it('see each name only in its own time', () => {
    const having = (name) => VERSIONS.filter((version) => builtinsFor(version).function(name));
    expect(having('sma')).toEqual([1, 2, 3, 4]);
    expect(having('ta.sma')).toEqual([5, 6]);
    expect(having('hma')).toEqual([4]);
    expect(having('iff')).toEqual([1, 2, 3, 4]);
    expect(having('color.new')).toEqual([4, 5, 6]);
    expect(having('ta.rci')).toEqual([6]);
    expect(VERSIONS.filter((version) => builtinsFor(version).isNamespace('ta'))).toEqual([5, 6]);
    expect(builtinsFor(3).isNamespace('strategy.risk')).toBe(true);
  });

  it('keep functions and values of one name apart', () => {
    const v3 = builtinsFor(3);
    expect([v3.function('cross').key, v3.value('cross').key]).toEqual(['ta.cross', 'plot.style_cross']);
    expect([v3.function('tickerid').key, v3.value('tickerid').key]).toEqual(['ticker.new', 'syminfo.tickerid']);
    expect([v3.function('color').key, builtinsFor(4).function('color').key]).toEqual(['color.new', 'color']);
    expect(v3.value('integer').value).toBe('integer');
  });

  it('map old spellings to the newest', () => {
    expect(builtinsFor(4).function('max').key).toBe('math.max');
    expect(builtinsFor(4).value('label.style_labelup').key).toBe('label.style_label_up');
    expect(parameter(4, 'abs', 'number').name).toBe('x');
    expect(parameter(4, 'study', 'timeframe').name).toBe('resolution');
    expect(parameter(3, 'plot', 'style').default.text).toBe('line');
    expect(overloads(4, 'rsi').map((o) => o.parameters.map((p) => `${p.name}:${p.key}`).join())).toEqual([
      'x:source,y:length',
      'x:x,y:y',
    ]);
  });

  it('take parameters in their own order', () => {
    expect(names(3, 'study')).toMatch(/^title shorttitle overlay precision scale /);
    expect(names(4, 'study')).toMatch(/^title shorttitle overlay format .* max_labels_count resolution /);
    expect(names(4, 'plot')).toMatch(/ trackprice transp histbase /);
    expect(names(5, 'plot')).toMatch(/ trackprice histbase .* transp$/);
    expect(names(6, 'plot')).not.toContain('transp');
    expect(names(3, 'strategy.close')).toBe('id when');
    expect(names(5, 'strategy.close', 0)).toMatch(/^id comment .* when$/);
    expect(names(5, 'strategy.close', 1)).toMatch(/^id when comment /);
    expect(names(3, 'input')).toBe('defval title type minval maxval confirm step options');
  });

  it('have their own defaults, also for parameters that came later', () => {
    const each = (name, key) => VERSIONS.map((version) => defaultOf(version, name, key));
    expect(each('strategy', 'initial_capital')).toEqual([1e5, 1e5, 1e5, 1e5, 1e6, 1e5]);
    expect(each('strategy', 'default_qty_value')).toEqual([1, 1, 1, 1, 1, 100]);
    expect(each('strategy', 'margin_long')).toEqual([0, 0, 0, 0, 0, 100]);
    expect(each('strategy', 'dynamic_requests')).toEqual([false, false, false, false, false, true]);
    expect([2, 3].map((version) => defaultOf(version, 'security', 'lookahead'))).toEqual([true, false]);
    expect([4, 5].map((version) => defaultOf(version, 'bgcolor', 'transp'))).toEqual([90, undefined]);
    expect([5, 6].map((version) => defaultOf(version, 'label.new', 'textcolor'))).toEqual([0x363a45ff, 0xffffffff]);
    expect(defaultOf(5, 'request.security', 'lookahead')).toBe('lookahead_off');
    expect(defaultOf(4, 'stdev', 'biased')).toBe(true);
  });

  it('have their own constants', () => {
    expect(builtinsFor(4).value('barmerge.lookahead_on').type).toEqual(parameter(4, 'security', 'gaps').type);
    expect(builtinsFor(3).value('red').value).toBe(0xff0000ff);
    expect([4, 5, 6].map((version) => builtinsFor(version).value('color.red').value)).toEqual([
      0xff5252ff, 0xff5252ff, 0xf23645ff,
    ]);
    expect([4, 5].map((version) => builtinsFor(version).value('color.blue').value)).toEqual([0x2196f3ff, 0x2962ffff]);
    expect([4, 5].map((version) => builtinsFor(version).value('strategy.short').value)).toEqual([false, 'short']);
  });
});
