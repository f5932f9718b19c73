import { createHash } from 'node:crypto';
import type { Alert } from '@pyne/runtime';

/** One webhook request. Its body is fixed when it is stored, so a repeat is the same to the byte. */
export interface Letter {
  readonly id: string;
  readonly body: string;
}

export interface Sender {
  readonly script_id: string;
  readonly symbol: string;
  readonly timeframe: string;
  readonly mock?: true | undefined;
}

const SOURCE = 'pyne-pro-api';

/** The most that Discord takes. */
const CONTENT_LENGTH = 2000;

export const idOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/** A letter for each alert, or with `batch` for each bar. An id depends on nothing but the alert and its place in its bar. */
export function lettersOf(alerts: readonly Alert[], sender: Sender, batch: boolean): Letter[] {
  const bars = new Map<number, { id: string; content: string }[]>();
  for (const { time, bar, source, title, message, frequency } of alerts) {
    const ofBar = bars.get(time) ?? [];
    const id = idOf(sender, time, ofBar.length, source, title, message);
    const content = [title, message].filter(Boolean).join(': ').slice(0, CONTENT_LENGTH);
    const facts = { message, freq: frequency, alert_source: source, title: title || undefined, bar_index: bar, time };
    ofBar.push({ ...{ type: 'pine_alert', source: SOURCE }, id, ...facts, ...sender, content });
    bars.set(time, ofBar);
  }
  const bodies = [...bars.values()].flatMap((all): { id: string }[] => {
    const content = all.length === 1 ? all[0]?.content : undefined;
    const whole = {
      type: 'pine_alert_batch',
      source: SOURCE,
      id: idOf(all.map(({ id }) => id)),
      count: all.length,
      alerts: all,
      content,
    };
    return batch ? [whole] : all;
  });
  return bodies.map((body) => ({ id: body.id, body: JSON.stringify(body) }));
}
