import { named, type Section } from '../section.ts';

const MODIFIERS =
  'string:session. session?, string:adjustment. adjustment?, v5 simple backadjustment backadjustment = backadjustment.inherit, v5 simple settlement settlement_as_close = settlement_as_close.inherit';

/** Symbols to pass to requests. */
export const tickers: readonly Section[] = [
  {
    functions: {
      'ticker.new': [
        `(string prefix, string ticker, ${MODIFIERS}) -> simple string`,
        'A symbol from its exchange and ticker, with the hours and price adjustments to request.',
      ],
      'ticker.heikinashi': [
        '(string symbol) -> simple string',
        'A symbol for requesting Heikin-Ashi candles, whose prices are averages and were not traded.',
      ],
      'ticker.kagi': [
        [
          '(string symbol, float reversal) -> simple string',
          'v6 (string symbol, float param, string style?) -> simple string',
        ],
        'A symbol for requesting Kagi lines, which turn when the price reverses by a given amount.',
      ],
      'ticker.linebreak': [
        '(string symbol, int number_of_lines) -> simple string',
        'A symbol for requesting a line break chart, which reverses past `number_of_lines` lines.',
      ],
      'ticker.pointfigure': [
        '(string symbol, string source, string style, float param, int reversal) -> simple string',
        'A symbol for requesting point and figure columns. `source` is "hl" or "close"; `param` is the box size or ATR length.',
      ],
      'ticker.renko': [
        '(string symbol, string style, float param, v5 bool request_wicks = false, v5 string source = "Close") -> simple string',
        'A symbol for requesting Renko bricks. `param` is the ATR length for the style "ATR", and the brick size for "Traditional".',
      ],
    },
    constants: named('adjustment.', 'string', {
      dividends: 'Past prices are adjusted for dividends.',
      none: 'Past prices are as they were traded.',
      splits: 'Past prices are adjusted for splits.',
    }),
  },
  {
    since: 5,
    functions: {
      'ticker.inherit': [
        '(string from_tickerid, string symbol) -> simple string',
        '`symbol` with the modifiers of `from_tickerid`, such as its session and chart type.',
      ],
      'ticker.modify': [
        `(string tickerid, ${MODIFIERS}) -> simple string`,
        'The symbol with other hours or price adjustments.',
      ],
      'ticker.standard': [
        '(string symbol?) -> simple string',
        'The symbol, by default the current one, without modifiers or a synthetic chart type.',
      ],
    },
    constants: {
      ...named('backadjustment.', 'backadjustment', {
        inherit: "Keeps the symbol's own setting for gaps between contracts.",
        off: 'Leaves the gaps between the contracts of a continuous future.',
        on: 'Shifts earlier contracts to close the gaps in a continuous future.',
      }),
      ...named('settlement_as_close.', 'settlement', {
        inherit: "Keeps the symbol's own setting for the daily close.",
        off: "A future's daily close is its last trade.",
        on: "A future's daily close is its settlement price.",
      }),
    },
  },
];
