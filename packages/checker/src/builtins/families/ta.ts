import type { Section } from '../section.ts';

const WINDOW = '(float source, int length) -> float';
const FIXED_WINDOW = '(float source, simple int length) -> float';
const EXTREME = [WINDOW, '(int length) -> float'];
const EXTREME_OFFSET = ['(float source, int length) -> int', '(int length) -> int'];
const CROSS = '(float source1, float source2) -> bool';
const PERCENTILE = '(float source, int length, simple float percentage) -> float';
const PIVOT = [
  '(float source, float leftbars, float rightbars) -> float',
  '(float leftbars, float rightbars) -> float',
];
const SPREAD = '(float source, int length, v5 bool biased = true) -> float';
const KELTNER = '(float series, simple int length, simple float mult, simple bool useTrueRange = true)';
const BANDS = '[float, float, float]';

/** Technical analysis. */
export const ta: readonly Section[] = [
  {
    usesHistory: true,
    functions: {
      'ta.alma': [
        '(float series, int length, simple float offset, simple float sigma, v4 simple bool floor = false) -> float',
        'The Arnaud Legoux average: Gaussian weights that peak at the fraction `offset` of the window. An na in the window gives na.',
      ],
      'ta.atr': [
        '(simple int length) -> float',
        "Average true range: Wilder's average of the true range, which on the first bar is high minus low.",
      ],
      'ta.barssince': [
        '(bool condition) -> int',
        'The number of bars since `condition` last held: 0 if it holds now, na if it never has.',
      ],
      'ta.cci': [
        WINDOW,
        'Commodity channel index: the distance from the simple average over 0.015 times the mean deviation.',
      ],
      'ta.change': [
        ['(N source, int length = 1) -> N', '(bool source, int length = 1) -> bool'],
        '`source` minus its value `length` bars ago, or na if either is na. For a bool, whether the two differ.',
      ],
      'ta.cog': [
        WINDOW,
        "Ehlers' centre of gravity: minus the sum of the values weighted by their age, over their plain sum.",
      ],
      'ta.correlation': [
        '(float source1, float source2, int length) -> float',
        "Pearson's correlation of two series over `length` values, from -1 to 1. It skips na.",
      ],
      'ta.cross': [CROSS, 'Whether the two series have just changed sides, in either direction.'],
      'ta.crossover': [CROSS, 'Whether `source1` is above `source2` and was at or below it on the previous bar.'],
      'ta.crossunder': [CROSS, 'Whether `source1` is below `source2` and was at or above it on the previous bar.'],
      'ta.cum': ['(float source) -> float', 'The running total of `source`, which depends on where the data starts.'],
      'ta.dev': [WINDOW, 'The mean absolute deviation from the simple average over `length` bars.'],
      'ta.ema': [
        FIXED_WINDOW,
        'Exponential moving average with weight 2 / (length + 1). It is na until `length` values exist, starts from their mean and skips na.',
      ],
      'ta.falling': ['(float source, int length) -> bool', 'Whether `source` fell on each of the last `length` bars.'],
      'ta.highest': [
        EXTREME,
        'The highest value of the last `length` bars, this one included; na before there are that many. The default source is `high`.',
      ],
      'ta.highestbars': [
        EXTREME_OFFSET,
        'The offset to the highest of the last `length` bars: zero or negative. The default source is `high`.',
      ],
      'ta.linreg': [
        '(float source, int length, simple int offset) -> float',
        'The least-squares line through the last `length` values, read `offset` bars back. An na in the window gives na.',
      ],
      'ta.lowest': [
        EXTREME,
        'The lowest value of the last `length` bars, this one included; na before there are that many. The default source is `low`.',
      ],
      'ta.lowestbars': [
        EXTREME_OFFSET,
        'The offset to the lowest of the last `length` bars: zero or negative. The default source is `low`.',
      ],
      'ta.macd': [
        `(float source, simple int fastlen, simple int slowlen, simple int siglen) -> ${BANDS}`,
        'The MACD line (fast minus slow exponential average), its signal line, and their difference, in that order.',
      ],
      'ta.mom': [WINDOW, 'Momentum: `source` minus its value `length` bars ago, or na if either is na.'],
      'ta.percentile_linear_interpolation': [
        PERCENTILE,
        'A percentile (0 to 100) of the last `length` values, interpolated between the two nearest.',
      ],
      'ta.percentile_nearest_rank': [
        PERCENTILE,
        'A percentile (0 to 100) of the last `length` values; always one of those values.',
      ],
      'ta.percentrank': [
        WINDOW,
        'The percentage of the previous `length` values that are at or below the current one.',
      ],
      'ta.pivothigh': [
        PIVOT,
        'The value of a peak, reported `rightbars` bars after it, and na on other bars. An equal value may stand on its left but not its right. The default source is `high`.',
      ],
      'ta.pivotlow': [
        PIVOT,
        'The value of a trough, reported `rightbars` bars after it, and na on other bars. An equal value may stand on its left but not its right. The default source is `low`.',
      ],
      'ta.rising': ['(float source, int length) -> bool', 'Whether `source` rose on each of the last `length` bars.'],
      'ta.rma': [
        FIXED_WINDOW,
        "Wilder's moving average, with weight 1 / length. It is na until `length` values exist, starts from their mean and skips na.",
      ],
      'ta.roc': [WINDOW, 'Rate of change: the percentage by which `source` differs from its value `length` bars ago.'],
      'ta.rsi': [
        FIXED_WINDOW,
        "Relative strength index, 0 to 100, from Wilder's averages of gains and losses. Up to v4, a float or series second argument gives 100 - 100 / (1 + x / y).",
      ],
      'ta.sar': [
        '(simple float start, simple float inc, simple float max) -> float',
        'Parabolic stop and reverse. Its acceleration begins at `start` and grows by `inc` with each new extreme, up to `max`.',
      ],
      'ta.sma': [WINDOW, 'The mean of the last `length` values that are not na; na until there are that many.'],
      'ta.stdev': [
        SPREAD,
        'The standard deviation of the last `length` values, skipping na: of the population, or of a sample if `biased` is false.',
      ],
      'ta.stoch': [
        '(float source, float high, float low, int length) -> float',
        'Where `source` lies between the lowest low (0) and the highest high (100) of `length` bars, unsmoothed.',
      ],
      'ta.swma': [
        '(float source) -> float',
        'The average of the last four values with weights 1, 2, 2 and 1. An na among them gives na.',
      ],
      'ta.tsi': [
        '(float source, simple int short_length, simple int long_length) -> float',
        'True strength index: twice-smoothed change over twice-smoothed absolute change. It runs from -1 to 1, not to 100.',
      ],
      'ta.valuewhen': [
        '(bool condition, T source, simple int occurrence) -> T',
        'The value of `source`, even if na, on a bar where `condition` held. Occurrence 0 is the latest, which may be this bar.',
      ],
      'ta.variance': [
        SPREAD,
        'The variance of the last `length` values: of the population, or of a sample if `biased` is false.',
      ],
      'ta.vwap': [
        ['(float source, v5 bool anchor?) -> float', `v5 (float source, bool anchor?, float stdev_mult) -> ${BANDS}`],
        'The volume-weighted mean since `anchor` last held, by default since the day began. With `stdev_mult`: the mean, the upper band and the lower band.',
      ],
      'ta.vwma': [WINDOW, 'The mean of the last `length` values, weighted by volume.'],
      'ta.wma': [
        WINDOW,
        'The weighted average of the last `length` values, with weights that fall evenly from the newest.',
      ],
    },
  },
  {
    functions: {
      'ta.tr': [
        '(simple bool handle_na) -> float',
        "True range: the bar's range, widened to the previous close. Without one it is high minus low if `handle_na` is true, else na.",
      ],
    },
    variables: {
      'ta.accdist': [
        'float',
        'Accumulation/distribution: the running total of volume, weighted by where each bar closes in its range.',
      ],
      'ta.tr': ['float', "True range: the bar's range, widened to the previous close. It is na on the first bar."],
      'ta.vwap': ['float', 'The volume-weighted mean of `hlc3` since the day began.'],
    },
  },
  {
    since: 4,
    usesHistory: true,
    functions: {
      'ta.bb': [
        `(float series, int length, simple float mult) -> ${BANDS}`,
        'Bollinger bands: the simple average, then the upper and lower bands, `mult` standard deviations away.',
      ],
      'ta.bbw': [
        '(float series, int length, simple float mult) -> float',
        'The distance between the Bollinger bands, relative to their middle line.',
      ],
      'ta.cmo': [
        '(float series, int length) -> float',
        'Chande momentum oscillator: gains minus losses, as a percentage of both, over `length` bars.',
      ],
      'ta.dmi': [
        `(simple int diLength, simple int adxSmoothing) -> ${BANDS}`,
        'Directional movement: +DI, -DI and ADX, in that order.',
      ],
      'ta.hma': [
        FIXED_WINDOW,
        'Hull moving average: twice the half-length weighted average minus the full one, smoothed over the square root of `length`.',
      ],
      'ta.kc': [
        `${KELTNER} -> ${BANDS}`,
        'Keltner channel: the exponential average, then the upper and lower bands, `mult` average ranges away.',
      ],
      'ta.kcw': [`${KELTNER} -> float`, 'The width of the Keltner channel, relative to its middle line.'],
      'ta.median': ['(N source, int length) -> N', 'The median of the last `length` values, skipping na.'],
      'ta.mfi': [
        '(float series, int length) -> float',
        'Money flow index, 0 to 100: the share of price times volume that came on rising bars.',
      ],
      'ta.mode': [
        '(N source, int length) -> N',
        'The most frequent of the last `length` values, and the smallest of those that tie.',
      ],
      'ta.range': ['(N source, int length) -> N', 'The highest minus the lowest of the last `length` values.'],
      'ta.supertrend': [
        '(float factor, simple int atrPeriod) -> [float, float]',
        'The Supertrend line and its direction, which is -1 in an uptrend and 1 in a downtrend.',
      ],
      'ta.wpr': [
        '(int length) -> float',
        'Williams %R: where the close lies between the highest high (0) and the lowest low (-100) of `length` bars.',
      ],
    },
    variables: {
      'ta.iii': [
        'float',
        'Intraday intensity index, from the volume and the place of the close in the range of the bar.',
      ],
      'ta.nvi': ['float', 'Negative volume index: it compounds the change in price on bars whose volume fell.'],
      'ta.obv': ['float', 'On-balance volume: the running total of volume, signed by the change in the close.'],
      'ta.pvi': ['float', 'Positive volume index: it compounds the change in price on bars whose volume rose.'],
      'ta.pvt': ['float', 'Price-volume trend: the running total of volume times the relative change in the close.'],
      'ta.wad': [
        'float',
        "Williams' accumulation/distribution: the running total of each close's move from the true low or high.",
      ],
      'ta.wvad': ['float', "Williams' variable accumulation/distribution: volume times the bar's body over its range."],
    },
  },
  {
    since: 5,
    usesHistory: true,
    functions: {
      'ta.max': ['(float source) -> float', 'The highest value of `source` so far.'],
      'ta.min': ['(float source) -> float', 'The lowest value of `source` so far.'],
      'ta.pivot_point_levels': [
        '(string type, bool anchor, bool developing = false) -> array<float>',
        'Eleven levels (P, R1, S1, ... R5, S5) from the period that `anchor` ended; na for those that the type lacks. Types: "Traditional", "Fibonacci", "Woodie", "Classic", "DM", "Camarilla".',
      ],
    },
  },
  {
    since: 6,
    usesHistory: true,
    functions: {
      'ta.rci': [
        FIXED_WINDOW,
        "Rank correlation index: Spearman's correlation of `source` with time over `length` bars, from -100 to 100.",
      ],
    },
  },
];
