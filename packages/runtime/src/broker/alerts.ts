import { Notices } from '../builtins/alerts/notices.ts';
import { PLAIN } from '../builtins/strings/number-format.ts';
import type { Context } from '../run/context.ts';
import type { Notice } from './orders.ts';
import type { Side } from './terms.ts';

/** A filled order, for its alert. */
interface Fill {
  readonly notice: Notice;
  readonly side: Side;
  readonly qty: number;
  readonly price: number;
  readonly positionBefore: number;
}

const DEFAULT_MESSAGE =
  '{{strategy.order.action}} {{strategy.order.contracts}} {{ticker}} at {{strategy.order.price}}; the position is now {{strategy.position_size}}';

const direction = (position: number) => (position > 0 ? 'long' : position < 0 ? 'short' : 'flat');

/**
 * The text of a fill's alert: the script's `//@strategy_alert_message`, else the order's `alert_message`. With neither,
 * only a live fill has one: on history it would just repeat the list of trades.
 */
export const fillTemplate = ({ environment, realtime }: Context, { alert }: Notice): string =>
  alert === null ? '' : (environment.declaration.fillMessage ?? (alert || (realtime ? DEFAULT_MESSAGE : '')));

export function alertFill(
  context: Context,
  template: string,
  { notice, side, qty, price, positionBefore }: Fill,
  position: number,
): void {
  const facts = new Map<string, string | number>([
    ['order.id', notice.id],
    ['order.comment', notice.comment || notice.id],
    ['order.action', side > 0 ? 'buy' : 'sell'],
    ['order.contracts', qty],
    ['order.price', price],
    ['position_size', position],
    ['market_position', direction(position)],
    ['market_position_size', Math.abs(position)],
    ['prev_market_position', direction(positionBefore)],
    ['prev_market_position_size', Math.abs(positionBefore)],
  ]);
  const message = template
    .replaceAll('{{strategy.order.alert_message}}', () => notice.alert ?? '')
    .replace(/\{\{strategy\.([\w.]+)\}\}/g, (whole, name: string) => {
      const fact = facts.get(name) ?? whole;
      return typeof fact === 'number' ? PLAIN.format(fact) : fact;
    });
  context.service(Notices).alert('order_fill', notice.id, message, 'all');
}
