import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DecimalFormat } from '../src/builtins/strings/number-format.ts';
import { firstMatch } from '../src/builtins/strings/regex/match.ts';
import { Runtime } from '../src/index.ts';
import { Meter } from '../src/run/meter.ts';
import { rampBars } from './bars.ts';
import { indicator } from './run.ts';
import { textOf } from './texts.ts';

const MOMENT = 'timestamp("UTC", 2024, 7, 4, 16, 5, 9)';

test.each([
  ['str.tostring(1 / 3)', '0.3333333333'],
  ['str.tostring(1e21)', '1000000000000000000000'],
  ['str.tostring(float(na), "#.##")', 'NaN'],
  ['str.tostring(1.005, "#.##")', '1.01'],
  ['str.tostring(0.5, "#.00")', '.50'],
  ['str.tostring(-1234.5, "0000,000.##")', '-0,001,234.5'],
  ['str.tostring(0.01234, "#.#%")', '1.2%'],
  ['str.tostring(-2, "0.0;(0.0)")', '(2.0)'],
  ['str.tostring(12345, "0.00E0")', '1.23E4'],
  ['str.tostring(10.6, format.mintick)', '10.50'],
  ['str.tostring(12.345, format.percent)', '12.35%'],
  ['str.tostring(-1234567, format.volume)', '-1.235M'],
  ['str.tostring(999999.9, format.volume)', '1M'],
  ['str.tostring(array.from(1.26, na), "#.#")', '[1.3, NaN]'],
  ['str.tostring(matrix.new<bool>(2, 1, true))', '[true]\n[true]'],
  ['array.join(array.from(1, 2.5), "|")', '1|2.5'],
  ['str.format("{0,number,#.##} {1,number,#} {2,number,#}", 1.005, 2.5, 3.5)', '1 2 4'],
  ['str.format("{0} {0,number,currency} {1}", -1340000.5)', '-1,340,000.5 -$1,340,000.50 {1}'],
  [`str.format("it''s '{0}' {0}}", "{1}")`, "it's {0} {1}}"],
  ['str.format("{0,choice,0#none|1#one|1<{0} bars}", 3)', '3 bars'],
  [`str.format("{0,date} {0,time,HH:mm}", ${MOMENT})`, 'Jul 4, 2024 16:05'],
  [
    `str.format_time(${MOMENT}, "EEEE d MMM yy, h:mm:ss a z", "America/New_York")`,
    'Thursday 4 Jul 24, 12:05:09 PM EDT',
  ],
  [`str.format_time(${MOMENT}, "'day' D, Z XXX", "GMT+0530")`, 'day 186, +0530 +05:30'],
  ['str.replace("aaaaa", "aa", "$&", 1)', 'aa$&a'],
  ['str.replace("ab", "", "-", 2)', 'ab-'],
  ['str.replace_all("ab", "", "$1")', '$1a$1b$1'],
  ['str.repeat("ab", 3, ",")', 'ab,ab,ab'],
  ['str.upper("é-a") + str.lower("É-A")', 'é-AÉ-a'],
  ['str.trim(" \\t a b\\n")', 'a b'],
  ['str.substring("abcd", na, 9)', 'abcd'],
])('%s', (expression, text) => {
  expect(textOf(expression, '', { symbol: { mintick: 0.25 } })).toBe(text);
});

test('an enum member prints as its title', () => {
  expect(textOf('str.tostring(Side.buy) + str.format("{0}", Side.sell)', 'enum Side\n    buy = "Long"\n    sell')).toBe(
    'Longsell',
  );
});

test('patterns round as Intl does, which also starts from the shortest decimal form', () => {
  const number = fc.tuple(fc.integer({ min: 1, max: 2 ** 40 }), fc.integer({ min: -14, max: 6 }));
  fc.assert(
    fc.property(number, fc.integer({ min: 1, max: 9 }), ([digits, power], decimals) => {
      const value = Number(`${digits}5e${power}`);
      const intl = value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
      expect(new DecimalFormat(`#,##0.${'0'.repeat(decimals)}`, 'up').format(value)).toBe(intl);
    }),
    { seed: 1, numRuns: 500 },
  );
});

const match = (expression, text) => firstMatch(expression, text, new Meter({}));

test.each([
  ['(?<=:).+', 'NYSE:IBM', 'IBM'],
  ['(?i)(?-i:a|b)c', 'ACbC', 'bC'],
  ['[a-z&&[^def]]+', 'defghd', 'gh'],
  ['\\Q^[a]\\E+', '^[a]]', '^[a]]'],
  ['(?<letter>a|b)c\\k<letter>', 'acb bcb', 'bcb'],
  ['\\w++abc', 'xabc', ''],
  ['(?>a+)b', 'aab', 'aab'],
  ['\\w+$', 'one\ntwo\n', 'two'],
  ['(?m)\\w+$', 'one\ntwo\n', 'one'],
  ['(?x) a  b # a comment', 'a b ab', 'ab'],
  ['\\p{IsGreek}\\p{InBasicLatin}\\p{XDigit}\\x{1F5E0}', 'αzF🗠', 'αzF🗠'],
  ['(?U)\\d', 'a１', '１'],
])('%s on %j', (expression, text, found) => {
  expect(match(expression, text)).toBe(found);
});

test.each(['(a', 'a)', '[a', '*a', '[z-a]', '\\y', '\\p{Nothing}', '((a{999}){999}){999}', '('.repeat(9000)])(
  'refuses the expression %#',
  (expression) => {
    expect(() => match(expression, 'a')).toThrow(/Cannot use the regular expression/);
  },
);

test('matches as JavaScript does where the two syntaxes agree', () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('a', 'b', '.', '[^a]', '\\b', '^'),
      fc.tuple(tie('pattern'), fc.constantFrom('', '|'), tie('pattern')).map((parts) => parts.join('')),
      fc.tuple(fc.constantFrom('(', '(?=', '(?!', '(?<='), tie('pattern')).map(([open, body]) => `${open}${body})`),
      fc
        .tuple(tie('pattern'), fc.constantFrom('*', '+?', '?', '{1,2}'))
        .map(([body, times]) => `(?:(?:${body}).)${times}`),
    ),
  }));
  fc.assert(
    fc.property(pattern, fc.string({ unit: fc.constantFrom('a', 'b', ' ') }), (expression, text) => {
      expect(match(expression, text)).toBe(new RegExp(expression).exec(text)?.[0] ?? '');
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a regular pattern takes steps in proportion to the text', () => {
  const steps = (length) => {
    let total = 0;
    firstMatch('(a+)+b', 'a'.repeat(length), { spend: (work) => (total += work) });
    return total;
  };
  expect(steps(20_000)).toBeLessThan(steps(10_000) * 2.1);
});

test('a pattern with a back-reference stops at the timeout', () => {
  const source = indicator('plot(str.length(str.match(str.repeat("a", 200), "(a+)+\\\\1b")))');
  expect(Runtime.run(source, rampBars(1), { timeoutSeconds: 0.05 })).toMatchObject({ ok: false, timedOut: true });
});
