import type { Journal } from '../../run/journal.ts';

export interface Link<T> {
  previous: T | null;
  next: T | null;
}

/** Items in the order of their arrival. Any can leave, and rollback can put it back in its place, in constant time. */
export class Chain<T extends Link<T>> {
  first: T | null = null;
  size = 0;
  private last: T | null = null;

  append(item: T, journal: Journal): void {
    this.link(item, this.last, null);
    if (journal.open) this.undoAppend(item, journal);
  }

  remove(item: T, journal: Journal): void {
    if (journal.open) this.undoRemove(item, journal);
    this.unlink(item);
  }

  items(): T[] {
    const items: T[] = [];
    for (let item = this.first; item; item = item.next) items.push(item);
    return items;
  }

  // A function that holds a closure allocates its scope on every call, so history must not run these two.
  private undoAppend(item: T, journal: Journal): void {
    journal.onUndo(() => this.unlink(item));
  }

  private undoRemove(item: T, journal: Journal): void {
    const { previous, next } = item;
    journal.onUndo(() => this.link(item, previous, next));
  }

  private link(item: T, previous: T | null, next: T | null): void {
    this.connect(previous, item);
    this.connect(item, next);
    this.size++;
  }

  private unlink(item: T): void {
    this.connect(item.previous, item.next);
    // Or an old item that the script still holds would keep all later ones in memory.
    item.previous = item.next = null;
    this.size--;
  }

  private connect(before: T | null, after: T | null): void {
    if (before !== null) before.next = after;
    else this.first = after;
    if (after !== null) after.previous = before;
    else this.last = before;
  }
}
