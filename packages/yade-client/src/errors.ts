/**
 * A failure of a call. `code` is the bridge's own, or one of the client's:
 *
 * - `bridge_unavailable`, with `details.reason` one of `Unavailable`
 * - `unsupported`: the bridge lacks an extension that the call needs
 * - `yade_not_installed`, `no_display` and `launch_failed`, from starting YADE
 */
export class YadeError extends Error {
  override readonly name = 'YadeError';

  constructor(
    readonly code: string,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
    /** What the call had produced before it failed, such as a snippet's output. */
    readonly data?: Readonly<Record<string, unknown>>,
  ) {
    super(message);
  }
}

/** Why the bridge gave no answer. After `busy` or `connection_lost`, code that was sent may have run. */
export type Unavailable = 'down' | 'busy' | 'connection_lost' | 'not_a_bridge';

export const unavailable = (reason: Unavailable, url: URL, message: string): YadeError =>
  new YadeError('bridge_unavailable', message, { reason, bridge_url: url.origin });

/** Whether an exception says that the bridge gave no answer for that reason. */
export const isUnavailable = (thrown: unknown, reason: Unavailable): boolean =>
  thrown instanceof YadeError && thrown.code === 'bridge_unavailable' && thrown.details.reason === reason;
