import { TOLERANCE } from '../../ir/operators.ts';
import { type Family, type Implementation, reads } from '../define.ts';
import { interpolatedPercentile, median, mode, nearestRankPercentile, type Sorted } from '../order-statistics.ts';
import { arrayBy, type PineArray } from './array.ts';

/** The numbers of an array or a matrix. Statistics skip those that are na, and give na where none is left. */
type Numbers = PineArray<number>;

function total(numbers: Numbers, mean: boolean): number {
  let sum = 0;
  let count = 0;
  const { items, start, size } = numbers.flat();
  for (let i = start, end = start + size; i < end; i++) {
    const value = items[i] as number;
    if (Number.isNaN(value)) continue;
    sum += value;
    count++;
  }
  return count === 0 ? Number.NaN : mean ? sum / count : sum;
}

export const average = (numbers: Numbers): number => total(numbers, true);

/** Up to this many, inserting one by one beats the cost of making a typed array to sort. */
const FEW = 48;

/** Ascending, with na last. */
export function sortedNumbers(numbers: Numbers): number[] | Float64Array {
  const size = numbers.scan();
  if (size > FEW) {
    const values = new Float64Array(size);
    for (let i = 0; i < size; i++) values[i] = numbers.at(i);
    return values.sort();
  }
  const values: number[] = [];
  for (let i = 0; i < size; i++) {
    const value = numbers.at(i);
    let slot = values.push(value) - 1;
    for (; slot > 0 && !((values[slot - 1] as number) <= value) && !Number.isNaN(value); slot--)
      values[slot] = values[slot - 1] as number;
    values[slot] = value;
  }
  return values;
}

/** Ascending, with na last or left out. */
export function inOrder(numbers: Numbers, keepNa = false): Sorted {
  const values = sortedNumbers(numbers);
  return {
    size: keepNa ? values.length : values.findLastIndex((value) => !Number.isNaN(value)) + 1,
    at: (rank) => values[rank] ?? Number.NaN,
  };
}

/** The highest (1) or lowest (-1). */
export function extreme(numbers: Numbers, side: 1 | -1): number {
  const { items, start, size } = numbers.flat();
  let best = -Infinity;
  for (let i = start, end = start + size; i < end; i++) {
    const value = side * (items[i] as number);
    if (value > best) best = value;
  }
  return best === -Infinity ? Number.NaN : side * best;
}

function nthExtreme(numbers: Numbers, side: 1 | -1, nth: number): number {
  if (!(nth >= 1)) return extreme(numbers, side);
  const sorted = inOrder(numbers);
  const rank = Math.min(Math.trunc(nth), sorted.size - 1);
  return sorted.at(side > 0 ? sorted.size - 1 - rank : rank);
}

const extremeOf =
  (side: 1 | -1): Implementation =>
  (call, b) => {
    const operands = [call.checked('id'), side, ...(call.has('nth') ? [call.get('nth')] : [])];
    return b.invoke('number', call.has('nth') ? nthExtreme : extreme, operands, { observable: true, site: b.site });
  };

/** Over the positions at which both have a value. */
function covariance(first: Numbers, second: Numbers, biased: boolean | undefined): number {
  const [xs, ys] = [first.flat(), second.flat()];
  const size = Math.min(xs.size, ys.size);
  let count = 0;
  let sumX = 0;
  let sumY = 0;
  let product = 0;
  for (let i = 0; i < size; i++) {
    if (Number.isNaN(xs.at(i) + ys.at(i))) continue;
    count++;
    sumX += xs.at(i);
    sumY += ys.at(i);
  }
  const meanX = sumX / count;
  const meanY = sumY / count;
  for (let i = 0; i < size; i++) product += (xs.at(i) - meanX) * (ys.at(i) - meanY) || 0;
  return count === 0 ? Number.NaN : product / (biased === false ? count - 1 : count);
}

const variance = (array: PineArray<number>, biased?: boolean) => covariance(array, array, biased);
const stdev = (array: PineArray<number>, biased?: boolean) => Math.sqrt(variance(array, biased));

const mapped = (array: PineArray<number>, change: (value: number) => number) =>
  arrayBy(array.context, true, array.size, (i) => change(array.at(i)));

function standardize(array: PineArray<number>): PineArray<number> {
  const [mean, spread] = [average(array), stdev(array)];
  return mapped(array, (value) => (spread > 0 ? (value - mean) / spread : Number.NaN));
}

/** The share of the other elements, na included, that are at most this one. */
function percentRank(array: PineArray<number>, index: number): number {
  const value = array.size > 0 ? array.get(index, false, Number.NaN) : Number.NaN;
  const below = array.values().filter((other) => other - value <= TOLERANCE).length;
  return below === 0 ? Number.NaN : (100 * (below - 1)) / (array.size - 1);
}

/** Percentiles count na as the highest values, and an array with na is not interpolated. */
function interpolated(array: PineArray<number>, percentage: number): number {
  const sorted = inOrder(array, true);
  return interpolatedPercentile(sorted, percentage, !Number.isNaN(sorted.at(sorted.size - 1)));
}

export const arrayStatistics: Family = {
  functions: {
    'array.sum': reads('id', (array: Numbers) => total(array, false)),
    'array.avg': reads('id', average),
    'array.max': extremeOf(1),
    'array.min': extremeOf(-1),
    'array.range': reads('id', (array: Numbers) => extreme(array, 1) - extreme(array, -1)),
    'array.median': reads('id', (array: Numbers) => median(inOrder(array))),
    'array.mode': reads('id', (array: Numbers) => mode(inOrder(array))),
    'array.variance': reads('id biased', variance),
    'array.stdev': reads('id biased', stdev),
    'array.covariance': reads('id1 id2 biased', covariance),
    'array.standardize': reads('id', standardize),
    'array.abs': reads('id', (array: PineArray<number>) => mapped(array, Math.abs)),
    'array.percentrank': reads('id index', percentRank),
    'array.percentile_linear_interpolation': reads('id percentage', interpolated),
    'array.percentile_nearest_rank': reads('id percentage', (array: Numbers, percentage: number) =>
      nearestRankPercentile(inOrder(array, true), percentage),
    ),
  },
};
