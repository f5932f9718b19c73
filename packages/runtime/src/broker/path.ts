import type { Book } from './book.ts';
import type { Bracket } from './exits.ts';
import { freeMargin, marginSlope } from './margin.ts';
import { Order } from './orders.ts';

/** Moves the market through a bar, and has the book carry out what falls due on the way. */
export class Path {
  price = Number.NaN;
  /** Runs the script again, if the strategy asks for that after a fill or at every point. */
  afterFill: (() => void) | undefined;
  atPoint: (() => void) | undefined;
  /** A bar that stays between these is passed over. */
  ceiling = -Infinity;
  floor = -Infinity;

  constructor(private readonly book: Book) {}

  /** Whether the market can move about between two prices with nothing falling due. */
  isQuiet(high: number, low: number): boolean {
    if (this.book.changed) this.survey();
    return high < this.ceiling && low > this.floor;
  }

  /** Goes from the open to the nearer extreme, then to the other, then to the close. */
  walk(open: number, high: number, low: number, close: number): void {
    const { book } = this;
    const fills = book.fills;
    this.jump(open);
    // What the script orders on hearing of a fill at the open still gets the open.
    if (this.afterFill && book.fills > fills) this.jump(open);
    if (this.isQuiet(high, low)) {
      book.ledger.observe(high, low);
      this.price = close;
      return;
    }
    const highFirst = high - open < open - low;
    this.glide(highFirst ? high : low);
    this.touch();
    this.glide(highFirst ? low : high);
    this.touch();
    this.glide(close);
  }

  /** Finds the prices between which nothing can happen. */
  survey(): void {
    const { book } = this;
    if (book.stale) book.refresh(this.price);
    const { orders, exits, risk, ledger, terms } = book;
    let ceiling = risk.active || terms.floats || this.afterFill || this.atPoint ? -Infinity : Infinity;
    let floor = -Infinity;
    for (let i = 0; i < orders.length; i++) {
      const order = orders[i] as Order;
      if (order.isMarket) ceiling = -Infinity;
      if (order.rise < ceiling) ceiling = order.rise;
      if (order.fall > floor) floor = order.fall;
    }
    const { brackets } = exits;
    for (let i = 0; i < brackets.length; i++) {
      const { rise, fall, lot, wakes } = brackets[i] as Bracket;
      if (rise < ceiling) ceiling = rise;
      if (fall > floor) floor = fall;
      if (lot.side > 0 && wakes < ceiling) ceiling = wakes;
      if (lot.side < 0 && wakes > floor) floor = wakes;
    }
    // The free margin is linear in the price, so it runs out on one side of a single price.
    if (ledger.position !== 0 && terms.marginRatio(ledger.position) !== 0) {
      const free = freeMargin(ledger, terms, 0);
      const slope = marginSlope(ledger, terms);
      if (slope > 1e-9) floor = Math.max(floor, -free / slope + terms.tick);
      else if (slope < -1e-9) ceiling = Math.min(ceiling, -free / slope - terms.tick);
      else if (free < 0) ceiling = -Infinity;
    }
    this.ceiling = ceiling;
    this.floor = floor;
    book.changed = false;
  }

  /** The market reaches a price with none between. Market orders fill there, and so do those that it has passed. */
  jump(price: number): void {
    const { book } = this;
    const fills = book.fills;
    if (book.stale) book.refresh(this.price);
    const quiet = !book.changed && this.isQuiet(price, price);
    this.price = price;
    book.ledger.observe(price, price);
    if (quiet) return;
    this.fillNow();
    this.review();
    if (book.fills > fills) this.afterFill?.();
    else this.atPoint?.();
  }

  /** A turning point of the bar, where orders that the script placed since the last one can fill. */
  private touch(): void {
    if (this.afterFill || this.atPoint) this.jump(this.price);
  }

  /** Fills the market orders, and then whatever else is due at the present price. */
  fillNow(): void {
    const { orders } = this.book;
    for (let i = 0; i < orders.length; i++) {
      const order = orders[i] as Order;
      if (!order.isMarket) continue;
      this.book.execute(order, this.price, false);
      // A fill can cancel any other order.
      i = -1;
    }
    this.settle();
  }

  /** Carries out all that is due at the present price. */
  private settle(): void {
    for (let due = this.next(this.price); due; due = this.next(this.price)) this.execute(due, false);
    this.follow();
  }

  private follow(): void {
    const { book, price } = this;
    if (book.exits.follow(price)) book.changed = true;
  }

  /** The market moves to a price through all those between. */
  glide(to: number): void {
    const { book } = this;
    const rising = to > this.price;
    if (!book.changed && (rising ? this.isQuiet(to, this.price) : this.isQuiet(this.price, to))) {
      book.ledger.observe(to, to);
      this.price = to;
      return;
    }
    while (this.price !== to) {
      const due = this.next(to);
      this.price = !due ? to : rising ? due.rise : due.fall;
      book.ledger.observe(this.price, this.price);
      if (!due) break;
      const fills = book.fills;
      this.execute(due, true);
      this.settle();
      if (book.fills > fills) this.afterFill?.();
    }
    this.follow();
    this.review();
  }

  private review(): void {
    const { book, price } = this;
    if (book.ledger.position !== 0) book.callMargin(price);
    if (book.risk.active) book.enforce(book.risk.atPrice(price), price);
  }

  /**
   * What falls due first on the way to a price, or at the present one. An order that the script places in mid-move
   * with its price already passed waits for the end of that move.
   */
  private next(to: number): Order | Bracket | undefined {
    const { book, price } = this;
    if (book.stale) book.refresh(price);
    const { orders } = book;
    const { brackets } = book.exits;
    let first: Order | Bracket | undefined;
    let nearest = Infinity;
    for (let i = 0; i < orders.length + brackets.length; i++) {
      const waiting = (i < orders.length ? orders[i] : brackets[i - orders.length]) as Order | Bracket;
      const { rise, fall } = waiting;
      let distance = Infinity;
      // Of those that a gap has passed, the ones that waited for a rise go first.
      if (to === price) distance = rise <= to ? 0 : fall >= to ? 1 : distance;
      else if (rise > price && rise <= to) distance = rise - price;
      else if (fall < price && fall >= to) distance = price - fall;
      if (distance < nearest || (distance === nearest && first && waiting.sequence < first.sequence)) {
        first = waiting;
        nearest = distance;
      }
    }
    return first;
  }

  private execute(due: Order | Bracket, crossed: boolean): void {
    if (due instanceof Order) this.book.execute(due, this.price, crossed);
    else this.book.executeBracket(due, this.price, crossed);
  }
}
