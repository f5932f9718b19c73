import type { Builder } from '../../ir/builder.ts';
import type { Expression, Form } from '../../ir/program.ts';

/** `array.get`. In a loop, the usual case reads the items in place, which leaves V8 no call to inline or box for. */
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
  const [start, size] = [b.property('number', array, 'start'), b.property('number', array, 'size')];
  const stored = b.hold(b.select(b.compare('less', start, 0), 0, size));
  const inside = b.and(b.compare('atMost', 0, index), b.compare('less', index, stored));
  return b.either(
    inside,
    () => b.element(form, b.property('object', array, 'items'), b.arithmetic('after', start, index)),
    get,
  );
}
