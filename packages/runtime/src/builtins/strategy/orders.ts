import type { Broker } from '../../broker/broker.ts';
import { type ExitRequest, Order } from '../../broker/orders.ts';
import type { Rule } from '../../broker/risk.ts';
import type { Builder } from '../../ir/builder.ts';
import { isFixed, type Operand } from '../../ir/emitter.ts';
import type { Native } from '../../ir/program.ts';
import { PineError } from '../../run/errors.ts';
import type { Call } from '../call.ts';
import { declare } from '../declarations.ts';
import { argumentsOf, type Family, type Implementation } from '../define.ts';
import { brokerOf } from './access.ts';

/** Calls `native` with the broker. Up to v5 an order has a `when`, and its other arguments are worked out either way. */
function order(call: Call, b: Builder, native: Native, operands: () => readonly Operand[]): void {
  const broker = brokerOf(b);
  const place = () => b.invoke('scalar', native, [broker, ...operands()], { observable: true, site: b.site });
  if (call.has('when')) b.when(call.get('when'), place);
  else place();
}

const command =
  (parameters: string, native: Native): Implementation =>
  (call, b) =>
    order(call, b, native, () => argumentsOf(call, parameters));

const opening = (kind: 'entry' | 'order') =>
  command(
    'id direction qty limit stop oca_name oca_type comment alert_message disable_alert',
    (
      broker: Broker,
      id: string,
      direction: string | boolean,
      qty: number,
      limit: number,
      stop: number,
      group: string,
      groupType: string,
      comment: string,
      alert: string,
      silent: boolean,
    ) => {
      // Up to v4 the direction is a bool.
      const placed = new Order(
        kind,
        id,
        direction === 'long' || direction === true ? 1 : -1,
        qty,
        comment,
        silent ? null : alert,
      );
      placed.limit = limit;
      placed.stop = stop;
      placed.group = group;
      placed.groupType = groupType;
      broker.book.place(placed, broker.price());
    },
  );

function close(
  broker: Broker,
  id: string | undefined,
  qty: number | undefined,
  percent: number,
  comment: string,
  alert: string,
  silent: boolean,
  now: boolean,
) {
  const { book } = broker;
  const placed = book.closing(id, qty ?? Number.NaN, percent, comment, silent ? null : alert);
  if (placed && now) book.execute(placed, broker.catchUp().price(), false);
}

const closing = command('id qty qty_percent comment alert_message disable_alert immediately', close);

const EXIT_PARAMETERS: Readonly<Record<Exclude<keyof ExitRequest, 'pricesWin'>, string>> = {
  id: 'id',
  fromEntry: 'from_entry',
  qty: 'qty',
  percent: 'qty_percent',
  profit: 'profit',
  limit: 'limit',
  loss: 'loss',
  stop: 'stop',
  trailPrice: 'trail_price',
  trailPoints: 'trail_points',
  trailOffset: 'trail_offset',
  group: 'oca_name',
  comment: 'comment',
  profitComment: 'comment_profit',
  lossComment: 'comment_loss',
  trailComment: 'comment_trailing',
  alert: 'alert_message',
  profitAlert: 'alert_profit',
  lossAlert: 'alert_loss',
  trailAlert: 'alert_trailing',
  silent: 'disable_alert',
};

const placeExit = ({ book }: Broker, request: ExitRequest) => book.placeExit(request);

const exit: Implementation = (call, b) => {
  const levels = ['profit', 'limit', 'loss', 'stop', 'trail_price', 'trail_points'];
  // Up to v4 an exit with no level does nothing.
  if (!levels.some((key) => call.has(key))) {
    if (call.version <= 4) return;
    throw new PineError('strategy.exit() needs one of profit, limit, loss, stop, trail_price and trail_points.');
  }
  const values = Object.values(EXIT_PARAMETERS).map((key) => call.get(key));
  order(call, b, placeExit, () => [
    b.record([...Object.keys(EXIT_PARAMETERS), 'pricesWin'], [...values, call.version <= 5]),
  ]);
};

/** A risk rule holds for the whole run, wherever it is written. */
const rule =
  (parameters: string, native: Native): Implementation =>
  (call, b) => {
    const operands = [brokerOf(b), ...argumentsOf(call, parameters)];
    const set = () => b.invoke('scalar', native, operands, { observable: true });
    if (operands.every(isFixed)) b.atSetup(set);
    else set();
  };

const limit = (name: Rule, amount: string) =>
  rule(`${amount} type alert_message`, ({ book }: Broker, value: number, type: string | undefined, alert: string) =>
    book.risk.set(name, value, type, alert),
  );

export const strategyOrders: Family = {
  functions: {
    strategy: (call, b) => {
      declare('strategy')(call, b);
      brokerOf(b);
    },
    'strategy.entry': opening('entry'),
    'strategy.order': opening('order'),
    'strategy.exit': exit,
    'strategy.close': closing,
    'strategy.close_all': closing,
    'strategy.cancel': command('id', ({ book }: Broker, id: string) => book.cancel(id)),
    'strategy.cancel_all': command('', ({ book }: Broker) => book.cancel()),
    'strategy.risk.allow_entry_in': rule('value', ({ book }: Broker, direction: string) => {
      book.risk.direction = direction === 'long' ? 1 : direction === 'short' ? -1 : 0;
    }),
    'strategy.risk.max_position_size': rule('contracts', ({ book }: Broker, contracts: number) => {
      if (contracts < book.risk.maxPosition) book.risk.maxPosition = contracts;
    }),
    'strategy.risk.max_drawdown': limit('max_drawdown', 'value'),
    'strategy.risk.max_intraday_loss': limit('max_intraday_loss', 'value'),
    'strategy.risk.max_intraday_filled_orders': limit('max_intraday_filled_orders', 'count'),
    'strategy.risk.max_cons_loss_days': limit('max_cons_loss_days', 'count'),
  },
};
