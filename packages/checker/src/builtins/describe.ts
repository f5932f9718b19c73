import type { Builtin, BuiltinParameter, Pattern } from './model.ts';

/** A type as a signature writes it. A letter stands for one type throughout a call. */
function spell(pattern: Pattern): string {
  if ('name' in pattern) return pattern.name;
  if (pattern.kind === 'list') return `[${spell(pattern.element)}, ...]`;
  if ('element' in pattern) return `${pattern.kind}<${spell(pattern.element)}>`;
  if (pattern.kind === 'map') return `map<${spell(pattern.key)}, ${spell(pattern.value)}>`;
  if (pattern.kind === 'tuple') return `[${pattern.items.map(spell).join(', ')}]`;
  return pattern.kind === 'union' ? pattern.options.map(spell).join('/') : pattern.kind;
}

/** A parameter as the reference writes it, such as `simple int length` or `series bool biased = true`. */
export const describeParameter = ({
  name,
  type,
  qualifier,
  required,
  rest,
  default: fallback,
}: BuiltinParameter): string =>
  `${qualifier} ${spell(type)} ${rest ? '...' : ''}${name}${fallback ? ` = ${fallback.text}` : required || rest ? '' : '?'}`;

/** A line for each overload of a function, or the declaration of a value. */
export function signaturesOf(builtin: Builtin): string[] {
  const { name } = builtin;
  if (builtin.kind !== 'function') {
    return [`${builtin.kind === 'constant' ? 'const' : builtin.qualifier} ${spell(builtin.type)} ${name}`];
  }
  return builtin.overloads.map(({ typeParameters, parameters, returns }) => {
    const types = typeParameters.length > 0 ? `<${typeParameters.join(', ')}>` : '';
    return `${name}${types}(${parameters.map(describeParameter).join(', ')}) → ${spell(returns)}`;
  });
}
