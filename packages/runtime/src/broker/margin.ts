import type { Ledger } from './ledger.ts';
import type { Side, Terms } from './terms.ts';

/** Why the account cannot hold a position of this size at this price, if it cannot. */
export function marginShortfall(
  ledger: Ledger,
  terms: Terms,
  side: Side,
  size: number,
  price: number,
): string | undefined {
  const needed = size * price * terms.pointValue * terms.marginRatio(side);
  const equity = ledger.equity(price);
  if (needed === 0 || needed <= equity + 1e-9) return undefined;
  return `It needs a margin of ${needed.toFixed(2)}, but the equity is ${equity.toFixed(2)}.`;
}

/** How much a margin call at this price sells: four times what would cover the shortfall, or everything. */
export function marginCall(ledger: Ledger, terms: Terms, price: number): number {
  const size = Math.abs(ledger.position);
  const perContract = price * terms.pointValue * terms.marginRatio(ledger.position);
  const shortfall = size * perContract - ledger.equity(price);
  return perContract > 0 && shortfall > 0 ? Math.min(size, 4 * terms.wholeLots(shortfall / perContract)) : 0;
}

/** The price at which the equity would just cover the margin. */
export function liquidationPrice(ledger: Ledger, terms: Terms): number {
  const { side, position } = ledger;
  const ratio = terms.marginRatio(side);
  const cushion = (ledger.capital + ledger.netProfit) / (Math.abs(position) * terms.pointValue);
  const price = (cushion - side * ledger.averagePrice) / (ratio - side);
  return ratio > 0 && Number.isFinite(price) ? terms.snap(price, side > 0 ? -1 : 1) : Number.NaN;
}
