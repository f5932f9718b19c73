/** `str.tostring` rounds a number's shortest decimal form half `up`; `str.format` rounds its exact value half to `even`. */
export type Ties = 'up' | 'even';

const POWERS = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** The significant digits of a number, and the power of ten of the first. By default the fewest that identify it. */
export function significand(magnitude: number, decimals?: number): readonly [digits: string, power: number] {
  const [mantissa = '', power] = magnitude.toExponential(decimals).split('e');
  return [mantissa.replace('.', ''), Number(power)];
}

function tieGoesUp(magnitude: number, kept: number): boolean {
  const [exact] = significand(magnitude, 99);
  const rest = exact.slice(kept);
  return /^50*$/.test(rest) ? Number(exact[kept - 1] ?? 0) % 2 === 1 : rest > '5';
}

/** The digits of the whole number nearest to `magnitude` times ten to the power of `decimals`. */
export function scaledDigits(magnitude: number, decimals: number, ties: Ties): string {
  const scaled = magnitude * (POWERS[decimals] ?? Infinity);
  const nearest = Math.round(scaled);
  // The product is off by a few parts in 2^53 at most, which matters only next to a tie.
  if (0.5 - Math.abs(scaled - nearest) > scaled * 5e-16) return String(nearest);
  const [digits, power] = significand(magnitude);
  const kept = power + 1 + decimals;
  if (kept < 0 || magnitude === 0) return '0';
  if (kept >= digits.length) return digits.padEnd(kept, '0');
  const rest = digits.slice(kept);
  const up = rest === '5' && ties === 'even' ? tieGoesUp(magnitude, kept) : rest >= '5';
  return String(BigInt(digits.slice(0, kept)) + BigInt(up));
}
