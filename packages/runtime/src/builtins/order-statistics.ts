/** Numbers in ascending order. */
export interface Sorted {
  readonly size: number;
  at(rank: number): number;
}

export function median(sorted: Sorted): number {
  const { size } = sorted;
  if (size === 0) return Number.NaN;
  return size % 2 === 1 ? sorted.at(size >> 1) : (sorted.at((size >> 1) - 1) + sorted.at(size >> 1)) / 2;
}

/** The most frequent value; of several, the smallest. */
export function mode(sorted: Sorted): number {
  let best = Number.NaN;
  let bestCount = 0;
  for (let rank = 0, count = 0; rank < sorted.size; rank++) {
    count = rank > 0 && sorted.at(rank) === sorted.at(rank - 1) ? count + 1 : 1;
    if (count > bestCount) [best, bestCount] = [sorted.at(rank), count];
  }
  return best;
}

export function nearestRankPercentile(sorted: Sorted, percentage: number): number {
  const rank = Math.min(sorted.size, Math.max(1, Math.ceil((percentage * sorted.size) / 100)));
  return rank >= 1 ? sorted.at(rank - 1) : Number.NaN;
}

/** Each value stands for the middle of its share of the whole. */
export function interpolatedPercentile(sorted: Sorted, percentage: number, interpolate = true): number {
  const position = Math.min(sorted.size - 1, Math.max(0, (percentage * sorted.size) / 100 - 0.5));
  if (!(position >= 0)) return Number.NaN;
  const rank = Math.floor(position);
  const below = sorted.at(rank);
  if (rank === position) return below;
  return interpolate ? below + (position - rank) * (sorted.at(rank + 1) - below) : Number.NaN;
}
