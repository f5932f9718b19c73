import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import type { Journal } from '../../run/journal.ts';
import type { Transferable } from '../requests/snapshot.ts';

/** Pine's limit on the elements of an array or a matrix. */
const MAX_ELEMENTS = 100_000;

/** Going through this many elements counts as no more than any other call. */
const FEW = 32;

export function checkElementCount(count: number): void {
  if (count > MAX_ELEMENTS) throw new PineError(`A collection would have ${count} elements; the limit is 100,000.`);
}

/** An array of a script. The methods in Pine's terms check their index; `at`, `put`, `open` and `close` trust it. */
export abstract class PineArray<T> implements Transferable {
  size = 0;
  /** Where the elements begin in `items`, or -1 for an array that has no items of its own. */
  start = -1;
  journal: Journal;

  constructor(readonly context: Context) {
    this.journal = context.journal;
  }

  abstract at(index: number): T;
  abstract put(index: number, value: T): void;
  /** Inserts a value. */
  abstract open(index: number, value: T): void;
  /** Removes an element. */
  abstract close(index: number): void;
  /** An empty array for the same elements. */
  abstract fresh(): StoredArray<T>;

  /** An index as a script gives it. From v6 on some calls count a negative one `fromEnd`. */
  position(index: number, size: number, fromEnd: boolean): number {
    return index >= 0 && index < size ? index | 0 : this.backwards(index, size, fromEnd);
  }

  private backwards(index: number, size: number, fromEnd: boolean): number {
    const whole = Math.trunc(index);
    if (whole === 0 && size > 0) return 0;
    if (fromEnd && whole < 0 && whole >= -this.size) return whole + this.size;
    throw new PineError(
      `Index ${Number.isNaN(index) ? 'na' : index} is out of bounds: the array has ${this.size} element${this.size === 1 ? '' : 's'}.`,
    );
  }

  /** An index that is na gives `missing`. */
  get(index: number, fromEnd: boolean, missing: T): T {
    if (Number.isNaN(index)) return missing;
    return this.at(this.position(index, this.size, fromEnd));
  }

  set(index: number, value: T, fromEnd: boolean): void {
    this.put(this.position(index, this.size, fromEnd), value);
  }

  insert(index: number, value: T, fromEnd: boolean): void {
    this.open(this.position(index, this.size + 1, fromEnd), value);
  }

  remove(index: number, fromEnd: boolean): T {
    return this.take(this.position(index, this.size, fromEnd));
  }

  push(value: T): void {
    this.open(this.size, value);
  }

  unshift(value: T): void {
    this.open(0, value);
  }

  pop(): T {
    return this.take(this.lastIndex('pop'));
  }

  shift(): T {
    this.lastIndex('shift');
    return this.take(0);
  }

  first(): T {
    this.lastIndex('first');
    return this.at(0);
  }

  last(): T {
    return this.at(this.lastIndex('last'));
  }

  /** The size, for a built-in that goes through every element. This counts the work against the time limit. */
  scan(): number {
    const { size } = this;
    if (size > FEW) this.context.meter.spend(size);
    return size;
  }

  /** The elements side by side, for a built-in that reads them all: the array itself, or a copy of a slice. */
  abstract flat(): StoredArray<T>;

  /** A copy of the elements. */
  values(): T[] {
    const values: T[] = [];
    for (let i = 0, size = this.scan(); i < size; i++) values.push(this.at(i));
    return values;
  }

  copy(): StoredArray<T> {
    const copy = this.fresh();
    for (let i = 0, size = this.scan(); i < size; i++) copy.load(this.at(i));
    return copy;
  }

  transfer(context: Context, copy: (value: unknown) => unknown): PineArray<unknown> {
    return arrayOf(context, this.fresh() instanceof NumberArray, this.values().map(copy));
  }

  private lastIndex(caller: string): number {
    if (this.size === 0) throw new PineError(`Cannot call array.${caller}() on an empty array.`);
    return this.size - 1;
  }

  private take(index: number): T {
    const value = this.at(index);
    this.close(index);
    return value;
  }
}

/** Elements in `items`, from `start` on. Room at both ends makes adding and removing there cheap. */
export abstract class StoredArray<T> extends PineArray<T> {
  constructor(
    context: Context,
    public items: T[],
  ) {
    super(context);
    this.start = 0;
  }

  /** Adds a value to an array that is being made. There is nothing to roll back to, and a `varip` may come to hold it. */
  load(value: T): void {
    this.write(this.size++, value);
  }

  flat(): StoredArray<T> {
    this.scan();
    return this;
  }

  /** Sets an item, which may be the one after the last. */
  protected abstract write(slot: number, value: T): void;

  put(index: number, value: T): void {
    if (this.journal.open) this.journal.remember(this.items, this.start + index);
    this.write(this.start + index, value);
  }

  override push(value: T): void {
    const { size, start } = this;
    if (size >= MAX_ELEMENTS || this.journal.open || start > size + 32) this.open(size, value);
    else {
      this.write(start + size, value);
      this.size = size + 1;
    }
  }

  override shift(): T {
    if (this.size === 0 || this.journal.open) return super.shift();
    const value = this.at(0);
    this.start++;
    this.size--;
    return value;
  }

  open(index: number, value: T): void {
    this.makeGap(index, value);
    this.put(index, value);
  }

  close(index: number): void {
    if (this.journal.open) this.rememberShape();
    if (index > 0) this.context.meter.spend(Math.min(index, this.size - index) >> 3);
    if (index * 2 < this.size) {
      for (let i = index; i > 0; i--) this.put(i, this.at(i - 1));
      this.start++;
    } else for (let i = index + 1; i < this.size; i++) this.put(i - 1, this.at(i));
    this.size--;
  }

  private makeGap(index: number, filler: T): void {
    const { size } = this;
    checkElementCount(size + 1);
    if (this.journal.open) this.rememberShape();
    this.context.meter.spend(Math.min(index, size - index) >> 3);
    if (index * 2 < size) {
      if (this.start === 0) this.relocate(8 + (size >> 1), filler);
      this.start--;
      for (let i = 0; i < index; i++) this.put(i, this.at(i + 1));
    } else {
      if (this.start > size + 32) this.relocate(0, filler);
      for (let i = size; i > index; i--) this.put(i, this.at(i - 1));
    }
    this.size = size + 1;
  }

  /** Moves the elements to new items, with room before them. */
  private relocate(room: number, filler: T): void {
    const moved = this.fresh();
    for (let slot = 0; slot < room + this.size; slot++) moved.write(slot, slot < room ? filler : this.at(slot - room));
    this.items = moved.items;
    this.start = room;
  }

  private rememberShape(): void {
    for (const key of ['items', 'start', 'size'] as const) this.journal.remember<StoredArray<T>>(this, key);
  }
}

// The two classes below differ only to V8. Code that touched both kinds of items would turn raw floats into objects.

/** An array of ints, floats or colours. Its first items are room for a few, which V8 holds as raw floats. */
class NumberArray extends StoredArray<number> {
  constructor(context: Context) {
    super(context, [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]);
  }

  at(index: number): number {
    return this.items[this.start + index] as number;
  }

  protected write(slot: number, value: number): void {
    this.items[slot] = value;
  }

  fresh(): NumberArray {
    return new NumberArray(this.context);
  }
}

/** An array of anything else. */
class ValueArray<T = unknown> extends StoredArray<T> {
  constructor(context: Context) {
    super(context, [null as T]);
  }

  at(index: number): T {
    return this.items[this.start + index] as T;
  }

  protected write(slot: number, value: T): void {
    this.items[slot] = value;
  }

  fresh(): ValueArray<T> {
    return new ValueArray(this.context);
  }
}

/** What `array.slice` gives: a window on its parent, through which the parent changes too. */
export class ArraySlice<T> extends PineArray<T> {
  constructor(
    private readonly parent: PineArray<T>,
    private readonly from: number,
    size: number,
  ) {
    super(parent.context);
    this.size = size;
  }

  at(index: number): T {
    return this.parent.at(this.inParent(index));
  }

  put(index: number, value: T): void {
    this.parent.put(this.inParent(index), value);
  }

  open(index: number, value: T): void {
    this.parent.open(this.inParent(index), value);
    this.resize(1);
  }

  close(index: number): void {
    this.parent.close(this.inParent(index));
    this.resize(-1);
  }

  fresh(): StoredArray<T> {
    return this.parent.fresh();
  }

  flat(): StoredArray<T> {
    return this.copy();
  }

  private resize(by: number): void {
    if (this.journal.open) this.journal.remember(this, 'size');
    this.size += by;
  }

  private inParent(index: number): number {
    if (this.from + this.size > this.parent.size)
      throw new PineError('This slice is out of bounds: its array has shrunk.');
    return this.from + index;
  }
}

/** An empty array for numbers, or for anything else. */
export const newArray = <T>(context: Context, numeric: boolean): StoredArray<T> =>
  (numeric ? new NumberArray(context) : new ValueArray(context)) as StoredArray<T>;

/** A new array, with the value for each index. */
export function arrayBy<T>(context: Context, numeric: boolean, size: number, at: (index: number) => T): PineArray<T> {
  checkElementCount(size);
  context.meter.spend(size);
  const array = newArray<T>(context, numeric);
  for (let i = 0; i < size; i++) array.load(at(i));
  return array;
}

export const arrayOf = <T>(context: Context, numeric: boolean, values: ArrayLike<T>): PineArray<T> =>
  arrayBy(context, numeric, values.length, (i) => values[i] as T);
