import type { Engine } from '../engines/engine.ts';
import { DataError } from './errors.ts';
import type { Feeds } from './feeds.ts';
import { Meter } from './meter.ts';
import type { RunOptions } from './options.ts';
import type { Declaration } from './result.ts';

/** A `path` is empty for the chart, or lists nested requests, outermost first. */
export interface Engines {
  engineFor(path: readonly number[]): Engine;
  /** The compiled engine, if the run interprets by its own choice and has the work of this many bars ahead. */
  faster(path: readonly number[], bars: number): Engine | undefined;
}

/** What the chart and all its requests share in one run. */
export class Environment {
  readonly meter: Meter;
  /** What was not supplied but gave na, as the script's `ignore_invalid_symbol` asks. */
  readonly ignored = new Set<string>();
  /** Whether the run has gone on from history to live bars. */
  live = false;
  /** Counts the live updates. */
  revision = 0;
  /** How many pairs of a request and a feed have been opened. */
  requests = 0;
  private readonly missingFeeds = new Map<string, { tickerid: string; timeframe: string }>();
  private readonly missingSeries = new Set<string>();
  private firstMissingSite = 0;

  constructor(
    readonly options: RunOptions,
    readonly declaration: Declaration,
    readonly feeds: Feeds,
    /** The overrides, by the index of their input. */
    readonly inputs: readonly unknown[],
    readonly engines: Engines,
  ) {
    this.meter = new Meter(options);
  }

  /** Notes what the caller must supply. The run goes on for a moment, so that one failure can list it all. */
  lack(what: string | { tickerid: string; timeframe: string }): void {
    if (!this.missing()) this.firstMissingSite = this.meter.site;
    if (typeof what === 'string') this.missingSeries.add(what);
    else this.missingFeeds.set(`${what.tickerid} on timeframe ${what.timeframe}`, what);
  }

  /** The error that says what to supply, if anything is lacking. */
  missing(): { readonly error: DataError; readonly site: number } | undefined {
    const { missingFeeds, missingSeries } = this;
    if (missingFeeds.size + missingSeries.size === 0) return undefined;
    const [feeds, series] = [[...missingFeeds.values()], [...missingSeries]];
    const sentences = [
      feeds.length > 0 && `The script requests bars of ${[...missingFeeds.keys()].join(', ')}. Supply them as feeds.`,
      series.length > 0 && `The script requests the data ${series.join(', ')}. Supply it as dated series.`,
    ];
    const missing = { ...(feeds.length > 0 && { feeds }), ...(series.length > 0 && { series }) };
    return { error: new DataError(sentences.filter(Boolean).join(' '), missing), site: this.firstMissingSite };
  }
}
