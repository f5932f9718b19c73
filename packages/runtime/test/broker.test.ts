import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Runtime } from '../src/index.ts';
import { HOUR, rampBars, START, walkBars } from './bars.ts';
import { expectClose, runBoth } from './run.ts';

/** Bars from `[open, high, low, close]`, or from one price for a bar that does not move. */
const barsOf = (rows, step = HOUR) =>
  rows.map((row, i) => {
    const [open, high, low, close] = typeof row === 'number' ? [row, row, row, row] : row;
    return { time: START + i * step, open, high, low, close, volume: 1 };
  });

/** A strategy that runs `steps[i]` on bar i. A risk rule among them moves to the top level. */
function strategy(steps, settings = '', version = 5) {
  const body = steps
    .map((step, bar) => (step ? `if bar_index == ${bar}\n${step.replace(/^/gm, '    ')}\n` : ''))
    .join('');
  const rule = /^ +(strategy\.risk.*\n)/m;
  return `//@version=${version}\nstrategy("Test"${settings && `, ${settings}`})\n${rule.exec(body)?.[1] ?? ''}${body.replace(rule, '')}`;
}

function backtest(source, rows, options = {}) {
  const result = runBoth(source, barsOf(rows), {
    timeframe: '60',
    symbol: { mintick: 0.01, mincontract: 1 },
    ...options,
  });
  expect(result.error).toBeUndefined();
  return result;
}

/** Each trade as `qty bar@price bar@price`, with a short's quantity negative. */
const tradesOf = (...given) =>
  backtest(...given).trades.map(
    (t) => `${t.direction === 'long' ? t.qty : -t.qty} ${t.entryBar}@${t.entryPrice} ${t.exitBar}@${t.exitPrice}`,
  );

const LONG = 'strategy.entry("a", strategy.long)';
const CLOSE = 'strategy.close_all()';
const long = (rest) => `strategy.entry("a", strategy.long, ${rest})`;
const exit = (rest) => `strategy.exit("x", "a", ${rest})`;

test.each([
  ['a market order fills at the next open', [LONG, CLOSE], '', [10, [11, 12, 11, 12], 13], ['1 1@11 2@13']],
  ['or at this close', [LONG, CLOSE], 'process_orders_on_close = true', [10, [11, 12, 11, 12]], ['1 0@10 1@12']],
  [
    'a close can be immediate',
    [LONG, 'strategy.close("a", immediately = true)'],
    '',
    [10, [11, 12, 11, 12]],
    ['1 1@11 1@12'],
  ],
  [
    'an entry reverses',
    [long('15'), 'strategy.entry("b", strategy.short, 5)', CLOSE],
    '',
    [1, 2, 3, 4],
    ['15 1@2 2@3', '-5 2@3 3@4'],
  ],
  [
    'a plain order nets',
    [long('15'), 'strategy.order("b", strategy.short, 5)', CLOSE],
    '',
    [1, 2, 3, 4],
    ['5 1@2 2@3', '10 1@2 3@4'],
  ],
  ['pyramiding caps entries', [LONG, LONG, LONG, CLOSE], 'pyramiding = 2', [1, 2, 3, 4, 5], ['1 1@2 4@5', '1 2@3 4@5']],
  [
    'slippage spares limits',
    [`${LONG}\n${exit('limit = 12')}`],
    'slippage = 5',
    [10, [10, 13, 10, 13]],
    ['1 1@10.05 1@12'],
  ],
  [
    'a level snaps away from the market',
    [`${long('stop = 10.501')}\n${exit('stop = 9.999')}`],
    '',
    [10, [10, 11, 10, 11], [11, 11, 9, 9]],
    ['1 1@10.51 2@9.99'],
  ],
  ['a gap fills at the open', [LONG, exit('stop = 9')], '', [10, 10, 7], ['1 1@10 2@7']],
  [
    'the nearer extreme comes first',
    [LONG, exit('limit = 11, stop = 9')],
    '',
    [10, 10, [10, 13, 8, 10]],
    ['1 1@10 2@9'],
  ],
  [
    'a stop-limit waits for its stop',
    [long('stop = 12, limit = 9'), '', '', CLOSE],
    '',
    [10, [10, 10, 8, 10], [10, 12, 10, 11], [11, 11, 8, 8], 8],
    ['1 3@9 4@8'],
  ],
  [
    'a limit can need the price to pass it',
    [long('limit = 9'), '', CLOSE],
    'backtest_fill_limits_assumption = 3',
    [10, [10, 10, 8.98, 10], [10, 10, 8.97, 10], 10],
    ['1 2@9 3@10'],
  ],
  [
    'a trailing stop follows the best price',
    [LONG, exit('trail_points = 100, trail_offset = 50')],
    '',
    [10, 10, [10, 10.9, 10, 10], [10, 12, 10, 11]],
    ['1 1@10 3@11.5'],
  ],
  [
    'exits reserve in call order',
    [long('20'), 'strategy.exit("up", "a", 19, limit = 15)\nstrategy.exit("down", "a", 20, stop = 9)'],
    '',
    [10, 10, 8],
    ['1 1@10 2@8'],
  ],
  [
    'a partial exit works once',
    [long('4'), ...Array(3).fill(exit('qty_percent = 50, limit = 11'))],
    '',
    [10, 10, 12, 13, 14],
    ['2 1@10 2@12'],
  ],
  [
    'an exit does not outlive its entry',
    [`${LONG}\n${exit('stop = 5')}`, CLOSE, LONG],
    '',
    [10, 10, 10, 10, 4],
    ['1 1@10 2@10'],
  ],
  [
    'an exit for all covers later entries',
    [LONG, 'strategy.exit("x", loss = 100)', LONG],
    'pyramiding = 2',
    [10, 10, 10, 12, [12, 12, 8, 8]],
    ['1 1@10 4@11', '1 3@12 4@9'],
  ],
  [
    'the oldest trade closes first',
    [long('5'), 'strategy.entry("b", strategy.long, 10)', 'strategy.close("b")'],
    'pyramiding = 2',
    [1, 2, 3, 4],
    ['5 1@2 3@4', '5 2@3 3@4'],
  ],
  [
    'unless the rule is ANY',
    [long('5'), 'strategy.entry("b", strategy.long, 10)', 'strategy.close("b")'],
    'pyramiding = 2, close_entries_rule = "ANY"',
    [1, 2, 3, 4],
    ['10 2@3 3@4'],
  ],
  ['a cancelled order is gone', [long('limit = 9'), 'strategy.cancel("a")', CLOSE], '', [10, 10, 8, 8], []],
  [
    'one of a group cancels the others',
    [
      `${long('stop = 11, oca_name = "g", oca_type = strategy.oca.cancel')}\nstrategy.entry("b", strategy.short, stop = 9, oca_name = "g", oca_type = strategy.oca.cancel)`,
      CLOSE,
    ],
    '',
    [10, [10, 11, 8, 8], 8],
    ['1 1@11 2@8'],
  ],
  [
    'a share of equity leaves room for commission',
    [LONG, CLOSE],
    'initial_capital = 1010, default_qty_type = strategy.percent_of_equity, default_qty_value = 100, commission_value = 1',
    [10, 10, 10],
    ['100 1@10 2@10'],
  ],
  [
    'a forbidden direction only closes',
    [`strategy.risk.allow_entry_in(strategy.direction.long)\n${LONG}`, 'strategy.entry("b", strategy.short)', CLOSE],
    '',
    [1, 2, 3, 4],
    ['1 1@2 2@3'],
  ],
  ['the position has a cap', [`strategy.risk.max_position_size(3)\n${long('5')}`, CLOSE], '', [1, 2, 3], ['3 1@2 2@3']],
  [
    'a drawdown stops all trading',
    [`strategy.risk.max_drawdown(2, strategy.cash)\n${LONG}`, '', LONG, CLOSE],
    '',
    [10, 10, 7, 7, 7],
    ['1 1@10 2@7'],
  ],
])('%s', (_, steps, settings, rows, want) => expect(tradesOf(strategy(steps, settings), rows)).toEqual(want));

test('of a price and a distance, v5 takes the price and v6 the nearer', () => {
  const steps = [long('1'), exit('limit = 12, profit = 100')];
  expect([5, 6].map((version) => tradesOf(strategy(steps, '', version), [10, 10, [10, 13, 10, 13]]))).toEqual([
    ['1 1@10 2@12'],
    ['1 1@10 2@11'],
  ]);
});

test('v4 has bool directions and `when`', () => {
  const source =
    '//@version=4\nstrategy("v4")\nstrategy.entry("a", false, when = bar_index == 0)\nstrategy.close("a", bar_index == 1)';
  expect(tradesOf(source, [1, 2, 3])).toEqual(['-1 1@2 2@3']);
});

test("a margin call sells what TradingView's manual works out", () => {
  const source = strategy([long('682438')], 'initial_capital = 1000000, margin_long = 25');
  expect(tradesOf(source, [4.43, 4.43, [4.2, 4.2, 3.9, 4]])).toEqual(['111052 1@4.43 2@3.9']);
});

test('a refused order explains itself', () => {
  const { trades, backtest: report } = backtest(strategy([LONG, LONG], '', 6), [100, 101, 102]);
  expect(trades).toEqual([]);
  expect(report.refused).toMatchObject([
    {
      id: 'a',
      cause: 'margin',
      bar: 1,
      count: 2,
      reason: 'It needs a margin of 101000.00, but the equity is 100000.00.',
    },
  ]);
});

test('a day of losses ends with the day', () => {
  const source = strategy([`strategy.risk.max_intraday_loss(2, strategy.cash)\n${LONG}`, '', LONG, '', LONG, CLOSE]);
  const { trades } = runBoth(source, barsOf([10, 10, 7, 7, 7, 8, 9], 6 * HOUR));
  expect(trades.map((trade) => [trade.entryBar, trade.exitBar])).toEqual([
    [1, 2],
    [5, 6],
  ]);
});

test('after a fill the script runs again, and its state is rolled back', () => {
  const source = `${strategy([LONG], 'calc_on_order_fills = true')}var runs = 0\nvarip all = 0\nruns += 1, all += 1\nplot(runs), plot(all)
if strategy.position_size > 0\n    ${exit('limit = strategy.position_avg_price + 1')}`;
  const { trades, series } = backtest(source, [10, [10, 12, 10, 10]]);
  expect([trades[0].exitBar, trades[0].exitPrice, series.plot_0[1], series.plot_1[1]]).toEqual([1, 11, 2, 4]);
});

test('the magnifier follows finer bars, and the result says when there are none', () => {
  const source = strategy([`${LONG}\n${exit('limit = 13, stop = 9')}`], 'use_bar_magnifier = true');
  const rows = [10, [10, 13, 9, 9]];
  const fine = barsOf([10, 10, [10, 13, 10, 12], [12, 12, 9, 9]], HOUR / 2);
  expect(tradesOf(source, rows, { symbol: { tickerid: 'A' }, feeds: [{ tickerid: 'A', bars: fine }] })).toEqual([
    '1 1@10 1@13',
  ]);
  expect(backtest(source, rows)).toMatchObject({ trades: [{ exitPrice: 9 }], backtest: { lacksIntrabars: true } });
});

test('an account in another currency needs the rate', () => {
  const source = strategy([LONG, CLOSE], 'currency = currency.EUR');
  const symbol = { currency: 'USD' };
  expect(runBoth(source, barsOf([1, 2, 4]), { symbol }).missing).toEqual({ series: ['currency_rate:USD:EUR'] });
  expect(
    backtest(source, [1, 2, 4], { symbol, series: { 'currency_rate:USD:EUR': [{ time: 0, value: 0.5 }] } }).trades[0]
      .profit,
  ).toBe(1);
});

test('the caller can override properties, and is told of a wrong one', () => {
  expect(tradesOf(strategy([LONG, CLOSE]), [1, 2, 3], { strategy: { default_qty_value: 7 } })).toEqual(['7 1@2 2@3']);
  expect(runBoth(strategy([]), rampBars(1), { strategy: { slipage: 1 } }).error).toContain('Did you mean "slippage"?');
});

test('fills fire alerts with their placeholders', () => {
  const steps = [
    long('2, alert_message = "in"'),
    'strategy.entry("b", strategy.short, 1)',
    'strategy.close_all(disable_alert = true)',
  ];
  const messages = (annotation) =>
    backtest(annotation + strategy(steps), [1, 2, [3, 4, 3, 4], 5]).alerts.map(({ message }) => message);
  expect(messages('')).toEqual(['in']);
  const template = [
    'order.action',
    'order.contracts',
    'order.price',
    'prev_market_position',
    'position_size',
    'order.alert_message',
  ];
  expect(messages(`//@strategy_alert_message ${template.map((name) => `{{strategy.${name}}}`)},{{close}}\n`)).toEqual([
    'buy,2,2,flat,2,in,2',
    'sell,3,3,long,-1,,4',
  ]);
});

describe('the report', () => {
  // A long of 10 from 10 to 14 that saw 9 and 15, a short of 10 from 14 to 16 that saw 17, and a long left open.
  const source = `${strategy([long('10'), 'strategy.entry("b", strategy.short, 10, comment = "flip")', long('10')], 'initial_capital = 1000, commission_type = strategy.commission.cash_per_contract, commission_value = 0.1')}
plot(strategy.netprofit), plot(strategy.openprofit), plot(strategy.closedtrades.profit(1)), plot(strategy.opentrades.size(0))`;
  const run = () => backtest(source, [10, [10, 15, 9, 14], [14, 17, 14, 16], [16, 18, 16, 18]]);

  test('has the trades', () =>
    expect(run().trades).toMatchObject([
      { entryId: 'a', exitId: 'b', exitComment: 'flip', profit: 38, commission: 2, runup: 49, drawdown: 11 },
      { direction: 'short', profit: -22, runup: 0, drawdown: 31 },
    ]));

  test('has the summary and the equity', () => {
    const { summary, equity, openTrades } = run().backtest;
    expect(summary).toMatchObject({
      all: {
        netProfit: 16,
        grossProfit: 38,
        grossLoss: 22,
        profitFactor: 38 / 22,
        winRate: 50,
        commission: 4,
        trades: 2,
      },
      long: { netProfit: 38, trades: 1 },
      short: { netProfit: -22, largestLoss: 22 },
      openProfit: 19,
      maxDrawdown: 31,
      buyAndHold: 800,
    });
    expect([[...equity], openTrades.length]).toEqual([[1000, 1039, 1017, 1035], 1]);
  });

  test("agrees with the script's variables", () =>
    expect(Object.values(run().series).map((plot) => plot[3])).toEqual([15, 20, -22, 10]));

  test('has ratios from monthly returns', () => {
    const bars = barsOf([100, [100, 110, 100, 110], [110, 110, 99, 99], [99, 118.8, 99, 118.8]]).map((bar, i) => ({
      ...bar,
      time: Date.UTC(2024, i),
    }));
    const { sharpe, sortino } = runBoth(strategy([LONG], 'initial_capital = 100, risk_free_rate = 12'), bars).backtest
      .summary;
    const mean = (0.1 - 0.1 + 0.2) / 3;
    const deviation = Math.sqrt((0.01 + 0.01 + 0.04) / 3 - mean ** 2);
    expectClose([sharpe, sortino], [(mean - 0.01) / deviation, (mean - 0.01) / Math.sqrt(0.11 ** 2 / 3)]);
  });
});

describe('live', () => {
  const bars = barsOf([10, [10, 12, 10, 11]]);
  const start = (settings) =>
    Runtime.prepare(`${strategy([LONG, CLOSE], settings)}plot(strategy.position_size, "r")`).start(bars.slice(0, 1));

  test('orders fill on ticks, though the script waits for the close', () => {
    const live = start('');
    expect(live.tick({ ...bars[1], high: 10, close: 10 }).values.r).toBeNaN();
    expect(live.result().backtest.openTrades).toHaveLength(1);
    expect(live.close(bars[1]).values.r).toBe(1);
  });

  test('with calc_on_every_tick an order fills at the next tick', () => {
    const live = start('calc_on_every_tick = true');
    live.tick({ ...bars[1], high: 10, close: 10 });
    live.tick({ ...bars[1], close: 12 });
    expect(live.result().trades).toMatchObject([{ entryPrice: 10, exitPrice: 12 }]);
  });
});

test('random order streams keep the books straight', () => {
  const id = fc.constantFrom('"a"', '"b"', '"c"');
  const level = fc.option(
    fc.integer({ min: -40, max: 40 }).map((ticks) => `close + ${ticks / 100}`),
    { nil: 'na', freq: 2 },
  );
  const qty = fc.constantFrom('na', '1', '2.5', '40');
  const command = fc.oneof(
    fc
      .tuple(
        fc.constantFrom('entry', 'order'),
        id,
        fc.constantFrom('long', 'short'),
        qty,
        level,
        level,
        fc.constantFrom('none', 'cancel', 'reduce'),
      )
      .map(
        ([name, key, side, ...rest]) =>
          `strategy.${name}(${key}, strategy.${side}, ${rest.slice(0, 3)}, "g", strategy.oca.${rest[3]})`,
      ),
    fc
      .tuple(id, fc.oneof(id, fc.constant('""')), qty, level, level, level)
      .map(
        ([key, from, size, limit, stop, trail]) =>
          `strategy.exit(${key}, ${from}, ${size}, limit = ${limit}, stop = ${stop}, trail_price = ${trail}, trail_offset = 9)`,
      ),
    fc
      .tuple(id, qty, fc.boolean())
      .map(([key, size, now]) => `strategy.close(${key}, qty = ${size}, immediately = ${now})`),
    fc
      .tuple(id, fc.oneof(id, fc.constant('""')), fc.nat(200), fc.nat(200))
      .map(
        ([key, from, profit, loss]) =>
          `strategy.exit(${key}, ${from}, qty_percent = 100, profit = ${profit}, loss = ${loss}, trail_points = 40, trail_offset = 20)`,
      ),
    id.map((key) => `strategy.cancel(${key})`),
    fc.constant(CLOSE),
  );
  const properties = fc.record({
    pyramiding: fc.nat(4),
    slippage: fc.nat(3),
    commission_type: fc.constantFrom('percent', 'cash_per_contract', 'cash_per_order'),
    commission_value: fc.constantFrom(0, 0.1),
    margin_long: fc.constantFrom(0, 25, 100),
    margin_short: fc.constantFrom(0, 100),
    close_entries_rule: fc.constantFrom('FIFO', 'ANY'),
    process_orders_on_close: fc.boolean(),
    calc_on_order_fills: fc.boolean(),
  });
  const stream = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), command), { minLength: 3, maxLength: 10 });
  const property = fc.property(stream, properties, fc.integer({ min: 1, max: 999 }), (commands, overrides, seed) => {
    const body = commands.map(([every, text], i) => `if (bar_index + ${i}) % ${every} == 0\n    ${text}`).join('\n');
    const source = `${strategy([], 'initial_capital = 4100', 6)}${body}\nplot(strategy.position_size, "size")\nplot(strategy.equity, "equity")`;
    const bars = walkBars(120, seed);
    const { trades, series, backtest: report, error } = runBoth(source, bars, { strategy: overrides });
    expect(error).toBeUndefined();
    // A risk rule has every bar walked, and a percentage that moves has every exit shared out again. Neither binds.
    const restless = `${source.replaceAll('qty_percent = 100', 'qty_percent = 100 + bar_index')}\nstrategy.risk.max_drawdown(1e12, strategy.cash)`;
    const walked = Runtime.run(restless, bars, { strategy: overrides });
    expect([trades, series, report]).toEqual([walked.trades, walked.series, walked.backtest]);
    const all = [...trades, ...report.openTrades];
    expect(report.equity.at(-1)).toBeCloseTo(4100 + all.reduce((sum, trade) => sum + trade.profit, 0), 6);
    const size = report.openTrades.reduce(
      (sum, trade) => sum + (trade.direction === 'long' ? trade.qty : -trade.qty),
      0,
    );
    if (!overrides.process_orders_on_close)
      expectClose([series.size.at(-1), series.equity.at(-1)], [size, report.equity.at(-1)]);
    const slip = overrides.slippage / 100 + 1e-9;
    const fills = [
      ...all.map((trade) => [trade.entryBar, trade.entryPrice]),
      ...trades.map((trade) => [trade.exitBar, trade.exitPrice]),
    ];
    expect(fills.filter(([bar, price]) => !(price >= bars[bar].low - slip && price <= bars[bar].high + slip))).toEqual(
      [],
    );
    expect(all.filter((trade) => !(trade.qty > 0))).toEqual([]);
  });
  fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 150) });
});
