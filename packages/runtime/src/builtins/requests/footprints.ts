import { constant } from '../../ir/emitter.ts';
import { TOLERANCE } from '../../ir/operators.ts';
import { CONTEXT } from '../../ir/program.ts';
import { Alignment } from '../../market/alignment.ts';
import type { Feed } from '../../market/feed.ts';
import { parseTicker, sameTicker } from '../../market/ticker.ts';
import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import { Feeds } from '../../run/feeds.ts';
import { arrayOf, checkElementCount } from '../collections/array.ts';
import { argumentsOf, type Family, type Implementation, reads } from '../define.ts';
import { round, ticksPerUnit } from '../rounding.ts';

/** Its properties, and those of its subclasses, are named after the functions that read them. */
class Volumes {
  buy_volume = 0;
  sell_volume = 0;

  get total_volume(): number {
    return this.buy_volume + this.sell_volume;
  }

  get delta(): number {
    return this.buy_volume - this.sell_volume;
  }
}

class VolumeRow extends Volumes {
  has_buy_imbalance = false;
  has_sell_imbalance = false;

  constructor(
    readonly down_price: number,
    readonly up_price: number,
  ) {
    super();
  }
}

class Footprint extends Volumes {
  readonly poc: VolumeRow | undefined;
  readonly val: VolumeRow | undefined;
  readonly vah: VolumeRow | undefined;

  constructor(
    /** Lowest first. */
    readonly rows: readonly VolumeRow[],
    areaPercent: number,
    imbalancePercent: number,
  ) {
    super();
    const outweighs = (volume: number, other = Infinity) => volume > 0 && volume * 100 >= other * imbalancePercent;
    const total = (index: number) => rows[index]?.total_volume ?? -1;
    let busiest = 0;
    for (const [i, row] of rows.entries()) {
      this.buy_volume += row.buy_volume;
      this.sell_volume += row.sell_volume;
      row.has_buy_imbalance = outweighs(row.buy_volume, rows[i - 1]?.sell_volume);
      row.has_sell_imbalance = outweighs(row.sell_volume, rows[i + 1]?.buy_volume);
      if (total(i) > total(busiest)) busiest = i;
    }
    // The value area grows from the busiest row, by whichever neighbour is busier.
    let [low, high, held] = [busiest, busiest, total(busiest)];
    while (held * 100 < this.total_volume * areaPercent && high - low < rows.length - 1)
      held += total(total(high + 1) >= total(low - 1) ? ++high : --low);
    [this.poc, this.val, this.vah] = [rows[busiest], rows[low], rows[high]];
  }
}

/** The finest bars of the context's symbol that the caller supplied, if they are finer than its own. */
function intrabarFeed({ environment, symbol, timeframe }: Context): Feed | undefined {
  const tickerid = Feeds.sourceOf(symbol.tickerid);
  const [finest] = environment.feeds.supplied
    .filter((feed) => sameTicker(parseTicker(feed.symbol.tickerid), parseTicker(tickerid)))
    .filter((feed) => feed.timeframe.seconds < timeframe.seconds)
    .sort((a, b) => a.timeframe.seconds - b.timeframe.seconds);
  if (!finest && timeframe.seconds > 1)
    environment.lack({ tickerid, timeframe: !timeframe.intraday ? '60' : timeframe.seconds > 60 ? '1' : '1S' });
  return finest;
}

/** One written `request.footprint`. */
class FootprintRequest {
  private readonly source: { readonly feed: Feed; readonly alignment: Alignment } | undefined;
  /** For each closed intrabar so far, whether it counts as buying. */
  private readonly buying: boolean[] = [];

  constructor(private readonly context: Context) {
    const feed = intrabarFeed(context);
    this.source = feed && { feed, alignment: new Alignment(context.feed, feed, false, false) };
  }

  /** Each intrabar spreads its volume evenly over the ticks from its low to its high. */
  current(ticksPerRow: number, areaPercent: number, imbalancePercent: number): Footprint | null {
    if (!(ticksPerRow >= 1)) throw new PineError('The ticks_per_row of request.footprint() must be at least 1.');
    if (!this.source) return null;
    const { bar, symbol, meter } = this.context;
    const { feed, alignment } = this.source;
    const [size, perUnit] = [Math.trunc(ticksPerRow), ticksPerUnit(symbol.mintick)];
    const tickOf = (field: 'low' | 'high', i: number) => round((feed.bars.columns[field][i] as number) * perUnit);
    const trades: { low: number; high: number; volume: number; buys: boolean }[] = [];
    for (let i = alignment.countBefore(bar, 'open'), end = alignment.countBefore(bar, 'close'); i < end; i++) {
      const [low, high, volume] = [tickOf('low', i), tickOf('high', i), feed.bars.columns.volume[i] as number];
      if (low <= high && volume >= 0) trades.push({ low, high, volume, buys: this.buys(feed, i) });
    }
    if (trades.length === 0) return null;
    const first = Math.floor(trades.reduce((least, { low }) => Math.min(least, low), Infinity) / size);
    const length = Math.floor(trades.reduce((most, { high }) => Math.max(most, high), -Infinity) / size) - first + 1;
    checkElementCount(length);
    meter.spend(length);
    const edge = (row: number) => ((first + row) * size) / perUnit;
    const rows = Array.from({ length }, (_, i) => new VolumeRow(edge(i), edge(i + 1)));
    for (const { low, high, volume, buys } of trades) {
      for (let index = Math.floor(low / size); index * size <= high; index++) {
        const ticks = Math.min(high + 1, (index + 1) * size) - Math.max(low, index * size);
        (rows[index - first] as VolumeRow)[buys ? 'buy_volume' : 'sell_volume'] += (volume * ticks) / (high + 1 - low);
        meter.spend(1);
      }
    }
    return new Footprint(rows, areaPercent, imbalancePercent);
  }

  /** An intrabar that rises is buying. A flat one goes by the close before it, or else counts as that bar did. */
  private buys({ bars }: Feed, index: number): boolean {
    const { open, close } = bars.columns;
    const judge = (i: number) => {
      const move = (close[i] as number) - (open[i] as number) || (close[i] as number) - (close[i - 1] as number);
      return move ? move > 0 : (this.buying[i - 1] ?? true);
    };
    while (this.buying.length < index) this.buying.push(judge(this.buying.length));
    return judge(index);
  }
}

const newRequest = (context: Context) => new FootprintRequest(context);

const rowAt = ({ rows }: Footprint, price: number) =>
  rows.find((row) => price + TOLERANCE >= row.down_price && price + TOLERANCE < row.up_price) ?? null;

/** It stops the script if its `id` is na. */
const guarded =
  (implementation: Implementation): Implementation =>
  (call, b) => {
    b.ensure(b.present(call.get('id')), `Cannot call ${call.name}() on an id that is na.`);
    return implementation(call, b);
  };

const properties = (type: string, names: string) =>
  Object.fromEntries(
    `buy_volume sell_volume total_volume delta ${names}`
      .split(' ')
      .map((name) => [`${type}.${name}`, guarded((call, b) => b.property(call.form, call.get('id'), name))]),
  );

export const footprints: Family = {
  functions: {
    'request.footprint': (call, b) => {
      const request = b.once('scalar', () => b.invoke('scalar', newRequest, [CONTEXT], { site: b.site }));
      const settings = argumentsOf(call, 'ticks_per_row va_percent imbalance_percent');
      return b.method('object', 'current', [request, ...settings], { site: b.site });
    },
    ...properties('footprint', 'poc vah val'),
    ...properties('volume_row', 'down_price up_price has_buy_imbalance has_sell_imbalance'),
    'footprint.get_row_by_price': guarded(reads('id price', rowAt)),
    'footprint.rows': guarded(reads('$ id', (context: Context, { rows }: Footprint) => arrayOf(context, false, rows))),
  },
  // Only a trade has a side, and bars carry no trades.
  variables: { aggressor_side: () => constant('') },
};
