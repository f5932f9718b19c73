import { numberedChoices, type ObjectField, type Type } from '@pyne/checker';
import type { Builder, Values } from '../ir/builder.ts';
import { constant, isFixed } from '../ir/emitter.ts';
import { TOLERANCE } from '../ir/operators.ts';
import type { Constant, Expression, Form } from '../ir/program.ts';

/** Plots and levels are known by their index, and these families of constants are bit masks. */
const NUMBERED = new Set(['plot', 'hline', 'display', 'text_format']);

export function formOf(type: Type): Form {
  switch (type.kind) {
    case 'bool':
    case 'string':
    case 'enum':
    case 'void':
      return 'scalar';
    case 'choice':
    case 'handle':
      return NUMBERED.has(type.name) ? 'number' : type.kind === 'choice' ? 'scalar' : 'object';
    case 'array':
    case 'matrix':
    case 'map':
    case 'object':
    case 'tuple':
      return 'object';
    default:
      return 'number';
  }
}

/** What na is for a type. Pine does not tell an na string from an empty one, and a v6 bool is false instead. */
export function naOf(type: Type, version: number): Constant {
  if (formOf(type) === 'number') return constant(Number.NaN);
  return constant(type.kind === 'string' ? '' : type.kind === 'bool' && version >= 6 ? false : null);
}

/** The types of the values that an expression of this type gives. */
export const itemTypes = (type: Type): readonly Type[] =>
  type.kind === 'tuple' ? type.items : type.kind === 'void' ? [] : [type];

export const naValues = (type: Type, version: number): Values => itemTypes(type).map((item) => naOf(item, version));

function numberedChoice(family: string, value: number | boolean | null): string | null {
  const choices = numberedChoices[family];
  return choices?.[Number(value)] ?? choices?.[0] ?? null;
}

/** Whether a number holds as a condition: 0, na and the infinities do not. */
export const isTruthy = (b: Builder, value: Expression): Expression =>
  b.compare('less', 0, b.arithmetic('abs', b.arithmetic('finite', value)));

export function convertValue(b: Builder, given: Expression, from: Type, to: Type, version: number): Expression {
  if (from.kind === 'na') return naOf(to, version);
  if (to.kind === 'choice' && from.kind !== 'choice') return b.call('scalar', numberedChoice, to.name, given);
  if (formOf(from) === formOf(to) || (from.kind !== 'bool' && to.kind !== 'bool')) return given;
  const value = isFixed(given) ? given : b.atom(given);
  if (to.kind === 'bool') return b.select(b.present(value), isTruthy(b, value), naOf(to, version));
  return b.select(value, 1, b.select(b.present(value), 0, Number.NaN));
}

/** The values of a block as those of the structure around it. */
export function convertValues(b: Builder, values: Values, from: Type, to: Type, version: number): Values {
  if (from.kind === 'na' || from.kind === 'void') return naValues(to, version);
  const types = itemTypes(from);
  return itemTypes(to).map((type, i) =>
    convertValue(b, values[i] ?? naOf(type, version), types[i] ?? type, type, version),
  );
}

/**
 * The property that holds a field. It never comes from the script's text, and no two types share one. It names the
 * form, since V8 boxes a float under a key that has held anything else, even in another script.
 */
export function fieldKey(b: Builder, owner: Type, field: ObjectField): string {
  if (owner.kind !== 'object') return field.name;
  return b.shared(field, () => `${formOf(field.type)}${b.shared(fieldKey, () => ({ count: 0 })).count++}`);
}

/** `==`, which `switch` uses too. Floats are equal within a tolerance, and na equals nothing. */
export function lowerEquality(
  b: Builder,
  left: Expression,
  right: Expression,
  types: readonly Type[],
  equal = true,
): Expression {
  if (left.form === 'number') {
    const gap = b.arithmetic('abs', b.subtract(left, right));
    if (!equal) return b.compare('less', TOLERANCE, gap);
    return types.some(({ kind }) => kind === 'float')
      ? b.compare('atMost', gap, TOLERANCE)
      : b.compare('equal', left, right);
  }
  if (types.some(({ kind }) => kind === 'string')) return equal ? b.same(left, right) : b.not(b.same(left, right));
  const [x, y] = [b.atom(left), b.atom(right)];
  return b.and(b.present(y), equal ? b.same(x, y) : b.and(b.present(x), b.not(b.same(x, y))));
}
