import * as v from 'valibot';

/** A string that is not empty. */
export const text = (description: string) => v.pipe(v.string(), v.nonEmpty(), v.description(description));

/** A whole number in a range. */
export const whole = (least: number, most: number | undefined, description: string) =>
  most === undefined
    ? v.pipe(v.number(), v.integer(), v.minValue(least), v.description(description))
    : v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most), v.description(description));

export const flag = (description: string) => v.optional(v.pipe(v.boolean(), v.description(description)), false);

export const READS = { readOnlyHint: true, openWorldHint: false } as const;
export const ADDS = { readOnlyHint: false, destructiveHint: false, openWorldHint: false } as const;
export const DESTROYS = { readOnlyHint: false, destructiveHint: true, openWorldHint: false } as const;
export const RUNS_CODE = { readOnlyHint: false, destructiveHint: true, openWorldHint: true } as const;
