import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import * as v from 'valibot';
import { type BridgeEvent, eventSchema } from './replies.ts';
import type { Transport } from './transport.ts';

/** The bridge sends a keepalive after 15 s of silence, so a stream that misses three is dead. */
const SILENCE_MS = 50_000;
const eventText = v.pipe(v.string(), v.parseJson(), eventSchema);

async function listen(transport: Transport, emit: (event: BridgeEvent) => void, signal: AbortSignal): Promise<void> {
  const response = await transport.open('events', undefined, signal);
  if (response.statusCode !== 200) return void response.destroy();
  response.setTimeout(SILENCE_MS, () => response.destroy());
  const parser = createParser({
    onEvent({ data }) {
      // A newer bridge may send kinds of event that this client does not know.
      const event = v.safeParse(eventText, data);
      if (event.success) emit(event.output);
    },
  });
  let connected = false;
  for await (const chunk of response.setEncoding('utf8')) {
    // The headers can precede the subscription; the stream's opening comment cannot.
    if (!connected) emit({ type: 'connected' });
    connected = true;
    parser.feed(chunk);
  }
}

/** Passes on a bridge's events, reconnecting after every break, until `signal` is aborted. */
export async function subscribe(
  transport: Transport,
  retryMs: number,
  emit: (event: BridgeEvent) => void,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    await listen(transport, emit, signal).catch(() => {});
    if (!signal.aborted) emit({ type: 'disconnected' });
    await sleep(retryMs, undefined, { signal }).catch(() => {});
  }
}

/** Lets a loop sleep until something happens. A ring that comes before the wait is not lost. */
export class Doorbell {
  #rung = false;
  #answer = (): void => {};

  ring = (): void => {
    this.#rung = true;
    this.#answer();
  };

  async wait(ms: number): Promise<void> {
    if (!this.#rung) {
      const timer = setTimeout(this.ring, ms);
      await new Promise<void>((resolve) => {
        this.#answer = resolve;
      });
      clearTimeout(timer);
    }
    this.#rung = false;
  }
}
