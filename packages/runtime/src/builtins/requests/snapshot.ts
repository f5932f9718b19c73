import type { Context } from '../../run/context.ts';

/** A collection that can make a copy of itself for another context, with each of its values passed through `copy`. */
export interface Transferable {
  transfer(context: Context, copy: (value: unknown) => unknown): unknown;
}

/** A copy of a value and of all that it reaches, as it is now. Enum members and drawings stay themselves. */
export function snapshot(context: Context, root: unknown): unknown {
  if (typeof root !== 'object' || root === null) return root;
  const copies = new Map<object, unknown>();
  const unfinished: Record<string, unknown>[] = [];
  const copy = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || copies.has(value)) return copies.get(value as object) ?? value;
    context.meter.spend(1);
    if ('transfer' in value) copies.set(value, (value as Transferable).transfer(context, copy));
    else if (Object.getPrototypeOf(value) !== Object.prototype || 'title' in value) return value;
    else copies.set(value, unfinished[unfinished.push({ ...value }) - 1]);
    return copies.get(value);
  };
  const result = copy(root);
  // Fields are filled in afterwards, so that a long chain of objects, or a ring of them, needs no recursion.
  for (let object = unfinished.pop(); object; object = unfinished.pop()) {
    for (const key of Object.keys(object)) object[key] = copy(object[key]);
  }
  return result;
}
