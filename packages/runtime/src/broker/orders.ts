import type { Signal } from './ledger.ts';
import type { Side } from './terms.ts';

/** What a fill says of itself, in the list of trades and in its alert. */
export interface Notice extends Signal {
  /** The script's `alert_message`, or null where it turned the alert off. */
  readonly alert: string | null;
}

/** Whatever waits for a price. It is due when the market is at or above `rise`, or at or below `fall`; na is never. */
export interface Waiting {
  rise: number;
  fall: number;
  /** Of two that are due at one price, the one placed first goes first. */
  readonly sequence: number;
}

/** An order of `strategy.entry`, `strategy.order`, `strategy.close` or `strategy.close_all`. */
export class Order implements Waiting, Notice {
  rise = Number.NaN;
  fall = Number.NaN;
  /** Snapped to the tick. A stop-limit order loses its stop when the market reaches it. */
  limit = Number.NaN;
  stop = Number.NaN;
  /** The opposite position that a priced entry was sized to reverse. */
  reverses = 0;
  /** For `close`: the id of the entries to close. */
  entryId: string | undefined = undefined;
  group = '';
  groupType = 'none';
  /** The bar on which its id was first placed. */
  bar = 0;
  sequence = 0;
  isMarket = true;

  constructor(
    readonly command: 'entry' | 'order' | 'close',
    readonly id: string,
    readonly side: Side,
    public qty: number,
    readonly comment: string,
    readonly alert: string | null,
  ) {}

  /** Sets the price that it waits for. The market must go `beyond` a limit for that to fill. */
  arm(beyond: number): void {
    const stopping = !Number.isNaN(this.stop);
    const level = stopping ? this.stop : this.limit - this.side * beyond;
    const rising = stopping === this.side > 0;
    this.isMarket = Number.isNaN(level);
    this.rise = rising ? level : Number.NaN;
    this.fall = rising ? Number.NaN : level;
  }
}

/** The arguments of one `strategy.exit`. Distances are in ticks. */
export interface ExitRequest {
  readonly id: string;
  /** Empty for every entry. */
  readonly fromEntry: string;
  readonly qty: number;
  readonly percent: number;
  readonly profit: number;
  readonly limit: number;
  readonly loss: number;
  readonly stop: number;
  readonly trailPrice: number;
  readonly trailPoints: number;
  readonly trailOffset: number;
  readonly group: string;
  /** Up to v5 a price wins over a distance. From v6 on the one that is reached first does. */
  readonly pricesWin: boolean;
  readonly comment: string;
  readonly profitComment: string;
  readonly lossComment: string;
  readonly trailComment: string;
  readonly alert: string;
  readonly profitAlert: string;
  readonly lossAlert: string;
  readonly trailAlert: string;
  readonly silent: boolean;
}
