import { named, type Section } from '../section.ts';

const ALERT = 'v4 string alert_message = ""';
const SILENT = 'v5 bool disable_alert = false';
const ORDER = `(string id, strategy_direction direction, float qty?, float limit?, float stop?, string oca_name = "", input string:strategy.oca. oca_type = strategy.oca.none, string comment = "", ${ALERT}, ${SILENT})`;
const CLOSE = `${ALERT}, v5 bool immediately = false, ${SILENT}`;
const EXIT = [
  'string id, string from_entry = "", float qty?, float qty_percent = 100',
  'float profit?, float limit?, float loss?, float stop?, float trail_price?, float trail_points?, float trail_offset?',
  'string oca_name = "", string comment = ""',
  'v5 string comment_profit = "", v5 string comment_loss = "", v5 string comment_trailing = ""',
  ALERT,
  'v5 string alert_profit = "", v5 string alert_loss = "", v5 string alert_trailing = ""',
  SILENT,
];
const RISK_ALERT = 'v4 simple string alert_message?';
const LOSS_LIMIT = `(simple float value, simple string:strategy. type, ${RISK_ALERT})`;

/** A strategy's orders and risk rules. */
export const orders: readonly Section[] = [
  {
    functions: {
      'strategy.entry': [
        ORDER,
        'Orders an entry, which reverses an opposite position and obeys `pyramiding`. Without `limit` or `stop` it fills on the next tick, usually the next open.',
      ],
      'strategy.order': [
        ORDER,
        'Orders a plain purchase or sale of `qty`. It ignores `pyramiding` and adds nothing to reverse a position.',
      ],
      'strategy.exit': [
        `(${EXIT.join(', ')})`,
        'Orders a take-profit, stop-loss or trailing exit for the entries named `from_entry`, or all. `profit`, `loss`, `trail_points` and `trail_offset` are ticks; the other levels are prices.',
      ],
      'strategy.close': [
        `(string id, v4 string comment = "", v4 float qty?, v4 float qty_percent = 100, ${CLOSE})`,
        'Orders a market exit from the entries named `id`, if any are open. It fills on the next tick unless `immediately` is true.',
      ],
      'strategy.close_all': [
        `(v4 string comment = "", ${CLOSE})`,
        'Orders a market exit from the whole position. It fills on the next tick unless `immediately` is true.',
      ],
      'strategy.cancel': ['(string id)', 'Withdraws the unfilled orders named `id`.'],
      'strategy.cancel_all': ['()', 'Withdraws every unfilled order.'],
    },
    constants: {
      ...named('strategy.', 'strategy_direction', {
        long: 'The order buys. Up to v4 this is `true`.',
        short: 'The order sells. Up to v4 this is `false`.',
      }),
      ...named('strategy.', 'string', {
        cash: "The amount is money in the account's currency.",
        fixed: 'The amount is a number of contracts or shares.',
        percent_of_equity: 'The amount is a percentage of equity.',
      }),
      ...named('strategy.commission.', 'string', {
        cash_per_contract: 'The commission is an amount for each contract filled.',
        cash_per_order: 'The commission is an amount for each order filled.',
        percent: 'The commission is a percentage of the value of each fill.',
      }),
      ...named('strategy.direction.', 'string', {
        all: 'Entries may be long or short.',
        long: 'Entries may only be long.',
        short: 'Entries may only be short.',
      }),
      ...named('strategy.oca.', 'string', {
        cancel: 'A fill cancels the other orders of its group.',
        none: 'The order is independent of others.',
        reduce: 'A fill reduces the other orders of its group by its quantity.',
      }),
    },
  },
  {
    globalOnly: true,
    functions: {
      'strategy.risk.allow_entry_in': [
        '(simple string:strategy.direction. value)',
        'Limits `strategy.entry` to one direction. An entry the other way only closes the position.',
      ],
      'strategy.risk.max_cons_loss_days': [
        `(simple int count, ${RISK_ALERT})`,
        'Closes the position and stops trading for good after `count` losing days in a row.',
      ],
      'strategy.risk.max_drawdown': [
        LOSS_LIMIT,
        'Closes the position and stops trading for good once the drawdown reaches `value`, in cash or percent of equity.',
      ],
      'strategy.risk.max_intraday_filled_orders': [
        `(simple int count, ${RISK_ALERT})`,
        'Closes the position and stops trading for the day after `count` fills.',
      ],
      'strategy.risk.max_intraday_loss': [
        LOSS_LIMIT,
        "Closes the position and stops trading for the day once the day's loss reaches `value`, in cash or percent of equity.",
      ],
      'strategy.risk.max_position_size': [
        '(simple float contracts)',
        'Cuts the quantity of `strategy.entry` orders so that the position stays within `contracts`.',
      ],
    },
  },
];
