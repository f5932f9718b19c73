import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import { type Journal, NO_ROLLBACK } from '../../run/journal.ts';
import type { Transferable } from '../requests/snapshot.ts';
import type { PineArray } from './array.ts';
import { arrayBy } from './array.ts';
import { Chain, type Link } from './chain.ts';

const MAX_PAIRS = 50_000;

interface Pair extends Link<Pair> {
  readonly key: unknown;
  value: unknown;
}

/** What `for ... in` goes through. */
class Cursor {
  constructor(
    private readonly map: PineMap,
    private readonly pairs: readonly Pair[],
  ) {}

  get size(): number {
    if (this.map.size !== this.pairs.length)
      throw new PineError('A map cannot change its size while a loop goes through it. Loop over its keys() instead.');
    return this.pairs.length;
  }

  keyAt(index: number): unknown {
    return this.pairs[index]?.key;
  }

  at(index: number): unknown {
    return this.pairs[index]?.value;
  }
}

/** A map of a script. It keeps its keys in the order of their insertion. */
export class PineMap implements Transferable {
  journal: Journal;
  private readonly byKey = new Map<unknown, Pair>();
  private readonly order = new Chain<Pair>();

  constructor(
    private readonly context: Context,
    private readonly numericKeys: boolean,
    /** The na of its values. */
    private readonly missing: unknown,
  ) {
    this.journal = context.journal;
  }

  get size(): number {
    return this.order.size;
  }

  contains(key: unknown): boolean {
    return this.byKey.has(key);
  }

  get(key: unknown): unknown {
    const pair = this.byKey.get(key);
    return pair ? pair.value : this.missing;
  }

  /** Returns the value that it replaces. */
  put(key: unknown, value: unknown): unknown {
    const pair = this.byKey.get(key);
    if (!pair) return this.add(key, value);
    const old = pair.value;
    if (this.journal.open) this.journal.remember(pair, 'value');
    pair.value = value;
    return old;
  }

  remove(key: unknown): unknown {
    const pair = this.byKey.get(key);
    if (!pair) return this.missing;
    if (this.journal.open) this.rememberKey(key);
    this.byKey.delete(key);
    this.order.remove(pair, this.journal);
    return pair.value;
  }

  putAll(other: PineMap): void {
    for (const { key, value } of other.pairs()) this.put(key, value);
  }

  clear(): void {
    for (const { key } of this.pairs()) this.remove(key);
  }

  keys(): PineArray<unknown> {
    return this.column('key', this.numericKeys);
  }

  values(): PineArray<unknown> {
    return this.column('value', typeof this.missing === 'number');
  }

  iterate(): Cursor {
    return new Cursor(this, this.pairs());
  }

  copy(): PineMap {
    return this.transfer(this.context, (value) => value);
  }

  transfer(context: Context, copy: (value: unknown) => unknown): PineMap {
    const map = new PineMap(context, this.numericKeys, this.missing);
    map.journal = NO_ROLLBACK;
    for (const { key, value } of this.pairs()) map.add(key, copy(value));
    map.journal = context.journal;
    return map;
  }

  private pairs(): Pair[] {
    this.context.meter.spend(this.size);
    return this.order.items();
  }

  private column(part: 'key' | 'value', numeric: boolean): PineArray<unknown> {
    const pairs = this.pairs();
    return arrayBy(this.context, numeric, pairs.length, (i) => pairs[i]?.[part]);
  }

  private add(key: unknown, value: unknown): unknown {
    if (this.size >= MAX_PAIRS) throw new PineError('A map would have more than its limit of 50,000 pairs.');
    if (this.journal.open) this.rememberKey(key);
    const pair: Pair = { key, value, previous: null, next: null };
    this.byKey.set(key, pair);
    this.order.append(pair, this.journal);
    return this.missing;
  }

  private rememberKey(key: unknown): void {
    this.journal.onUndo(restorer(this.byKey, key));
  }
}

/** What puts a key of a JavaScript map back as it is now. */
export function restorer<Key, Value>(map: Map<Key, Value>, key: Key): () => void {
  const value = map.get(key);
  return () => (value === undefined ? map.delete(key) : map.set(key, value));
}
