import { describePattern } from '../patterns.ts';
import type { Builtin, BuiltinParameter } from './model.ts';

/** A parameter as the reference writes it, such as `simple int length` or `series bool biased = true`. */
export const describeParameter = ({
  name,
  type,
  qualifier,
  required,
  rest,
  default: fallback,
}: BuiltinParameter): string =>
  `${qualifier} ${describePattern(type)} ${rest ? '...' : ''}${name}${fallback ? ` = ${fallback.text}` : required || rest ? '' : '?'}`;

/** A line for each overload of a function, or the declaration of a value. */
export function signaturesOf(builtin: Builtin): string[] {
  const { name } = builtin;
  if (builtin.kind !== 'function') {
    return [`${builtin.kind === 'constant' ? 'const' : builtin.qualifier} ${describePattern(builtin.type)} ${name}`];
  }
  return builtin.overloads.map(({ typeParameters, parameters, returns }) => {
    const types = typeParameters.length > 0 ? `<${typeParameters.join(', ')}>` : '';
    return `${name}${types}(${parameters.map(describeParameter).join(', ')}) → ${describePattern(returns)}`;
  });
}
