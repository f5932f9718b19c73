import type { FunctionEntry, Section } from '../section.ts';

type TradeFields = Record<string, readonly [type: string, what: string]>;

const OPEN_TRADE: TradeFields = {
  commission: ['float', 'The commission paid on'],
  entry_bar_index: ['int', 'The index of the entry bar of'],
  entry_comment: ['string', 'The comment on the entry order of'],
  entry_id: ['string', 'The name of the entry order of'],
  entry_price: ['float', 'The entry price of'],
  entry_time: ['int', 'The entry time of'],
  max_drawdown: ['float', 'The largest unrealised loss, as a positive amount, during'],
  max_drawdown_percent: ['float', 'The largest unrealised loss, as a percentage, during'],
  max_runup: ['float', 'The largest unrealised profit during'],
  max_runup_percent: ['float', 'The largest unrealised profit, as a percentage, during'],
  profit: ['float', 'The profit, negative for a loss, of'],
  profit_percent: ['float', 'The profit, as a percentage, of'],
  size: ['float', 'The quantity, negative if short, of'],
};

const CLOSED_TRADE: TradeFields = {
  ...OPEN_TRADE,
  exit_bar_index: ['int', 'The index of the exit bar of'],
  exit_comment: ['string', 'The comment on the exit order of'],
  exit_id: ['string', 'The name of the exit order of'],
  exit_price: ['float', 'The exit price of'],
  exit_time: ['int', 'The exit time of'],
};

function tradeFunctions(state: 'open' | 'closed', fields: TradeFields): Record<string, FunctionEntry> {
  return Object.fromEntries(
    Object.entries(fields).map(([field, [type, what]]) => [
      `strategy.${state}trades.${field}`,
      [
        `(int trade_num) -> ${type}`,
        `${what} one ${state} trade, counted from 0 for the oldest; na if there is no such trade.`,
      ],
    ]),
  );
}

/** A strategy's position, trades and results. */
export const strategy: readonly Section[] = [
  {
    variables: {
      'strategy.closedtrades': ['int', 'How many trades have closed.'],
      'strategy.equity': ['float', 'The initial capital plus the net profit and the open profit.'],
      'strategy.eventrades': ['int', 'How many trades closed with neither profit nor loss.'],
      'strategy.grossloss': ['float', 'The total lost by losing trades, as a positive amount.'],
      'strategy.grossprofit': ['float', 'The total gained by winning trades.'],
      'strategy.initial_capital': ['float', 'The money that the strategy starts with.'],
      'strategy.losstrades': ['int', 'How many trades closed with a loss.'],
      'strategy.max_contracts_held_all': ['float', 'The largest position so far, long or short.'],
      'strategy.max_contracts_held_long': ['float', 'The largest long position so far.'],
      'strategy.max_contracts_held_short': ['float', 'The largest short position so far, as a positive quantity.'],
      'strategy.max_drawdown': ['float', 'The largest fall of equity from a peak so far.'],
      'strategy.netprofit': ['float', 'The realised profit, after commission.'],
      'strategy.openprofit': ['float', 'The unrealised profit of the position at the current price.'],
      'strategy.opentrades': ['int', 'How many entries are still open.'],
      'strategy.position_avg_price': ['float', 'The average entry price of the position, or na when flat.'],
      'strategy.position_entry_name': ['string', 'The name of the order that opened the position.'],
      'strategy.position_size': [
        'float',
        'The quantity held: positive when long, negative when short, 0 when flat. It changes when an order fills, not when it is placed.',
      ],
      'strategy.wintrades': ['int', 'How many trades closed with a profit.'],
    },
  },
  {
    since: 5,
    functions: {
      ...tradeFunctions('open', OPEN_TRADE),
      ...tradeFunctions('closed', CLOSED_TRADE),
      'strategy.convert_to_account': [
        '(float value) -> float',
        "Converts an amount from the symbol's currency to the account's.",
      ],
      'strategy.convert_to_symbol': [
        '(float value) -> float',
        "Converts an amount from the account's currency to the symbol's.",
      ],
      'strategy.default_entry_qty': [
        '(float fill_price) -> float',
        'The quantity of an entry of the default size at `fill_price`, leaving out any reversal.',
      ],
    },
    variables: {
      'strategy.account_currency': ['simple string', 'The currency in which results are counted.'],
      'strategy.avg_losing_trade': ['float', 'The mean loss of losing trades.'],
      'strategy.avg_losing_trade_percent': ['float', 'The mean percentage loss of losing trades.'],
      'strategy.avg_trade': ['float', 'The mean profit of closed trades.'],
      'strategy.avg_trade_percent': ['float', 'The mean percentage profit of closed trades.'],
      'strategy.avg_winning_trade': ['float', 'The mean profit of winning trades.'],
      'strategy.avg_winning_trade_percent': ['float', 'The mean percentage profit of winning trades.'],
      'strategy.grossloss_percent': ['float', 'The gross loss as a percentage of the initial capital.'],
      'strategy.grossprofit_percent': ['float', 'The gross profit as a percentage of the initial capital.'],
      'strategy.margin_liquidation_price': [
        'float',
        'The price at which a margin call would come, or na when flat or without margin.',
      ],
      'strategy.max_drawdown_percent': ['float', 'The largest fall of equity from a peak so far, as a percentage.'],
      'strategy.max_runup': ['float', 'The largest rise of equity from a trough so far.'],
      'strategy.max_runup_percent': ['float', 'The largest rise of equity from a trough so far, as a percentage.'],
      'strategy.netprofit_percent': ['float', 'The net profit as a percentage of the initial capital.'],
      'strategy.openprofit_percent': ['float', 'The open profit as a percentage of realised equity.'],
      'strategy.opentrades.capital_held': ['float', 'The money tied up in open trades, or na without margin.'],
    },
  },
  {
    since: 6,
    variables: {
      'strategy.closedtrades.first_index': [
        'int',
        'The number of the oldest closed trade still kept; 0 until old ones are dropped past 9,000 orders.',
      ],
    },
  },
];
