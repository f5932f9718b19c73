import { distance } from 'fastest-levenshtein';

/** The candidate that `name` is most likely a slip for, if any is close enough. */
export function closestName(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = name.toLowerCase();
  const letters = [...wanted].sort().join('');
  let best: string | undefined;
  let bound = Math.min(3, Math.floor(wanted.length / 3)) + 0.75;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > bound) continue;
    const lower = candidate.toLowerCase();
    let score = distance(wanted, lower);
    // Two swapped letters are one slip, though they take two edits.
    if (score === 2 && [...lower].sort().join('') === letters) score = 0.5;
    if (score < bound) [best, bound] = [candidate, score];
  }
  return best;
}
