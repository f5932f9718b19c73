import { TOLERANCE } from '../ir/operators.ts';

/** Ties go away from zero, and what is a tie but for float dust counts as one. */
export const round = (value: number): number =>
  value < 0 ? 0 - Math.floor(0.5 + TOLERANCE - value) : Math.floor(value + (0.5 + TOLERANCE));

export function roundTo(value: number, decimals: number): number {
  const scale = 10 ** Math.max(0, Math.trunc(decimals));
  return Math.abs(value * scale) >= 2 ** 52 ? value : round(value * scale) / scale;
}

/** How many ticks make one unit of price, without the dust of dividing by a decimal. */
export const ticksPerUnit = (tick: number): number => Number((1 / tick).toPrecision(12));

export const roundToTick = (value: number, perUnit: number): number => round(value * perUnit) / perUnit;
