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

/** The equity that is left at this price once the position's margin is set aside. It is 0 where no margin applies. */
export function freeMargin(ledger: Ledger, terms: Terms, price: number): number {
  const share = Math.abs(ledger.position) * terms.marginRatio(ledger.position);
  return share === 0 ? 0 : ledger.equity(price) - share * price * terms.pointValue;
}

/** How the free margin moves with the price. */
export const marginSlope = ({ position }: Ledger, terms: Terms): number =>
  (position - Math.abs(position) * terms.marginRatio(position)) * terms.pointValue;

/** How much a margin call at this price sells: four times what would cover the shortfall, or everything. */
export function marginCall(ledger: Ledger, terms: Terms, price: number): number {
  const shortfall = -freeMargin(ledger, terms, price);
  if (!(shortfall > 0 && price > 0)) return 0;
  const cover = shortfall / (price * terms.pointValue * terms.marginRatio(ledger.position));
  return Math.min(Math.abs(ledger.position), 4 * terms.wholeLots(cover));
}

/** The price at which the equity would just cover the margin. */
export function liquidationPrice(ledger: Ledger, terms: Terms): number {
  const { side, position } = ledger;
  const ratio = terms.marginRatio(side);
  const cushion = (ledger.capital + ledger.netProfit) / (Math.abs(position) * terms.pointValue);
  const price = (cushion - side * ledger.averagePrice) / (ratio - side);
  return ratio > 0 && Number.isFinite(price) ? terms.snap(price, side > 0 ? -1 : 1) : Number.NaN;
}
