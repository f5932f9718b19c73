import { Alignment } from '../market/alignment.ts';
import type { BarColumns } from '../market/bars.ts';
import type { Feed } from '../market/feed.ts';
import { timeframeOf } from '../market/timeframe.ts';
import type { Context } from '../run/context.ts';
import type { Driver } from '../run/session.ts';
import { Book } from './book.ts';
import type { Ledger } from './ledger.ts';
import { Path } from './path.ts';
import { readProperties, type StrategyProperties } from './settings.ts';
import { Terms } from './terms.ts';

/** TradingView's intrabars for each timeframe, both in seconds: each row holds from its timeframe on. */
const INTRABARS = [
  [604_800, 86_400],
  [259_200, 14_400],
  [86_400, 3600],
  [14_400, 1800],
  [3600, 600],
  [1800, 300],
  [900, 120],
  [600, 60],
  [300, 30],
  [60, 10],
  [30, 5],
  [0, 1],
] as const;

/** The finer bars for the magnifier: TradingView's timeframe if it can be built, else the finest that was supplied. */
function intrabarsFor({ environment, symbol, timeframe }: Context): Feed | undefined {
  const [, seconds = 1] = INTRABARS.find(([from]) => timeframe.seconds >= from) ?? [];
  const wanted =
    seconds === 86_400 ? timeframeOf('D', 1) : seconds < 60 ? timeframeOf('S', seconds) : timeframeOf('', seconds / 60);
  const { feeds } = environment;
  const finest = feeds.offered(symbol.tickerid).sort((a, b) => a.timeframe.seconds - b.timeframe.seconds)[0];
  return (
    feeds.find(symbol.tickerid, wanted) ?? (finest && finest.timeframe.seconds < timeframe.seconds ? finest : undefined)
  );
}

/** The simulated broker of a strategy. It trades through each bar before the script runs on that bar's close. */
export class Broker implements Driver {
  readonly properties: StrategyProperties;
  readonly terms: Terms;
  readonly book: Book;
  readonly ledger: Ledger;
  readonly reruns: boolean;
  readonly runsOnTicks: boolean;
  /** The equity at the close of each bar. */
  equity: Float64Array;
  /** Whether the script asks for the bar magnifier but the run has no finer bars. */
  readonly lacksIntrabars: boolean;
  readonly path: Path;
  private readonly magnifier: { readonly feed: Feed; readonly alignment: Alignment } | undefined;
  /** The bar that the market has been moved through, and for a live one how far. */
  private traded = -1;
  private revision = 0;
  private high = Number.NaN;
  private low = Number.NaN;

  constructor(private readonly context: Context) {
    const { environment, feed, meter, bars } = context;
    const properties = readProperties(environment.declaration.properties, environment.options.strategy);
    this.properties = properties;
    this.terms = new Terms(context, properties);
    this.book = new Book(context, this.terms);
    this.ledger = this.book.ledger;
    this.path = new Path(this.book);
    this.reruns = properties.calc_on_order_fills || properties.calc_on_every_history_tick;
    this.runsOnTicks = properties.calc_on_every_tick;
    this.equity = meter.allocate(bars.count);
    const finer = properties.use_bar_magnifier ? intrabarsFor(context) : undefined;
    this.magnifier = finer && { feed: finer, alignment: new Alignment(feed, finer, false, false) };
    this.lacksIntrabars = properties.use_bar_magnifier && !finer;
    context.driver = this;
  }

  /** The price that the script's orders and figures go by. */
  price(): number {
    const { bar, bars } = this.context;
    return this.traded === bar ? this.path.price : (bars.columns.close[bar] as number);
  }

  /** Accounts for the quiet bars up to the current one, which the script's code passes over without a call. */
  catchUp(): this {
    if (this.traded < this.context.bar) this.passOver(this.context.bar + 1);
    return this;
  }

  private passOver(to: number): void {
    const { bars, meter } = this.context;
    if (to > this.equity.length) this.equity = meter.grow(this.equity, to * 2);
    this.ledger.passOver(bars.columns, this.traded + 1, to, this.equity);
    this.traded = to - 1;
    this.path.price = bars.columns.close[to - 1] as number;
  }

  trade(rerun: () => void): void {
    const { path, properties, context } = this;
    path.afterFill = properties.calc_on_order_fills ? rerun : undefined;
    path.atPoint = properties.calc_on_every_history_tick && !context.realtime ? rerun : undefined;
    if (this.traded !== context.bar) this.openBar();
    else if (this.revision !== context.bars.revision) this.continueBar();
    this.revision = context.bars.revision;
    this.high = context.bars.columns.high[context.bar] as number;
    this.low = context.bars.columns.low[context.bar] as number;
    this.record();
  }

  /** Moves the market through the current bar, unless that is done. */
  openBar(): void {
    const { bar } = this.context;
    if (this.traded === bar) return;
    if (this.traded < bar - 1) this.passOver(bar);
    this.traded = bar;
    this.tradeBar();
    this.record();
  }

  private tradeBar(): void {
    const { bar, bars } = this.context;
    const { book, path } = this;
    if (this.terms.floats) {
      this.ledger.review();
      this.terms.updateRate();
    }
    if (book.risk.active) book.enforce(book.risk.startBar(path.price), bars.columns.open[bar] as number);
    if (!this.magnifier || !this.walkIntrabars(this.magnifier.feed, this.magnifier.alignment))
      this.walk(bars.columns, bar);
    if (this.magnifier) book.changed = true;
  }

  /** Call it after a change to the book. Only what the script has just ordered can fill at the close. */
  closeBar(): void {
    const { path } = this;
    if (this.properties.process_orders_on_close) this.catchUp().path.fillNow();
    if (this.traded === this.context.bar) this.record();
    path.price = this.price();
    if (this.magnifier) path.ceiling = -Infinity;
    else path.survey();
  }

  private record(): void {
    const { bar } = this.context;
    if (bar >= this.equity.length) this.equity = this.context.meter.grow(this.equity, bar * 2);
    this.equity[bar] = this.ledger.equity(this.path.price);
  }

  private walk({ open, high, low, close }: BarColumns, bar: number): void {
    this.path.walk(open[bar] as number, high[bar] as number, low[bar] as number, close[bar] as number);
  }

  /** Says whether the finer bars cover this one. */
  private walkIntrabars(feed: Feed, alignment: Alignment): boolean {
    const { bar, bars, realtime } = this.context;
    feed.sync();
    const [from, to] = [alignment.countBefore(bar, 'open'), alignment.countBefore(bar, 'close')];
    if (realtime || from === to) return false;
    for (let row = from; row < to; row++) this.walk(feed.bars.columns, row);
    this.path.glide(bars.columns.close[bar] as number);
    return true;
  }

  /** A later tick of a live bar. The market has been to any new extreme on its way to the new price. */
  private continueBar(): void {
    const { path } = this;
    const { bar, bars } = this.context;
    const [high, low, close] = [bars.columns.high[bar], bars.columns.low[bar], bars.columns.close[bar]] as [
      number,
      number,
      number,
    ];
    const extremes = [high > this.high ? high : close, low < this.low ? low : close].filter((price) => price !== close);
    for (const price of extremes.sort((a, b) => Math.abs(a - path.price) - Math.abs(b - path.price))) path.jump(price);
    path.jump(close);
  }
}
