import { named, type Section } from '../section.ts';

const GAPS = 'simple barmerge_gaps gaps = barmerge.gaps_off';
const MERGE = `${GAPS}, simple barmerge_lookahead lookahead = barmerge.lookahead_off`;
const IGNORE = 'v4 input bool ignore_invalid_symbol = false';
const CURRENCY = 'v5 string:currency. currency?';
const BARS = 'v5 simple int calc_bars_count?';

/** Data from other symbols, timeframes and sources. */
export const requests: readonly Section[] = [
  {
    functions: {
      'request.security': [
        `(string symbol, string timeframe, E expression, ${MERGE}, ${IGNORE}, ${CURRENCY}, ${BARS}) -> E`,
        'Evaluates `expression` on the bars of another symbol or timeframe. On history a higher timeframe shows its value when its period closes; on live bars the value is still developing, so it can repaint.',
      ],
    },
    constants: {
      ...named('barmerge.', 'barmerge_gaps', {
        gaps_off: 'Repeats the last requested value until a new one arrives.',
        gaps_on: 'Gives na on bars where no new requested value arrives.',
      }),
      ...named('barmerge.', 'barmerge_lookahead', {
        lookahead_off: "On history, shows a period's value only once the period closes.",
        lookahead_on:
          "On history, shows a period's final value from its first bar. This leaks the future unless the expression is offset, as in `close[1]`.",
      }),
    },
  },
  {
    since: 4,
    functions: {
      'request.dividends': [
        `(string ticker, string:dividends. field = dividends.gross, ${MERGE}, ${IGNORE}, ${CURRENCY}) -> float`,
        "A stock's dividend for each share.",
      ],
      'request.earnings': [
        `(string ticker, string:earnings. field = earnings.actual, ${MERGE}, ${IGNORE}, ${CURRENCY}) -> float`,
        "A stock's earnings for each share.",
      ],
      'request.financial': [
        `(string symbol, string financial_id, string period, ${GAPS}, ${IGNORE}, ${CURRENCY}) -> float`,
        'A figure from company accounts. `period` is "FQ", "FH", "FY", "TTM" or "D".',
      ],
      'request.quandl': [
        `(string ticker, ${GAPS}, int index?, ${IGNORE}) -> float`,
        'A column of a Nasdaq Data Link (Quandl) table. TradingView has withdrawn this source.',
      ],
      'request.splits': [
        `(string ticker, string:splits. field, ${MERGE}, ${IGNORE}) -> float`,
        "One side of the ratio of a stock's splits.",
      ],
    },
    constants: {
      ...named('dividends.', 'string', {
        gross: 'The dividend before deductions.',
        net: 'The dividend after deductions.',
      }),
      ...named('earnings.', 'string', {
        actual: 'The earnings as reported.',
        estimate: 'The earnings that analysts expected.',
      }),
      ...named('splits.', 'string', {
        denominator: "The denominator of a split's ratio.",
        numerator: "The numerator of a split's ratio.",
      }),
    },
  },
  {
    since: 5,
    functions: {
      'request.currency_rate': [
        '(string:currency. from, string:currency. to, bool ignore_invalid_currency = false) -> float',
        'The daily rate that converts an amount in `from` to one in `to`.',
      ],
      'request.economic': [
        `(string country_code, string field, ${GAPS}, ${IGNORE}) -> float`,
        'An economic figure, such as "GDP", for a country or region.',
      ],
      'request.security_lower_tf': [
        `(string symbol, string timeframe, E expression, bool ignore_invalid_symbol = false, ${CURRENCY}, bool ignore_invalid_timeframe = false, ${BARS}) -> array<E>`,
        'The value of `expression` on each shorter bar inside this one, oldest first. The array may be empty; a tuple gives a tuple of arrays.',
      ],
      'request.seed': [
        `(string source, string symbol, E expression, ${IGNORE}, ${BARS}) -> E`,
        'Evaluates `expression` on daily data that a user publishes in a Pine Seeds repository.',
      ],
    },
    variables: {
      'dividends.future_amount': ['float', 'The next dividend for each share, or na if none is announced.'],
      'dividends.future_ex_date': ['int', 'When the stock next trades without its dividend, or na.'],
      'dividends.future_pay_date': ['int', 'When the next dividend is paid, or na.'],
      'earnings.future_eps': ['float', 'The earnings for each share expected in the next report, or na.'],
      'earnings.future_period_end_time': ['int', 'The last day of the period that the next report covers, or na.'],
      'earnings.future_revenue': ['float', 'The revenue expected in the next report, or na.'],
      'earnings.future_time': ['int', 'When the next earnings report is due, or na.'],
    },
    constants: named('earnings.', 'string', { standardized: 'The earnings restated on a common accounting basis.' }),
  },
];
