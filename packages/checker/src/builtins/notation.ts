/*
 * The notation in which built-ins are declared.
 *
 *   signature   [vN] [<T, ...>](parameter, ...) [-> [qualifier] type]
 *   parameter   [vN] [qualifier] type[:prefix] [...]name[? | = default]
 *
 * `vN` is the first version that has the overload or parameter. An absent qualifier is `series`, and an absent result
 * is `void`. `:prefix` names the constants that a parameter takes. A parameter's type holds no spaces, as in
 * `map<K,V>` and `int|string`. A default is a literal or the newest name of a constant.
 */
import type { Qualifier } from '../types.ts';
import type { Pattern, TypeVariable } from './model.ts';

export interface ParameterNotation {
  readonly since: number;
  readonly key: string;
  readonly type: Pattern;
  readonly qualifier: Qualifier;
  readonly required: boolean;
  readonly default: string | undefined;
  readonly rest: boolean;
  readonly constants: string | undefined;
}

export interface SignatureNotation {
  readonly since: number;
  readonly typeParameters: readonly TypeVariable[];
  readonly parameters: readonly ParameterNotation[];
  readonly returns: Pattern;
  readonly qualifier: Qualifier;
}

/** Each closed family of constants, with the prefix of its members' names. */
const CHOICES = new Map([
  ['backadjustment', 'backadjustment.'],
  ['barmerge_gaps', 'barmerge.gaps_'],
  ['barmerge_lookahead', 'barmerge.lookahead_'],
  ['display', 'display.'],
  ['hline_style', 'hline.style_'],
  ['plot_line_style', 'plot.linestyle_'],
  ['plot_style', 'plot.style_'],
  ['scale_type', 'scale.'],
  ['settlement', 'settlement_as_close.'],
  ['sort_order', 'order.'],
  ['strategy_direction', 'strategy.'],
  ['text_format', 'text.format_'],
]);

const HANDLES = [
  'box',
  'chart.point',
  'footprint',
  'hline',
  'label',
  'line',
  'linefill',
  'plot',
  'polyline',
  'table',
  'volume_row',
];
const PLAIN = ['int', 'float', 'bool', 'string', 'color', 'void', 'any'] as const;
const VARIABLES = ['T', 'K', 'V', 'N', 'E'] as const;
const QUALIFIERS = ['const', 'input', 'simple'] as const;

const SIGNATURE = /^(?:v(\d) )?(?:<(.+?)>)?\((.*)\)(?: -> (.+))?$/;
const PARAMETER = /^(?:v(\d) )?((?:\w+ )?[^\s:]+)(?::(\S+))? (\.\.\.)?(\w+)(\?| = (.+))?$/;

function malformed(text: string): never {
  throw new Error(`Malformed declaration of a built-in: ${text}`);
}

export function parseType(text: string): Pattern {
  const plain = PLAIN.find((kind) => kind === text);
  if (plain) return { kind: plain };
  const variable = VARIABLES.find((name) => name === text);
  if (variable) return { kind: 'variable', name: variable };
  if (HANDLES.includes(text)) return { kind: 'handle', name: text };
  if (CHOICES.has(text)) return { kind: 'choice', name: text };
  if (text.includes('|')) return { kind: 'union', options: text.split('|').map(parseType) };
  if (text.startsWith('[')) return { kind: 'tuple', items: text.slice(1, -1).split(', ').map(parseType) };
  const [kind, first = '', second = ''] = text.split(/[<,>]/);
  if (kind === 'array' || kind === 'matrix' || kind === 'list') return { kind, element: parseType(first) };
  if (kind === 'map') return { kind, key: parseType(first), value: parseType(second) };
  return malformed(text);
}

export function parseQualifiedType(text: string): { type: Pattern; qualifier: Qualifier } {
  const qualifier = QUALIFIERS.find((word) => text.startsWith(`${word} `));
  return { type: parseType(qualifier ? text.slice(qualifier.length + 1) : text), qualifier: qualifier ?? 'series' };
}

function choicePrefix(type: Pattern): string | undefined {
  const first = type.kind === 'union' ? type.options[0] : type;
  return first?.kind === 'choice' ? CHOICES.get(first.name) : undefined;
}

export function parseParameter(text: string): ParameterNotation {
  const [, since = 1, typeText = '', prefix, rest, key = '', optional, value] = PARAMETER.exec(text) ?? malformed(text);
  const { type, qualifier } = parseQualifiedType(typeText);
  return {
    since: Number(since),
    key,
    type,
    qualifier,
    required: !optional && !rest,
    default: value,
    rest: rest !== undefined,
    constants: prefix ?? choicePrefix(type),
  };
}

export function parseSignature(text: string): SignatureNotation {
  const [, since = 1, variables, parameters, result = 'void'] = SIGNATURE.exec(text) ?? malformed(text);
  const { type, qualifier } = parseQualifiedType(result);
  return {
    since: Number(since),
    typeParameters: variables?.split(', ').map((name) => VARIABLES.find((v) => v === name) ?? malformed(text)) ?? [],
    parameters: parameters ? parameters.split(', ').map(parseParameter) : [],
    returns: type,
    qualifier,
  };
}
