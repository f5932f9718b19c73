/** A provider or pine-facade failed. The message never has a key. */
export class ServiceError extends Error {
  constructor(
    message: string,
    /** `passing` may work later, `unknown` is a symbol or script that the service lacks, and `refused` is all else. */
    readonly reason: 'passing' | 'unknown' | 'refused' = 'refused',
    /** How long the service asked to be left alone. */
    readonly waitMs = 0,
  ) {
    super(message);
  }
}
