import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mockBars } from '@pyne/data';
import type { BarColumns, Failure, Result } from '@pyne/runtime';

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const scriptsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.pine'))
    .sort()
    .map((name) => join(folder, name));

export const SCRIPTS = [...scriptsIn(fromRoot('bench/scripts')), fromRoot('examples/pine/channel-breakout.pine')];

export const nameOf = (path: string): string => basename(path, '.pine');
export const sourceOf = (path: string): string => readFileSync(path, 'utf8');

export const CHART = { timeframe: '60', symbol: { tickerid: 'TEST', mintick: 0.01 } };

export const barsOf = (count: number): BarColumns => mockBars({ count, ...CHART });

/** A run that failed must not pass for a fast one. */
export function succeeded<T extends { ok: true } = Result>(outcome: T | Failure): T {
  if (!outcome.ok) throw new Error(outcome.error);
  return outcome;
}
