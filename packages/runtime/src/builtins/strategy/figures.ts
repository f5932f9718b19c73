import type { Broker } from '../../broker/broker.ts';
import type { Trade } from '../../broker/ledger.ts';
import { liquidationPrice } from '../../broker/margin.ts';
import type { Form } from '../../ir/program.ts';
import { argumentsOf, type Family, type Implementation, type VariableImplementation } from '../define.ts';
import { brokerOf } from './access.ts';

const figure =
  (native: (broker: Broker) => number | string, form: Form = 'number'): VariableImplementation =>
  (b) =>
    b.invoke(form, native, [brokerOf(b)]);

const share = (part: number, whole: number) => (whole === 0 ? Number.NaN : part / whole);

const NUMBERS: Readonly<Record<string, (broker: Broker) => number>> = {
  position_size: ({ ledger }) => ledger.position,
  position_avg_price: ({ ledger }) => ledger.averagePrice,
  initial_capital: ({ ledger }) => ledger.capital,
  equity: (broker) => broker.ledger.equity(broker.price()),
  openprofit: (broker) => broker.ledger.openProfit(broker.price()),
  openprofit_percent: (broker) =>
    share(100 * broker.ledger.openProfit(broker.price()), broker.ledger.capital + broker.ledger.netProfit),
  netprofit: ({ ledger }) => ledger.netProfit,
  netprofit_percent: ({ ledger }) => share(100 * ledger.netProfit, ledger.capital),
  grossprofit: ({ ledger }) => ledger.tally.grossProfit,
  grossprofit_percent: ({ ledger }) => share(100 * ledger.tally.grossProfit, ledger.capital),
  grossloss: ({ ledger }) => ledger.tally.grossLoss,
  grossloss_percent: ({ ledger }) => share(100 * ledger.tally.grossLoss, ledger.capital),
  opentrades: ({ ledger }) => ledger.holdings.length,
  closedtrades: ({ ledger }) => ledger.trades.length,
  // No trade is ever dropped from the list.
  'closedtrades.first_index': () => 0,
  wintrades: ({ ledger }) => ledger.tally.wins,
  losstrades: ({ ledger }) => ledger.tally.losses,
  eventrades: ({ ledger: { tally } }) => tally.count - tally.wins - tally.losses,
  avg_trade: ({ ledger: { tally } }) => share(tally.grossProfit - tally.grossLoss, tally.count),
  avg_trade_percent: ({ ledger: { tally } }) => share(tally.winPercents - tally.lossPercents, tally.count),
  avg_winning_trade: ({ ledger: { tally } }) => share(tally.grossProfit, tally.wins),
  avg_winning_trade_percent: ({ ledger: { tally } }) => share(tally.winPercents, tally.wins),
  avg_losing_trade: ({ ledger: { tally } }) => share(tally.grossLoss, tally.losses),
  avg_losing_trade_percent: ({ ledger: { tally } }) => share(tally.lossPercents, tally.losses),
  max_drawdown: (broker) => broker.catchUp().ledger.review().maxDrawdown,
  max_drawdown_percent: (broker) => broker.catchUp().ledger.review().maxDrawdownPercent,
  max_runup: (broker) => broker.catchUp().ledger.review().maxRunup,
  max_runup_percent: (broker) => broker.catchUp().ledger.review().maxRunupPercent,
  max_contracts_held_all: ({ ledger }) => Math.max(ledger.maxLong, ledger.maxShort),
  max_contracts_held_long: ({ ledger }) => ledger.maxLong,
  max_contracts_held_short: ({ ledger }) => ledger.maxShort,
  margin_liquidation_price: ({ ledger, terms }) => liquidationPrice(ledger, terms),
  'opentrades.capital_held': ({ ledger, terms }) =>
    terms.marginRatio(1) + terms.marginRatio(-1) === 0
      ? Number.NaN
      : Math.abs(ledger.position) * (ledger.averagePrice || 0) * terms.pointValue,
};

type Field = (trade: Trade) => number | string;

const ENTRY_FIELDS: Readonly<Record<string, Field>> = {
  entry_id: (trade) => trade.entryId,
  entry_comment: (trade) => trade.entryComment,
  entry_bar_index: (trade) => trade.entryBar,
  entry_time: (trade) => trade.entryTime,
  entry_price: (trade) => trade.entryPrice,
  size: (trade) => (trade.direction === 'long' ? trade.qty : -trade.qty),
  commission: (trade) => trade.commission,
  profit: (trade) => trade.profit,
  profit_percent: (trade) => trade.profitPercent,
  max_runup: (trade) => trade.runup,
  max_runup_percent: (trade) => trade.runupPercent,
  max_drawdown: (trade) => trade.drawdown,
  max_drawdown_percent: (trade) => trade.drawdownPercent,
};

const EXIT_FIELDS: Readonly<Record<string, Field>> = {
  exit_id: (trade) => trade.exitId,
  exit_comment: (trade) => trade.exitComment,
  exit_bar_index: (trade) => trade.exitBar,
  exit_time: (trade) => trade.exitTime,
  exit_price: (trade) => trade.exitPrice,
};

const closedTrade = ({ ledger }: Broker, index: number) => (index >= 0 && ledger.trades[index | 0]) || null;

function openTrade(broker: Broker, index: number): Trade | null {
  const { ledger } = broker.catchUp();
  const holding = index >= 0 && ledger.holdings[index | 0];
  return holding ? ledger.describe(holding, holding.qty, broker.price()) : null;
}

/** A trade that does not exist gives na. */
const tradeFields = (list: string, find: typeof closedTrade, fields: Readonly<Record<string, Field>>) =>
  Object.entries(fields).map(([name, field]): [string, Implementation] => [
    `strategy.${list}.${name}`,
    (call, b) => {
      const trade = b.invoke('scalar', find, [brokerOf(b), call.get('trade_num')]);
      return b.either(
        b.present(trade),
        () => b.invoke(call.form, field, [trade]),
        () => call.na(),
      );
    },
  ]);

const computed =
  (parameter: string, native: (broker: Broker, value: number) => number): Implementation =>
  (call, b) =>
    b.invoke('number', native, [brokerOf(b), ...argumentsOf(call, parameter)]);

export const strategyFigures: Family = {
  functions: {
    ...Object.fromEntries(tradeFields('opentrades', openTrade, ENTRY_FIELDS)),
    ...Object.fromEntries(tradeFields('closedtrades', closedTrade, { ...ENTRY_FIELDS, ...EXIT_FIELDS })),
    'strategy.convert_to_account': computed('value', ({ terms }, value) => value * terms.rate),
    'strategy.convert_to_symbol': computed('value', ({ terms }, value) => value / terms.rate),
    'strategy.default_entry_qty': computed('fill_price', (broker, at) =>
      broker.terms.defaultQty(at, broker.ledger.equity(broker.price())),
    ),
  },
  variables: {
    ...Object.fromEntries(Object.entries(NUMBERS).map(([name, native]) => [`strategy.${name}`, figure(native)])),
    'strategy.account_currency': figure(({ terms }) => terms.currency, 'scalar'),
    'strategy.position_entry_name': figure(({ ledger }) => ledger.holdings[0]?.signal.id ?? '', 'scalar'),
  },
};
