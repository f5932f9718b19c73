import { named, type Section } from '../section.ts';

const TITLE = 'const string title?';
const LAYOUT = 'const string tooltip?, const string inline?, const string group?';
const CONFIRM = 'const bool confirm = false';
const ACTIVE = 'v6 input bool active = true';

/** The signature of a typed input, with `extra` parameters after its title. */
function input(type: string, display: 'all' | 'none', ...extra: string[]): string {
  const parameters = [
    `const ${type} defval`,
    TITLE,
    ...extra,
    LAYOUT,
    CONFIRM,
    `const display display = display.${display}`,
    ACTIVE,
  ];
  return `(${parameters.join(', ')}) -> input ${type}`;
}

function listed(type: string): string {
  return input(type, 'all', `const list<${type}> options?`);
}

function numeric(type: string): string[] {
  return [input(type, 'all', `const ${type} minval?`, `const ${type} maxval?`, `const ${type} step = 1`), listed(type)];
}

export const inputs: readonly Section[] = [
  {
    functions: {
      input: [
        [
          `(const T defval, ${TITLE}, ${LAYOUT}, const display display?, ${ACTIVE}) -> input T`,
          `(float defval, ${TITLE}, const string inline?, const string group?, const string tooltip?, const display display?, ${ACTIVE}) -> float`,
        ],
        'A setting whose type is that of its default, or up to v4 the one that `type` names. A default such as `close` makes it a source.',
      ],
    },
  },
  {
    until: 4,
    constants: named('input.', 'string', {
      bool: 'The input is a checkbox.',
      float: 'The input is a number.',
      integer: 'The input is a whole number.',
      resolution: 'The input is a timeframe.',
      session: 'The input is a session, such as "0930-1600".',
      source: 'The input is a price series, such as `close`.',
      string: 'The input is text.',
      symbol: 'The input is a symbol.',
    }),
  },
  {
    since: 4,
    until: 4,
    constants: named('input.', 'string', {
      color: 'The input is a colour.',
      price: 'The input is a price level.',
      time: 'The input is a date and time, in milliseconds since 1970.',
    }),
  },
  {
    since: 5,
    functions: {
      'input.bool': [input('bool', 'none'), 'A setting that is on or off.'],
      'input.color': [input('color', 'none'), 'A setting that is a colour with its transparency.'],
      'input.enum': [
        listed('T'),
        'A choice among the members of an enum, or those in `options`, shown by their titles.',
      ],
      'input.float': [numeric('float'), 'A setting that is a number, limited by bounds or by `options` but not both.'],
      'input.int': [
        numeric('int'),
        'A setting that is a whole number, limited by bounds or by `options` but not both.',
      ],
      'input.price': [input('float', 'all'), 'A price level, which a user can drag on the chart.'],
      'input.session': [listed('string'), 'A session such as "0930-1600", to pass to `time`.'],
      'input.source': [
        `(float defval, ${TITLE}, ${LAYOUT}, const display display = display.all, ${ACTIVE}, ${CONFIRM}) -> float`,
        'A choice of series, such as `close` or `hl2`. Unlike other inputs, its value changes from bar to bar.',
      ],
      'input.string': [
        listed('string'),
        'A line of text, or a choice among `options`, which must include the default.',
      ],
      'input.symbol': [input('string', 'all'), `A symbol to request data for. "" stands for the chart's.`],
      'input.text_area': [
        `(const string defval, ${TITLE}, const string tooltip?, const string group?, ${CONFIRM}, const display display = display.none, ${ACTIVE}) -> input string`,
        'A setting that holds several lines of text.',
      ],
      'input.time': [
        input('int', 'none'),
        'A date and time in milliseconds since 1970. Write its default as `timestamp("...")`.',
      ],
      'input.timeframe': [listed('string'), `A timeframe such as "60" or "1D". "" stands for the chart's.`],
    },
  },
];
