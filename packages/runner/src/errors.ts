/** A request that is refused, with the status and code of its reply. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }

  get body(): object {
    return { status: 'error', code: this.code, message: this.message, ...this.details };
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
