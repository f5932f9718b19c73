import { named, type Section } from '../section.ts';

const TEST = '(string source, string str) -> const bool';
const TRANSFORM = '(string source) -> const string';

export const strings: readonly Section[] = [
  {
    functions: {
      'str.tostring': [
        '(any value, string:format. format?) -> simple string',
        'A value as text; na is "NaN". In `format`, `0` is a forced digit, `#` an optional one, `,` groups digits and a final `%` multiplies by 100.',
      ],
    },
  },
  {
    since: 4,
    functions: {
      'str.format': [
        '(string formatString, any ...args) -> simple string',
        'Fills placeholders such as `{0}` and `{1,number,#.##}`. A plain number gets digit groups and up to three decimals. Apostrophes quote text and vanish.',
      ],
      'str.length': ['(string string) -> const int', 'The number of characters.'],
      'str.replace_all': [
        '(string source, string target, string replacement) -> simple string',
        'Replaces every occurrence of `target`, which is plain text and not a pattern.',
      ],
      'str.split': [
        '(string string, string separator) -> array<string>',
        'The pieces between separators. An empty separator gives the single characters.',
      ],
      'str.tonumber': [
        '(string string) -> const float',
        'The number that the text spells, or na if it is anything else.',
      ],
    },
    constants: named('format.', 'string', {
      inherit: "Formats values as the chart's symbol does.",
      mintick: "Rounds to the symbol's tick and keeps trailing zeros.",
      percent: 'Adds a percent sign, without multiplying by 100.',
      price: 'Formats values as prices.',
      volume: 'Abbreviates large values with K, M, B or T.',
    }),
  },
  {
    since: 5,
    functions: {
      'str.contains': [TEST, 'Whether `str` occurs in `source`. Letter case matters.'],
      'str.endswith': [TEST, 'Whether `source` ends with `str`.'],
      'str.format_time': [
        `(int time, string format = "yyyy-MM-dd'T'HH:mm:ssZ", string timezone?) -> string`,
        "A time as text, by default in the exchange's zone. In `format`, `M` is the month, `m` the minute, `H` the hour of 24 and `h` the hour of 12.",
      ],
      'str.lower': [TRANSFORM, 'The text in lower case.'],
      'str.match': [
        '(string source, string regex) -> simple string',
        'The first part of `source` that matches a regular expression, or "" if none does.',
      ],
      'str.pos': [
        '(string source, string str) -> const int',
        'The position, from 0, at which `str` first occurs, or na if it does not.',
      ],
      'str.repeat': [
        '(string source, int repeat, string separator = "") -> const string',
        '`repeat` copies of `source`, with `separator` between them.',
      ],
      'str.replace': [
        '(string source, string target, string replacement, int occurrence = 0) -> const string',
        'Replaces one occurrence of `target`; 0 is the first.',
      ],
      'str.startswith': [TEST, 'Whether `source` begins with `str`.'],
      'str.substring': [
        '(string source, int begin_pos, int end_pos?) -> const string',
        'The characters from `begin_pos` up to, but not including, `end_pos`; by default to the end.',
      ],
      'str.trim': [TRANSFORM, 'The text without white space at either end.'],
      'str.upper': [TRANSFORM, 'The text in upper case.'],
    },
  },
];
