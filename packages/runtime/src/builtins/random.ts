import type { Context } from '../run/context.ts';

const WORD = 2 ** 24;
/** The multiplier 0x5DEECE66D, in words of 24 bits. */
const [FACTOR_HIGH, FACTOR_LOW] = [0x5de, 0xece66d];

/** The sequence of `java.util.Random`, which TradingView's seeded numbers follow. Each call takes the next one. */
export class Random {
  /** 48 bits, or -1 before the seed is known. */
  state = -1;

  constructor(private readonly context: Context) {}

  draw(seed: number): number {
    if (this.context.journal.open) this.context.journal.remember(this, 'state');
    if (this.state < 0) {
      const bits = BigInt(Math.trunc(Number.isFinite(seed) ? seed : Math.random() * 2 ** 48));
      this.state = Number(BigInt.asUintN(48, bits ^ 0x5deece66dn));
    }
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  private next(bits: number): number {
    const high = Math.floor(this.state / WORD) | 0;
    const low = (this.state - high * WORD) | 0;
    const product = low * FACTOR_LOW + 11;
    const carry = Math.floor(product / WORD);
    const carried = (Math.imul(high, FACTOR_LOW) + Math.imul(low, FACTOR_HIGH) + carry) & (WORD - 1);
    const rest = product - carry * WORD;
    this.state = carried * WORD + rest;
    return (carried << (bits - 24)) | (rest >> (48 - bits));
  }
}
