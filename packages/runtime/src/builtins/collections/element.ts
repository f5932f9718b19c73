import type { Builder } from '../../ir/builder.ts';
import type { Expression, Form } from '../../ir/program.ts';

/*
 * In a loop, the usual case of `array.get` and `array.set` goes to the items in place, which leaves V8 no call to inline
 * or box for.
 */

/** Whether the array has items of its own with this index among them, and where. */
function locate(b: Builder, array: Expression, index: Expression): readonly [inside: Expression, slot: Expression] {
  const [start, size] = [b.property('number', array, 'start'), b.property('number', array, 'size')];
  const stored = b.hold(b.select(b.compare('less', start, 0), 0, size));
  return [b.and(b.compare('atMost', 0, index), b.compare('less', index, stored)), b.arithmetic('after', start, index)];
}

export function readElement(
  b: Builder,
  array: Expression,
  index: Expression,
  form: Form,
  missing: Expression,
  fromEnd: boolean,
): Expression {
  const rare = b.loops > 0;
  const get = () => b.method(form, 'get', [array, index, fromEnd, missing], { observable: true, rare, site: b.site });
  if (!rare) return get();
  const [inside, slot] = locate(b, array, index);
  return b.either(inside, () => b.element(form, b.property('object', array, 'items'), slot), get);
}

/** An element whose index is known to be below the size. */
export function elementAt(b: Builder, array: Expression, index: Expression, form: Form): Expression {
  const start = b.property('number', array, 'start');
  return b.either(
    b.compare('atMost', 0, start),
    () => b.element(form, b.property('object', array, 'items'), b.arithmetic('after', start, index)),
    () => b.method(form, 'at', [array, index], { observable: true, rare: true, site: b.site }),
  );
}

export function writeElement(b: Builder, array: Expression, index: Expression, value: Expression, fromEnd: boolean) {
  const rare = b.loops > 0;
  const effects = { observable: true, mutates: true, keepsShape: true, rare, site: b.site };
  const set = () => void b.method('scalar', 'set', [array, index, value, fromEnd], effects);
  if (!rare) return set();
  const [inside, slot] = locate(b, array, index);
  const put = () => b.store(b.property('object', array, 'items'), slot, value, { observable: true });
  b.when(b.and(b.not(b.undoable()), inside), put, set);
}
