import type { Context } from '../run/context.ts';
import { PineError } from '../run/errors.ts';
import { alertFill, fillTemplate } from './alerts.ts';
import { type Bracket, Exits } from './exits.ts';
import { type Entries, Ledger } from './ledger.ts';
import { append, removeAt } from './lists.ts';
import { marginCall, marginShortfall } from './margin.ts';
import { type ExitRequest, type Notice, Order } from './orders.ts';
import { type Breach, Risk } from './risk.ts';
import { opposite, type Side, type Terms } from './terms.ts';

/** An order that the broker did not carry out. Repeats for one id and cause are counted, not listed. */
export interface Refusal {
  readonly id: string;
  readonly cause: 'margin' | 'size' | 'pyramiding' | 'risk';
  /** The reason, bar and time are those of the first. */
  readonly reason: string;
  readonly bar: number;
  readonly time: number;
  count: number;
}

/** TradingView's limit, and what keeps a loop of new ids from taking ever longer. */
const MAX_WAITING_ORDERS = 9000;

/** The orders that wait, and what each does to the account when it fills. Which price they meet is the `Path`'s affair. */
export class Book {
  readonly orders: Order[] = [];
  readonly exits: Exits;
  readonly ledger: Ledger;
  readonly risk: Risk;
  /** By the order's id. */
  readonly refusals = new Map<string, readonly Refusal[]>();
  /** Whether the exits' brackets must be shared out again. */
  stale = false;
  /** Whether anything has changed that decides which prices matter. */
  changed = true;
  fills = 0;
  marginCalls = 0;
  private sequence = 0;
  /** Scripts repeat a refused entry on every bar. */
  private lastRefusal: Refusal | undefined = undefined;
  /** The latest bar on which an entry or a plain order was first placed. */
  private lastOrderBar = -1;

  constructor(
    private readonly context: Context,
    readonly terms: Terms,
  ) {
    this.exits = new Exits(terms);
    this.ledger = new Ledger(context, terms);
    this.risk = new Risk(context, this.ledger);
  }

  private refuse({ id }: Order, cause: Refusal['cause'], reason: string): void {
    const { lastRefusal } = this;
    if (lastRefusal?.id === id && lastRefusal.cause === cause) lastRefusal.count++;
    else this.lastRefusal = this.count(id, cause, reason);
  }

  private count(id: string, cause: Refusal['cause'], reason: string): Refusal {
    const earlier = this.refusals.get(id) ?? [];
    const { bar, bars } = this.context;
    const known = earlier.find((each) => each.cause === cause);
    const refusal = known ?? { id, cause, reason, bar, time: bars.timeAt(bar), count: 0 };
    if (!known) this.refusals.set(id, [...earlier, refusal]);
    refusal.count++;
    return refusal;
  }

  private full(side: Side): boolean {
    const { ledger, terms } = this;
    return ledger.position * side > 0 && ledger.holdings.length >= Math.max(1, terms.properties.pyramiding);
  }

  private refuseAsFull(order: Order): void {
    this.refuse(order, 'pyramiding', 'The position already has as many entries as pyramiding allows.');
  }

  /** Takes an entry or a plain order, with the market at `price`. Placing an id again replaces its order. */
  place(order: Order, price: number): void {
    const { terms, ledger, orders, context } = this;
    const { side } = order;
    const index = this.indexOf(order.id, false);
    const earlier = index < 0 ? undefined : orders[index];
    order.limit = terms.snap(order.limit, opposite(side));
    order.stop = terms.snap(order.stop, side);
    order.arm(terms.properties.backtest_fill_limits_assumption * terms.tick);
    if (order.qty < 0)
      throw new PineError(`The qty of the order "${order.id}" is ${order.qty}, but it cannot be negative.`);
    order.qty = Number.isNaN(order.qty) ? terms.fixedQty : terms.wholeLots(order.qty);
    if (Number.isNaN(order.qty)) order.qty = terms.defaultQty(this.expectedPrice(order, price), ledger.equity(price));
    order.reverses = !order.isMarket && -side * ledger.position > 0 ? this.sizeAfterCloses() : 0;
    order.bar = earlier?.side === side ? earlier.bar : context.bar;
    order.sequence = this.sequence++;
    if (earlier) removeAt(orders, index);
    const waiting = orders.length;
    if (this.risk.breach) this.refuse(order, 'risk', `Trading is stopped: ${this.risk.breach.reason.toLowerCase()}.`);
    else if (!(order.qty > 0 && order.qty < Infinity))
      this.refuse(order, 'size', `Its size comes to less than the smallest contract, ${terms.lot}.`);
    else if (order.command === 'entry' && this.full(side) && !this.turns(side)) this.refuseAsFull(order);
    else if (orders.length < MAX_WAITING_ORDERS) {
      append(orders, order);
      this.lastOrderBar = Math.max(this.lastOrderBar, order.bar);
    } else throw new PineError('More than 9,000 orders are waiting to be filled.');
    if (earlier || orders.length > waiting) this.changed = true;
    context.meter.spend(orders.length >> 3);
  }

  private indexOf(id: string, closing: boolean): number {
    const { orders } = this;
    for (let i = 0; i < orders.length; i++) {
      const order = orders[i] as Order;
      if (order.id === id && (closing || order.command !== 'close')) return i;
    }
    return -1;
  }

  /** Whether a market order waits that goes against this side. */
  private turns(side: Side): boolean {
    return this.orders.length > 0 && this.orders.some((other) => other.side !== side && other.isMarket);
  }

  /** The size of the position once the closes that wait have filled. */
  private sizeAfterCloses(): number {
    let size = Math.abs(this.ledger.position);
    for (let i = 0; i < this.orders.length; i++) {
      const { command, qty } = this.orders[i] as Order;
      if (command === 'close') size -= qty;
    }
    return Math.max(0, this.terms.tidy(size));
  }

  private expectedPrice({ limit, stop, side }: Order, price: number): number {
    if (!Number.isNaN(limit)) return limit;
    return this.terms.slipped(Number.isNaN(stop) ? price : stop, side);
  }

  /** Makes a market order that closes the entries of an id, or all. There is none if nothing is open. */
  closing(
    entryId: string | undefined,
    qty: number,
    percent: number,
    comment: string,
    alert: string | null,
  ): Order | undefined {
    const { ledger, terms, orders } = this;
    const held = entryId === undefined ? Math.abs(ledger.position) : this.exits.held(entryId);
    if (held === 0) return undefined;
    const share = percent < 100 ? Math.max(terms.wholeLots((held * percent) / 100), terms.lot) : held;
    const id = entryId === undefined ? 'Close position order' : `Close entry(s) order ${entryId}`;
    const order = new Order(
      'close',
      id,
      opposite(ledger.side),
      Number.isNaN(qty) ? share : terms.wholeLots(qty),
      comment,
      alert,
    );
    order.entryId = entryId;
    order.sequence = this.sequence++;
    const index = this.indexOf(id, true);
    if (index >= 0) removeAt(orders, index);
    append(orders, order);
    this.changed = true;
    return order;
  }

  placeExit(request: ExitRequest): void {
    if (this.exits.place(request, this.context.bar, this.sequence++, this.lastOrderBar))
      this.stale = this.changed = true;
  }

  /** Withdraws the orders of an id, or all. */
  cancel(id?: string): void {
    const { orders, exits } = this;
    for (let i = orders.length - 1; i >= 0; i--) {
      if (id === undefined || orders[i]?.id === id) removeAt(orders, i);
    }
    if (exits.idle) return;
    exits.cancel(id);
    this.stale = this.changed = true;
  }

  /** Shares the position out among the exits again. A trailing stop starts from the `price` at which it is placed. */
  refresh(price: number): void {
    this.stale = false;
    if (this.exits.idle) return;
    this.exits.reserve();
    this.exits.follow(price);
    this.exits.prune(this.orders);
  }

  /** Carries out an order that is due with the market at `price`. A limit that the market `crossed` fills at its own level. */
  execute(order: Order, price: number, crossed: boolean): void {
    const { terms, ledger, orders } = this;
    const { side } = order;
    if (!Number.isNaN(order.stop) && !Number.isNaN(order.limit)) {
      order.stop = Number.NaN;
      order.arm(terms.properties.backtest_fill_limits_assumption * terms.tick);
      this.changed = true;
      return;
    }
    removeAt(orders, orders.indexOf(order));
    this.stale = this.changed = true;
    const at = Number.isNaN(order.limit) ? terms.slipped(price, side) : crossed ? order.limit : terms.shift(price, 0);
    const against = Math.max(0, -side * ledger.position);
    if (order.command === 'close') {
      const { entryId } = order;
      const qty = Math.min(order.qty, against, entryId === undefined ? Infinity : this.exits.held(entryId));
      if (qty > 0)
        this.fill(order, side, qty, 0, at, entryId === undefined ? undefined : { id: entryId, price: Number.NaN });
      return;
    }
    const total =
      order.command === 'order' ? order.qty : terms.tidy(order.qty + (order.isMarket ? against : order.reverses));
    const closes = Math.min(total, against);
    const opens = this.allowed(order, terms.tidy(total - closes), at);
    if (opens === undefined || closes + opens === 0) return;
    this.fill(order, side, closes, opens, at);
    if (order.group !== '') this.settleGroup(order.group, order.groupType, closes + opens);
  }

  /** How much of `qty` the order may open, or `undefined` if all of it is refused. */
  private allowed(order: Order, qty: number, price: number): number | undefined {
    const { ledger, risk, terms } = this;
    const { side } = order;
    const held = Math.max(0, side * ledger.position);
    let opens = qty;
    if (order.command === 'entry' && qty > 0) {
      if (order.isMarket && this.full(side)) return void this.refuseAsFull(order);
      opens = risk.direction === -side ? 0 : Math.max(0, Math.min(qty, terms.wholeLots(risk.maxPosition - held)));
      if (opens === 0)
        this.refuse(order, 'risk', 'A strategy.risk rule on direction or size leaves it nothing to open.');
    }
    const shortfall = opens > 0 ? marginShortfall(ledger, terms, side, held + opens, price) : undefined;
    return shortfall ? void this.refuse(order, 'margin', shortfall) : opens;
  }

  executeBracket(bracket: Bracket, price: number, crossed: boolean): void {
    const { terms } = this;
    const { lot, qty } = bracket;
    const side = opposite(lot.side);
    const leg = bracket.legAt(price, crossed);
    const at = leg !== 'profit' ? terms.slipped(price, side) : crossed ? bracket.target : terms.shift(price, 0);
    bracket.spent = true;
    this.fill(bracket.notice(leg), side, qty, 0, at, lot);
    const { group } = bracket.exit.request;
    if (group !== '') this.settleGroup(group, 'reduce', qty);
  }

  /** Cancels or reduces the other orders of a one-cancels-all group. */
  private settleGroup(group: string, type: string, filled: number): void {
    const { orders } = this;
    for (let i = orders.length - 1; i >= 0 && type !== 'none'; i--) {
      const order = orders[i] as Order;
      if (order.group !== group || order.groupType !== type) continue;
      order.qty = type === 'cancel' ? 0 : this.terms.tidy(order.qty - filled);
      if (order.qty <= 0) removeAt(orders, i);
    }
  }

  /** Books a trade that `closes` some contracts, of the `entries` if it names any, and `opens` others. */
  private fill(notice: Notice, side: Side, closes: number, opens: number, price: number, entries?: Entries): void {
    const { ledger, exits, terms } = this;
    const qty = terms.tidy(closes + opens);
    const fee = terms.commission(qty, price) / qty;
    const positionBefore = ledger.position;
    if (closes > 0) {
      ledger.close(notice, closes, price, fee, entries);
      exits.reduce(closes, entries);
    }
    if (opens > 0) {
      ledger.open(notice, side, opens, price, fee);
      exits.add(notice.id, side, opens, price, (notice as Order).bar);
    }
    this.stale = this.changed = true;
    this.fills++;
    this.context.meter.spend(10 + exits.lots.length + this.orders.length);
    const template = fillTemplate(this.context, notice);
    if (template) alertFill(this.context, template, { notice, side, qty, price, positionBefore }, ledger.position);
    if (this.risk.active) this.enforce(this.risk.afterFill(), price);
  }

  /** Sells part of the position if its margin is not covered at this price. */
  callMargin(price: number): void {
    const qty = marginCall(this.ledger, this.terms, price);
    if (qty === 0) return;
    this.marginCalls++;
    this.liquidate('Margin call', '', qty, price);
  }

  enforce(breach: Breach | undefined, price: number): void {
    if (!breach) return;
    this.cancel();
    if (this.ledger.position !== 0)
      this.liquidate(`Close position (${breach.reason})`, breach.alert, Math.abs(this.ledger.position), price);
  }

  private liquidate(id: string, alert: string, qty: number, price: number): void {
    const side = opposite(this.ledger.side);
    this.fill({ id, comment: '', alert }, side, qty, 0, this.terms.slipped(price, side));
  }
}
