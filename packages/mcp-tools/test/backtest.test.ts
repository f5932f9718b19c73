import { callTool } from '@pyne/mcp-kit';
import { expect, test } from 'vitest';
import { createCatalog } from '../src/index.ts';

const call = async (tool, args) => (await callTool(createCatalog(), `pyne_${tool}`, args)).body;

// Hourly bars whose open is 100 + 3 times their index. An entry fills at bars 1, 5, 9, ..., and its exit two bars later.
const timeOf = (bar) => Date.UTC(2024, 0, 1, bar);
const ohlcv = Array.from({ length: 40 }, (_, i) => [timeOf(i), 100 + 3 * i, 104 + 3 * i, 99 + 3 * i, 103 + 3 * i, 1]);
const source = `//@version=6
strategy("Steps", initial_capital = 1000, default_qty_type = strategy.fixed, default_qty_value = 2, slippage = 1)
if hour % 4 == 0
    strategy.entry("In", strategy.long)
if hour % 4 == 2
    strategy.close("In")`;
const run = { source, ohlcv, mintick: 0.5 };

test('a backtest has a summary and pages of trades', async () => {
  const reply = await call('backtest', { ...run, offset: 1, limit: 2 });
  expect(reply).toMatchObject({
    trade_count: 10,
    next_offset: 3,
    summary: { all: { net_profit: 100, win_rate: 100 } },
  });
  expect(reply.trades[0]).toMatchObject({
    number: 2,
    entry_time: '2024-01-01T05:00:00Z',
    entry_price: 115.5,
    exit_price: 120.5,
    profit: 10,
  });
});

test('properties and a span change the run, and no trades explain themselves', async () => {
  const day = await call('backtest', { ...run, to: '2024-01-01', properties: { slippage: 0 } });
  expect([day.bars, day.summary.all.net_profit]).toEqual([24, 6 * 12]);
  expect(await call('backtest', { ...run, properties: { initial_capital: 50 } })).toMatchObject({
    trade_count: 0,
    refused: [{ id: 'In', cause: 'margin', count: 10 }],
  });
});

function tradeList(hoursAhead = 0) {
  const stamp = (bar) => new Date(timeOf(bar + hoursAhead)).toJSON().slice(0, 16).replace('T', ' ');
  const rows = Array.from({ length: 10 }, (_, n) => [
    `${n + 1},Exit long,${stamp(4 * n + 3)},Close,${108.5 + 12 * n},2,10`,
    `${n + 1},Entry long,${stamp(4 * n + 1)},In,${103.5 + 12 * n},2,10`,
  ]);
  return ['Trade #,Type,Date and time,Signal,Price USD,Size (qty),Net P&L USD', ...rows.flat()].join('\n');
}

test.each([
  [{}, undefined],
  [{ against_csv: tradeList(8), export_timezone: 'Asia/Singapore' }, undefined],
  [{ against_csv: tradeList(8) }, 'time_zone'],
  [{ mintick: 0.25 }, 'tick_size'],
  [{ pointvalue: 2 }, 'point_value'],
  [{ properties: { default_qty_value: 1 } }, 'sizing'],
])('a list of trades is verified, case %#', async (change, cause) => {
  const reply = await call('verify', { ...run, against_csv: tradeList(), ...change });
  expect([reply.match, reply.likely_cause?.code]).toEqual([!cause, cause]);
});

test('chart data brings its own bars, and shows too short a history', async () => {
  const mean = { source: '//@version=6\nindicator("Mean")\nplot(ta.sma(close, 3), "Mean")' };
  const rows = ohlcv
    .slice(5)
    .map(([time, open, high, low, close]) => [time / 1000, open, high, low, close, close - 3].join());
  const against_csv = ['time,open,high,low,close,Mean', ...rows].join('\n');
  expect(await call('verify', { ...mean, against_csv })).toMatchObject({
    match: false,
    matched: 33,
    likely_cause: { code: 'warm_up' },
  });
  expect(await call('verify', { ...mean, against_csv, ohlcv })).toMatchObject({ match: true, compared: 35 });
});
