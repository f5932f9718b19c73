/** What only the caller can supply. Supply it and run again. */
export interface Missing {
  readonly feeds?: readonly { readonly tickerid: string; readonly timeframe: string }[];
  /** As `namespace/name/version`. */
  readonly libraries?: readonly string[];
  /** Keys of the `series` option. */
  readonly series?: readonly string[];
}

/** Stops a script. The run adds the line and the bar. */
export class PineError extends Error {}

/** The bars or options cannot be used, or something that the script needs was not supplied. */
export class DataError extends PineError {
  constructor(
    message: string,
    readonly missing?: Missing,
  ) {
    super(message);
  }
}

export class TimeoutError extends PineError {}

export function fail(message: string): never {
  throw new PineError(message);
}
