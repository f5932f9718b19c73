import type { Version } from '@pyne/parser';
import type { Pattern, TypeVariable } from './builtins/index.ts';
import { commonType, conversionCost, widens } from './conversions.ts';
import { describeType, FLOAT, isNumeric, isUntyped, sameType, type Type, UNKNOWN } from './types.ts';

/** What the type variables of one call stand for. A collection or a type argument fixes one; values only widen it. */
export type Bindings = Map<TypeVariable, { readonly type: Type; readonly fixed: boolean }>;

/** The type that a pattern stands for. Patterns that match several types give `unknown`. */
export function instantiate(pattern: Pattern, bindings?: Bindings): Type {
  switch (pattern.kind) {
    case 'variable': {
      const type = bindings?.get(pattern.name)?.type ?? UNKNOWN;
      return type.kind === 'na' ? FLOAT : type;
    }
    case 'array':
    case 'matrix':
      return { kind: pattern.kind, element: instantiate(pattern.element, bindings) };
    case 'map':
      return { kind: 'map', key: instantiate(pattern.key, bindings), value: instantiate(pattern.value, bindings) };
    case 'tuple':
      return { kind: 'tuple', items: pattern.items.map((item) => instantiate(item, bindings)) };
    case 'list':
    case 'union':
    case 'any':
      return UNKNOWN;
    default:
      return pattern;
  }
}

function matchVariable(name: TypeVariable, given: Type, bindings: Bindings, version: Version): number | undefined {
  if (given.kind === 'tuple' && name !== 'E') return undefined;
  const cost = name === 'N' ? conversionCost(given, FLOAT, version) : 0;
  if (cost === undefined) return undefined;
  const type = name === 'N' && given.kind === 'bool' ? FLOAT : given;
  const bound = bindings.get(name);
  if (bound?.fixed) return conversionCost(type, bound.type, version);
  const common = bound ? commonType(bound.type, type, version) : type;
  if (!common) return undefined;
  bindings.set(name, { type: common, fixed: false });
  return cost > 1 ? cost : 0;
}

/** The element of a collection, which is never converted. Ints pass where floats are already bound. */
function matchElement(pattern: Pattern, type: Type, bindings: Bindings): boolean {
  if (pattern.kind === 'union') return pattern.options.some((option) => matchElement(option, type, bindings));
  if (pattern.kind !== 'variable') return sameType(instantiate(pattern), type);
  if (pattern.name === 'N' && !isNumeric(type) && !isUntyped(type)) return false;
  const bound = bindings.get(pattern.name);
  // Numeric collections mix, as in the covariance of an int array and a float array.
  if (bound?.fixed && !sameType(bound.type, type) && !widens(type, bound.type) && pattern.name !== 'N') return false;
  if (!bound?.fixed || type.kind === 'float') bindings.set(pattern.name, { type, fixed: true });
  return true;
}

/** The cost of passing a type where a pattern is wanted, or `undefined` if it does not fit. Extends the bindings. */
export function matchPattern(pattern: Pattern, type: Type, bindings: Bindings, version: Version): number | undefined {
  const fits = (ok: boolean) => (ok || isUntyped(type) ? 0 : undefined);
  switch (pattern.kind) {
    case 'any':
      return fits(type.kind !== 'tuple');
    case 'variable':
      return matchVariable(pattern.name, type, bindings, version);
    case 'array':
    case 'matrix':
      return fits(type.kind === pattern.kind && matchElement(pattern.element, type.element, bindings));
    case 'map':
      return fits(
        type.kind === 'map' &&
          matchElement(pattern.key, type.key, bindings) &&
          matchElement(pattern.value, type.value, bindings),
      );
    case 'list':
      return fits(
        type.kind === 'tuple' &&
          type.items.every((item) => matchPattern(pattern.element, item, bindings, version) !== undefined),
      );
    case 'union': {
      const costs = pattern.options.flatMap((option) => matchPattern(option, type, bindings, version) ?? []);
      return costs.length > 0 ? Math.min(...costs) : undefined;
    }
    default: {
      const cost = conversionCost(type, instantiate(pattern), version);
      // The overloads of a built-in are ordered, so widening an int need not tell them apart.
      return cost === 1 ? 0 : cost;
    }
  }
}

/** A pattern in the words of an error message. */
export function describePattern(pattern: Pattern, bindings?: Bindings): string {
  switch (pattern.kind) {
    case 'variable': {
      const bound = bindings?.get(pattern.name)?.type;
      if (pattern.name === 'N' && !bindings?.get('N')?.fixed) return 'int or float';
      return bound && !isUntyped(bound) ? describeType(bound) : 'any type';
    }
    case 'array':
    case 'matrix':
      return `${pattern.kind}<${describePattern(pattern.element, bindings)}>`;
    case 'map':
      return `map<${describePattern(pattern.key, bindings)}, ${describePattern(pattern.value, bindings)}>`;
    case 'list':
      return `a [list] of ${describePattern(pattern.element, bindings)}`;
    case 'union':
      return pattern.options.map((option) => describePattern(option, bindings)).join(' or ');
    case 'any':
      return 'a single value';
    case 'float':
      return 'int or float';
    default:
      return describeType(instantiate(pattern));
  }
}
