/** A seeded source of whole numbers below a bound. */
export function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return (Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) >>> 3) % bound;
  };
}

export const pick = (roll, list) => list[roll(list.length)];

export const NUMBERS = `0 1 -1 2 0.5 -0.0 499 5001 100001 2147483648 9007199254740993 1e18 1e308 1e-320 1e999 na int(na)
  float(na) bar_index -bar_index bar_index%3 close time (0/0) (1/0) int(1e300) int(-1e300)`.split(/\s+/);
export const TEXTS =
  `"" "__proto__" "constructor" "toString" "</script>" "=1+1" "{0" "{1,number,#.#}" "(a*)*b" "\\\\" "'\`\${x}"
  "0000-2400:9" "1S" "12M" "0" "99999999D" "GMT+99" "#,##0.00%" "😀" string(na) str.tostring(close)`.split(/\s+/);
const WORDS = `__proto__ constructor toString hasOwnProperty valueOf this na true close bar_index var varip if else for
  while switch break continue type enum method import export series simple const int float bool string array`.split(
  /\s+/,
);
const SIGNS = '+ - * / % == != < >= ? : := += = => , . ( ) [ ] [1] [bar_index] and or not'.split(' ');
const NOISE = [...'"\'\\\n\r\t\0#@;,{}[]()<> \u00a0\u2028\ufeff\ud800', '//', '"""', '\n    ', '\n ', '\n\n'];
const CELLS = `NaN null true {} [] [[]] "" - 1e999 -1 0 1,5 1.234 1e18 99999999999999999999 13/13/2024 2024-02-30 25:61
  0001-01-01 275761-01-01 9999-12-31T23:59:59+99:99 __proto__ "__proto__" "constructor" =1+1 "a""b" 1.5K`.split(/\s+/);

/** Replaces one match of a pattern. */
const swap = (pattern, replace) => (text, roll) => {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: old } = pick(roll, matches);
  const other = pick(roll, matches)[0];
  return text.slice(0, index) + replace(roll, old, other) + text.slice(index + old.length);
};
const oneOf = (list) => (roll) => pick(roll, list);
const another = (_, __, other) => other;
const [NAME, LINE] = [/[A-Za-z_][\w.]*/g, /^.*\S.*\n/gm];

const ANY_TEXT = [
  swap(LINE, () => ''),
  swap(LINE, (_, line, other) => other + line),
  swap(LINE, (_, line) => `    ${line}`),
  swap(NAME, another),
  (text, roll) => text.slice(0, roll(text.length + 1)),
  (text, roll) => {
    const at = roll(text.length + 1);
    return text.slice(0, at) + pick(roll, NOISE).repeat(pick(roll, [0, 1, 1, 1, 3, 3000])) + text.slice(at + roll(3));
  },
];

/** These tend to leave a script valid, so that it reaches the engines. */
const GENTLE = [
  swap(/\b\d+(\.\d+)?\b/g, oneOf(NUMBERS)),
  swap(/(?<=, ?)[\w.]+(?=[,)])/g, oneOf(NUMBERS)),
  swap(/"[^"\n]*"|'[^'\n]*'/g, oneOf(TEXTS)),
  swap(/ [-+*/%] /g, another),
  swap(/\b(ta|math|str|array|matrix|strategy)\.\w+/g, another),
  swap(/(?<=[\w)])(?=[,)])/g, oneOf(['[1]', '[bar_index]', '[500]'])),
  swap(/^\w.*\)\n/gm, (roll, line) => `${pick(roll, ['if close > open', 'for fuzzed = 0 to 2'])}\n    ${line}`),
  (text, roll) =>
    text.replace(new RegExp(`\\b${pick(roll, text.match(/^\w+(?= =)/gm) ?? ['x'])}\\b`, 'g'), WORDS[roll(5)]),
];

export const SCRIPT_CHANGES = [
  ...GENTLE,
  ...GENTLE,
  ...ANY_TEXT,
  swap(NAME, oneOf(WORDS)),
  swap(/[-+*/%=<>?:,.()[\]]+/g, oneOf(SIGNS)),
  swap(/(?<=@version=)\d/g, (roll) => roll(8)),
];

const CELL = /[^,;\t\n:[\]{}]+|"[^"\n]*"|\{[^{}]*\}|\[[^[\]]*\]/g;
export const TABLE_CHANGES = [
  ...ANY_TEXT,
  swap(CELL, oneOf(CELLS)),
  swap(/\{[^{}]*\}|\[[^[\]]*\]|"[^"\n]*"/g, oneOf(CELLS)),
  swap(CELL, another),
  swap(/\d/g, (roll) => String(roll(10)).repeat(1 + roll(3))),
  (text, roll) => text.replaceAll(pick(roll, [...',.-:\n"']), pick(roll, [...';,./ \t', ''])),
];

/** A text after one to three changes. */
export const mutate = (text, changes, roll) =>
  Array.from({ length: 1 + roll(3) }).reduce((changed) => pick(roll, changes)(changed, roll), text);
