import { Dated, rateKey } from '../builtins/requests/dated.ts';
import { round, ticksPerUnit } from '../builtins/rounding.ts';
import type { Context } from '../run/context.ts';
import type { StrategyProperties } from './settings.ts';

/** 1 buys or is long, and -1 sells or is short. */
export type Side = 1 | -1;

export const opposite = (side: Side): Side => (side > 0 ? -1 : 1);

/** A part of a tick or a lot that is only the dust of float arithmetic. */
const DUST = 1e-4;

/** The dollar and the coins that are pegged to it count as one currency. */
const dollar = (currency: string) => currency.replace(/^USD[TC]$/, 'USD');

/** What trading the symbol takes: its tick, its lot, its costs, and what a point is worth to the account. */
export class Terms {
  readonly currency: string;
  readonly tick: number;
  /** The least that can be traded. */
  readonly lot: number;
  /** The size of an order that names none, unless that goes by its price. */
  readonly fixedQty: number;
  /** The account's money for each unit of the symbol's currency. */
  rate = 1;
  /** The account's money for each point of one contract. */
  pointValue: number;
  private readonly ticks: number;
  private readonly lots: number;
  private readonly rates: Dated | undefined;

  constructor(
    private readonly context: Context,
    readonly properties: StrategyProperties,
  ) {
    const { symbol } = context;
    this.currency = properties.currency === 'NONE' ? symbol.currency : properties.currency;
    this.tick = symbol.mintick;
    this.lot = symbol.mincontract;
    this.ticks = ticksPerUnit(symbol.mintick);
    this.lots = ticksPerUnit(symbol.mincontract);
    this.fixedQty = properties.default_qty_type === 'fixed' ? this.wholeLots(properties.default_qty_value) : Number.NaN;
    this.pointValue = symbol.pointvalue;
    // Bars whose currency the caller did not name are taken to be in the account's.
    const foreign = symbol.options.currency !== undefined && dollar(symbol.currency) !== dollar(this.currency);
    this.rates = foreign ? Dated.find(context, rateKey(symbol.currency, this.currency), false) : undefined;
  }

  /** Whether the rate of exchange moves. */
  get floats(): boolean {
    return this.rates !== undefined;
  }

  /** Takes up the latest rate of exchange from before the current bar. */
  updateRate(): void {
    if (!this.rates) return;
    const { bars, bar, symbol } = this.context;
    this.rate = this.rates.latest(bars.timeAt(bar) + 1) || this.rates.earliest();
    this.pointValue = symbol.pointvalue * this.rate;
  }

  /** The price moved up (1) or down (-1) to a whole tick. */
  snap(price: number, direction: Side): number {
    if (Number.isNaN(price)) return price;
    return (direction * Math.ceil(direction * price * this.ticks - DUST)) / this.ticks + 0;
  }

  /** The nearest whole tick, moved by a number of ticks. */
  shift(price: number, ticks: number): number {
    return (round(price * this.ticks) + ticks) / this.ticks;
  }

  /** A distance in ticks, of which a fraction rounds up. */
  wholeTicks(ticks: number): number {
    return Math.ceil(ticks - DUST);
  }

  /** Where a market or stop order fills when the market is at this price. */
  slipped(price: number, side: Side): number {
    return this.shift(price, side * this.properties.slippage);
  }

  /** The quantity, rounded down to what can be traded. */
  wholeLots(qty: number): number {
    return Math.floor(qty * this.lots + DUST / 100) / this.lots;
  }

  /** A sum or difference of quantities, without its float dust. */
  tidy(qty: number): number {
    return Math.floor(qty * this.lots + 0.5) / this.lots;
  }

  commission(qty: number, price: number): number {
    const { commission_type: type, commission_value: value } = this.properties;
    if (type === 'percent') return (qty * Math.abs(price) * this.pointValue * value) / 100;
    return type === 'cash_per_contract' ? qty * value : value;
  }

  /** The size of an order that names none. A share of equity leaves room for a percent commission. */
  defaultQty(price: number, equity: number): number {
    const { default_qty_type: type, default_qty_value: value, commission_type, commission_value } = this.properties;
    if (type === 'fixed') return this.fixedQty;
    const cost = type === 'percent_of_equity' && commission_type === 'percent' ? 1 + commission_value / 100 : 1;
    return this.wholeLots((type === 'cash' ? value : (equity * value) / 100) / (price * this.pointValue * cost));
  }

  /** The share of a position's value that the account must hold. */
  marginRatio(side: number): number {
    return (side > 0 ? this.properties.margin_long : this.properties.margin_short) / 100;
  }
}
