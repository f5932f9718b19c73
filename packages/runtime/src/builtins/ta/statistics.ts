import type { Builder } from '../../ir/builder.ts';
import { constant, type Operand } from '../../ir/emitter.ts';
import type { Expression } from '../../ir/program.ts';
import type { Call } from '../call.ts';
import type { Family, Implementation } from '../define.ts';
import { interpolatedPercentile, median, mode, nearestRankPercentile } from '../order-statistics.ts';
import { overWindow, sma } from './averages.ts';
import { moments } from './moments.ts';
import { percentRank, Ranked, rankCorrelation } from './ranked.ts';
import { meanDeviation, Scan } from './scans.ts';
import { windowed, withoutGaps } from './window.ts';

const squaredDeviations = (b: Builder, source: Expression, length: Expression) => moments(b, source, length).spread;

export const stdev = (b: Builder, source: Expression, length: Expression): Expression =>
  b.arithmetic('sqrt', b.arithmetic('divide', squaredDeviations(b, source, length), length));

function variance(call: Call, b: Builder): Expression {
  const length = call.length();
  const count = b.select(call.get('biased'), length, b.subtract(length, 1));
  return b.divide(squaredDeviations(b, call.get('source'), length), count);
}

export const deviation = (b: Builder, source: Expression, length: Expression, mean: Expression): Expression =>
  windowed(b, Scan, [source, length, constant(meanDeviation), mean], { repeats: true });

const ranked = (
  b: Builder,
  source: Expression,
  length: Expression,
  statistic: unknown,
  parameter: Operand = 0,
  repeats = false,
) => windowed(b, Ranked, [source, length, constant(statistic), parameter], { repeats });

const percentile =
  (statistic: unknown): Implementation =>
  (call, b) =>
    ranked(b, call.get('source'), call.length(), statistic, call.get('percentage'));

export const statistics: Family = {
  functions: {
    'ta.variance': variance,
    'ta.stdev': (call, b) => b.arithmetic('sqrt', variance(call, b)),
    'ta.dev': overWindow((b, source, length) => deviation(b, source, length, sma(b, source, length))),
    'ta.correlation': (call, b) => {
      const [first, second, length] = [call.get('source1'), call.get('source2'), call.length()];
      // A bar counts only where both have a value. Measuring from the first such bar keeps the products small.
      const both = b.hold(b.and(b.present(first), b.present(second)));
      const [x = first, y = second] = [first, second].map((source) => {
        const paired = b.hold(b.select(both, source, Number.NaN));
        return b.hold(
          b.subtract(
            paired,
            b.recurrence(Number.NaN, (origin) => b.orElse(origin, paired)),
          ),
        );
      });
      const covariance = b.subtract(sma(b, b.multiply(x, y), length), b.multiply(sma(b, x, length), sma(b, y, length)));
      return b.divide(covariance, b.multiply(stdev(b, x, length), stdev(b, y, length)));
    },
    'ta.median': overWindow((b, source, length) => ranked(b, source, length, median)),
    'ta.mode': overWindow((b, source, length) => ranked(b, source, length, mode)),
    'ta.percentile_nearest_rank': percentile(nearestRankPercentile),
    'ta.percentile_linear_interpolation': percentile(interpolatedPercentile),
    'ta.percentrank': overWindow((b, source, length) => {
      const count = b.hold(b.add(length, 1));
      return withoutGaps(b, source, count, ranked(b, source, count, percentRank, 0, true));
    }),
    // TradingView's first value comes one bar later than the window would allow.
    'ta.rci': overWindow((b, source, length) =>
      withoutGaps(b, source, b.add(length, 1), ranked(b, source, length, rankCorrelation)),
    ),
  },
};
