import type { Registers, Step } from '../ir/operators.ts';

/** A place in a frame: the slot of a number as it is, and the slot of any other value with its bits flipped. */
export type Place = number;

/**
 * V8 takes whatever comes out of a Float64Array for a float, and from then on treats so every field and index that the
 * value reaches, in both engines. Lengths and bounds are much faster as small integers.
 */
export const narrow = (value: number): number => (Object.is(value, value | 0) ? value | 0 : value);

const read = (n: Registers, v: unknown[], place: Place): unknown =>
  place >= 0 ? narrow(n[place] as number) : v[~place];

function write(n: Registers, v: unknown[], place: Place, value: unknown): void {
  if (place >= 0) n[place] = value as number;
  else v[~place] = value;
}

type Callable = (...values: unknown[]) => unknown;
type Indexed = Record<string | number, unknown>;

export function moveStep(from: Place, to: Place, next: number): Step {
  if (to >= 0) {
    return (n) => {
      n[to] = n[from] as number;
      return next;
    };
  }
  return (_, v) => {
    v[~to] = v[~from];
    return next;
  };
}

export function callStep(callee: Callable, places: readonly Place[], to: Place, next: number): Step {
  const [a = 0, b = 0, c = 0] = places;
  const count = places.length;
  return (n, v) => {
    let result: unknown;
    if (count === 1) result = callee(read(n, v, a));
    else if (count === 2) result = callee(read(n, v, a), read(n, v, b));
    else if (count === 3) result = callee(read(n, v, a), read(n, v, b), read(n, v, c));
    else result = callee(...readAll(n, v, places));
    write(n, v, to, result);
    return next;
  };
}

const readAll = (n: Registers, v: unknown[], places: readonly Place[]) => places.map((place) => read(n, v, place));

export function methodStep(name: string, [receiver = 0, ...places]: readonly Place[], to: Place, next: number): Step {
  const [a = 0, b = 0] = places;
  const count = places.length;
  return (n, v) => {
    const object = v[~receiver] as Indexed;
    const method = object[name] as Callable;
    let result: unknown;
    if (count === 0) result = method.call(object);
    else if (count === 1) result = method.call(object, read(n, v, a));
    else if (count === 2) result = method.call(object, read(n, v, a), read(n, v, b));
    else result = method.apply(object, readAll(n, v, places));
    write(n, v, to, result);
    return next;
  };
}

export const propertyStep =
  (object: Place, name: string, to: Place, next: number): Step =>
  (n, v) => {
    write(n, v, to, (v[~object] as Indexed)[name]);
    return next;
  };

export function elementStep(object: Place, index: Place, to: Place, next: number): Step {
  if (to >= 0) {
    return (n, v) => {
      n[to] = (v[~object] as Float64Array)[n[index] as number] as number;
      return next;
    };
  }
  return (n, v) => {
    v[~to] = (v[~object] as unknown[])[n[index] as number];
    return next;
  };
}

export const recordStep =
  (names: readonly string[], places: readonly Place[], to: Place, next: number): Step =>
  (n, v) => {
    const record: Indexed = {};
    for (let i = 0; i < names.length; i++) record[names[i] as string] = read(n, v, places[i] as Place);
    v[~to] = record;
    return next;
  };

export const storePropertyStep =
  (object: Place, name: string, value: Place, next: number): Step =>
  (n, v) => {
    (v[~object] as Indexed)[name] = read(n, v, value);
    return next;
  };

export function storeElementStep(object: Place, index: Place, value: Place, next: number): Step {
  if (value >= 0) {
    return (n, v) => {
      (v[~object] as Float64Array)[n[index] as number] = n[value] as number;
      return next;
    };
  }
  return (n, v) => {
    (v[~object] as unknown[])[n[index] as number] = v[~value];
    return next;
  };
}
