/** `push`, which V8 calls the slow way once it has met a list that was still empty. */
export function append<T>(list: T[], item: T): void {
  list[list.length] = item;
}

/** `splice`, without the array that it makes of what it removes. */
export function removeAt(list: unknown[], index: number): void {
  for (let i = index + 1; i < list.length; i++) list[i - 1] = list[i];
  list.pop();
}
