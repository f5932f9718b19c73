import { type Entries, isAmong } from './ledger.ts';
import { append, removeAt } from './lists.ts';
import type { ExitRequest, Notice, Order, Waiting } from './orders.ts';
import { opposite, type Side, type Terms } from './terms.ts';

/**
 * One filled entry, as exits see it. The ledger closes the oldest trade whichever entry an exit names, so what is left
 * under each id is counted here.
 */
export interface Lot {
  readonly id: string;
  readonly side: Side;
  readonly price: number;
  readonly size: number;
  /** The bar on which its order was placed. */
  readonly orderBar: number;
  qty: number;
  /** An exit works once for each entry, however often the script calls it. */
  firstBracket: Bracket | undefined;
}

interface Exit {
  request: ExitRequest;
  /** The bar of its latest call. */
  bar: number;
  readonly sequence: number;
  /** Whether it has covered an entry of the open position. */
  engaged: boolean;
}

/** The target, stop and trailing stop that one exit sets for one entry. The first to fill ends all three. */
export class Bracket implements Waiting {
  rise = Number.NaN;
  fall = Number.NaN;
  qty = 0;
  spent = false;
  /** The next of the same entry. */
  sibling: Bracket | undefined = undefined;
  /** The call that its levels come from. */
  request: ExitRequest | undefined = undefined;
  target = Number.NaN;
  /** The price at which the trailing stop next needs attention. */
  wakes = Number.NaN;
  private stop = Number.NaN;
  private activation = Number.NaN;
  private offset = Number.NaN;
  /** The best price since the trailing stop was activated. */
  private best = Number.NaN;
  private trail = Number.NaN;

  constructor(
    public exit: Exit,
    readonly lot: Lot,
    private readonly terms: Terms,
  ) {}

  get sequence(): number {
    return this.exit.sequence;
  }

  /** Works the levels out from the exit's latest call. */
  configure(): void {
    const { request } = this.exit;
    const { side } = this.lot;
    this.request = request;
    this.target = this.level(request.limit, request.profit, side);
    this.stop = this.level(request.stop, request.loss, opposite(side));
    this.activation = this.level(request.trailPrice, request.trailPoints, side);
    this.offset = Math.floor(request.trailOffset + 1e-9) || 0;
    if (Number.isNaN(this.activation)) this.best = Number.NaN;
    this.arm();
  }

  /** A level that lies in this direction from the entry, given as a price or as a distance. */
  private level(price: number, ticks: number, direction: Side): number {
    const { terms } = this;
    const absolute = terms.snap(price, direction);
    if (Number.isNaN(ticks)) return absolute;
    const relative = terms.shift(this.lot.price, direction * terms.wholeTicks(ticks));
    return Number.isNaN(absolute) || (!this.exit.request.pricesWin && direction * (relative - absolute) < 0)
      ? relative
      : absolute;
  }

  private arm(): void {
    const { terms } = this;
    const { side } = this.lot;
    this.trail = Number.isNaN(this.best) ? Number.NaN : terms.shift(this.best, -side * this.offset);
    const beyond = terms.properties.backtest_fill_limits_assumption;
    const target = beyond > 0 ? terms.shift(this.target, side * beyond) : this.target;
    // Without an offset, a trailing stop fills as soon as it is activated.
    const { activation } = this;
    const ahead =
      this.offset === 0 && !Number.isNaN(activation) && !(side * (target - activation) <= 0) ? activation : target;
    const behind = side * (this.stop - this.trail) >= 0 || Number.isNaN(this.trail) ? this.stop : this.trail;
    this.wakes = Number.isNaN(this.best) ? activation : this.best;
    this.rise = side > 0 ? ahead : behind;
    this.fall = side > 0 ? behind : ahead;
  }

  /** Lets the trailing stop follow the market to this price, and says whether it moved. */
  follow(price: number): boolean {
    const { side } = this.lot;
    if (!(Number.isNaN(this.best) ? side * (price - this.activation) >= 0 : side * (price - this.best) > 0))
      return false;
    this.best = price;
    this.arm();
    return true;
  }

  /** Which of its orders is due at this price, which the market has `crossed` or jumped to. */
  legAt(price: number, crossed: boolean): 'profit' | 'loss' | 'trail' {
    const { side } = this.lot;
    const stopped = crossed && price === (side > 0 ? this.fall : this.rise);
    if (!stopped && side * (price - this.target) >= 0) return 'profit';
    return side * (price - this.stop) <= 0 && !(side * (this.trail - this.stop) > 0) ? 'loss' : 'trail';
  }

  notice(leg: 'profit' | 'loss' | 'trail'): Notice {
    const { request } = this.exit;
    const comment =
      leg === 'profit' ? request.profitComment : leg === 'loss' ? request.lossComment : request.trailComment;
    const alert = leg === 'profit' ? request.profitAlert : leg === 'loss' ? request.lossAlert : request.trailAlert;
    return {
      id: request.id,
      comment: comment || request.comment,
      alert: request.silent ? null : alert || request.alert,
    };
  }
}

/** Whether two calls set the same sizes and levels. */
const sameTerms = (a: ExitRequest, b: ExitRequest) =>
  Object.is(a.stop, b.stop) &&
  Object.is(a.limit, b.limit) &&
  Object.is(a.loss, b.loss) &&
  Object.is(a.profit, b.profit) &&
  Object.is(a.trailPrice, b.trailPrice) &&
  Object.is(a.trailPoints, b.trailPoints) &&
  Object.is(a.trailOffset, b.trailOffset) &&
  Object.is(a.qty, b.qty) &&
  Object.is(a.percent, b.percent) &&
  a.pricesWin === b.pricesWin;

const names = ({ request, bar }: Exit, id: string, orderBar: number) =>
  (request.fromEntry === '' || request.fromEntry === id) && orderBar <= bar;

/** The standing calls of `strategy.exit`, and the brackets that they put around the open entries. */
export class Exits {
  readonly lots: Lot[] = [];
  /** Those that have contracts reserved for them. */
  readonly brackets: Bracket[] = [];
  private exits: Exit[] = [];

  constructor(private readonly terms: Terms) {}

  get idle(): boolean {
    return this.exits.length === 0;
  }

  /**
   * Placing an id again changes its levels and keeps its turn. It says whether the brackets may differ: scripts repeat
   * the same call on every bar, which changes them only if it comes to cover a newer order.
   */
  place(request: ExitRequest, bar: number, sequence: number, lastOrderBar: number): boolean {
    const { exits } = this;
    for (let i = 0; i < exits.length; i++) {
      const exit = exits[i] as Exit;
      if (exit.request.id !== request.id || exit.request.fromEntry !== request.fromEntry) continue;
      const differs = exit.bar < lastOrderBar || !sameTerms(exit.request, request);
      exit.request = request;
      exit.bar = bar;
      return differs;
    }
    append(exits, { request, bar, sequence, engaged: false });
    return true;
  }

  cancel(id?: string): void {
    this.exits = this.exits.filter(({ request }) => id !== undefined && request.id !== id);
    if (this.idle) this.reserve();
  }

  add(id: string, side: Side, qty: number, price: number, orderBar: number): void {
    append(this.lots, { id, side, price, size: qty, orderBar, qty, firstBracket: undefined });
  }

  /** How much is open under an id. */
  held(id: string): number {
    return this.terms.tidy(this.lots.reduce((sum, lot) => (lot.id === id ? sum + lot.qty : sum), 0));
  }

  /** Takes contracts from the oldest of the `entries`, or of all. */
  reduce(qty: number, entries?: Entries): void {
    const { lots, exits, terms } = this;
    for (let i = 0, left = qty; left > 0 && i < lots.length; i++) {
      const lot = lots[i] as Lot;
      const part = !entries || isAmong(entries, lot.id, lot.price) ? Math.min(left, lot.qty) : 0;
      lot.qty = terms.tidy(lot.qty - part);
      left = terms.tidy(left - part);
      if (lot.qty <= 0) removeAt(lots, i--);
    }
    if (lots.length === 0) for (let i = 0; i < exits.length; i++) (exits[i] as Exit).engaged = false;
  }

  /** Shares each entry out among the exits, in the order of their first calls. */
  reserve(): void {
    const { brackets, lots, exits, terms } = this;
    // Setting the length to 0 would leave V8's optimised code.
    while (brackets.length > 0) brackets.pop();
    for (let i = 0; i < lots.length; i++) {
      const lot = lots[i] as Lot;
      let free = lot.qty;
      for (let j = 0; j < exits.length; j++) {
        const exit = exits[j] as Exit;
        const { request } = exit;
        // An exit that names no entry also takes on the position's later ones.
        if (!names(exit, lot.id, lot.orderBar) && !(exit.engaged && request.fromEntry === '')) continue;
        exit.engaged = true;
        const bracket = this.bracketOf(exit, lot);
        if (bracket.spent) continue;
        const share =
          request.percent < 100 ? Math.max(terms.wholeLots((lot.size * request.percent) / 100), terms.lot) : lot.size;
        bracket.qty = Math.min(free, Number.isNaN(request.qty) ? share : terms.wholeLots(request.qty));
        if (!(bracket.qty > 0)) continue;
        free = terms.tidy(free - bracket.qty);
        if (bracket.request !== request) bracket.configure();
        append(brackets, bracket);
      }
    }
  }

  /** Says whether any trailing stop moved. */
  follow(price: number): boolean {
    let moved = false;
    const { brackets } = this;
    for (let i = 0; i < brackets.length; i++) moved = (brackets[i] as Bracket).follow(price) || moved;
    return moved;
  }

  private bracketOf(exit: Exit, lot: Lot): Bracket {
    let last: Bracket | undefined;
    for (let bracket = lot.firstBracket; bracket !== undefined; bracket = bracket.sibling) {
      if (bracket.exit === exit || (bracket.spent && bracket.exit.request.id === exit.request.id)) return bracket;
      last = bracket;
    }
    const bracket = new Bracket(exit, lot, this.terms);
    if (last) last.sibling = bracket;
    else lot.firstBracket = bracket;
    return bracket;
  }

  /** Drops the exits that have neither an open entry nor an unfilled one to wait for. */
  prune(orders: readonly Order[]): void {
    const { exits } = this;
    for (let i = exits.length - 1; i >= 0; i--) if (!this.waits(exits[i] as Exit, orders)) removeAt(exits, i);
  }

  private waits(exit: Exit, orders: readonly Order[]): boolean {
    const { lots } = this;
    for (let i = 0; i < lots.length && exit.engaged; i++) {
      const { id, orderBar } = lots[i] as Lot;
      if (exit.request.fromEntry === '' || names(exit, id, orderBar)) return true;
    }
    for (let i = 0; i < orders.length; i++) {
      const { command, id, bar } = orders[i] as Order;
      if (command !== 'close' && names(exit, id, bar)) return true;
    }
    return false;
  }
}
