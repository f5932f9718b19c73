import { closestName, type EnumValue } from '@pyne/checker';
import { constant, isFixed } from '../ir/emitter.ts';
import { CONTEXT } from '../ir/program.ts';
import { convertValue } from '../lower/values.ts';
import type { Context } from '../run/context.ts';
import { DataError, PineError } from '../run/errors.ts';
import type { InputValue, RunOptions } from '../run/options.ts';
import { readSource, SOURCES } from './bars.ts';
import type { Call } from './call.ts';
import { formatColor, parseColor } from './color-values.ts';
import type { Family, Implementation } from './define.ts';
import { manifestOf } from './manifest.ts';

const TYPES = [
  'int',
  'float',
  'bool',
  'string',
  'color',
  'source',
  'enum',
  'time',
  'price',
  'symbol',
  'session',
  'timeframe',
  'text_area',
] as const;

/** One setting of a script. A colour is `#RRGGBBAA`, a source is its name, and an enum member is its title. */
export interface Input {
  /** Its key among the overrides: its title or else its variable's name, with `_2` added to one that repeats. */
  readonly title: string;
  readonly type: (typeof TYPES)[number];
  readonly default: InputValue | undefined;
  readonly min: number | undefined;
  readonly max: number | undefined;
  readonly step: number | undefined;
  readonly options: readonly InputValue[] | undefined;
  readonly group: string | undefined;
  readonly tooltip: string | undefined;
}

export interface InputSpec {
  readonly input: Input;
  readonly members: readonly EnumValue[];
}

function display(type: Input['type'], value: unknown): InputValue | undefined {
  if (value === null || value === undefined || Number.isNaN(value)) return undefined;
  if (type === 'color') return formatColor(value as number) ?? undefined;
  return type === 'enum' ? (value as EnumValue).title : (value as InputValue);
}

/** The override as the script holds it, or what it should have been. */
function accept({ input, members }: InputSpec, given: InputValue): { value: unknown } | string {
  const { type, options, min = -Infinity, max = Infinity } = input;
  const oneOf = (names: readonly InputValue[]) => `one of ${names.map((name) => JSON.stringify(name)).join(', ')}`;
  const found = (value: unknown, wanted: string) => (value === undefined ? wanted : { value });
  if (type === 'source')
    return found(
      SOURCES.find((name) => name === given),
      oneOf(SOURCES),
    );
  if (type === 'enum') {
    const allowed = members.filter(({ title }) => !options || options.includes(title));
    const member = allowed.find(({ title }) => title === given) ?? allowed.find(({ name }) => name === given);
    return found(member, oneOf(allowed.map(({ title }) => title)));
  }
  if (type === 'color')
    return found(typeof given === 'string' ? parseColor(given) : undefined, 'a colour such as "#FF9800"');
  if (options) return options.includes(given) ? { value: given } : oneOf(options);
  if (type === 'bool') return typeof given === 'boolean' ? { value: given } : 'true or false';
  if (type === 'time' && typeof given === 'string') {
    const zoned = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/.test(given);
    return found((zoned && Date.parse(given)) || undefined, 'Unix milliseconds or a time such as "2024-01-31T09:30Z"');
  }
  if (!['int', 'float', 'time', 'price'].includes(type))
    return typeof given === 'string' ? { value: given } : 'a string';
  if (typeof given !== 'number' || !Number.isFinite(given)) return 'a number';
  if (type === 'int' && !Number.isInteger(given)) return 'a whole number';
  return given < min ? `at least ${min}` : given > max ? `at most ${max}` : { value: given };
}

/** The caller's overrides, checked, by the index of their input. */
export function readOverrides(specs: readonly InputSpec[], overrides: RunOptions['inputs']): unknown[] {
  const values: unknown[] = [];
  const titles = specs.map(({ input }) => input.title);
  for (const [title, given] of Object.entries(overrides ?? {})) {
    const index = titles.indexOf(title);
    const spec = specs[index];
    if (!spec) {
      const near = closestName(title, titles);
      const known =
        titles.length > 0
          ? `Its inputs are: ${titles.slice(0, 30).join(', ')}${titles.length > 30 ? ', ...' : '.'}`
          : 'It has none.';
      throw new DataError(`The script has no input "${title}". ${near ? `Did you mean "${near}"?` : known}`);
    }
    const accepted = accept(spec, given);
    if (typeof accepted === 'string')
      throw new DataError(`The input "${title}" must be ${accepted}, but it is ${JSON.stringify(given)}.`);
    values[index] = accepted.value;
  }
  return values;
}

/** The inputs of a script, each with the value that a run gave it. */
export const reportInputs = (specs: readonly InputSpec[], overrides: readonly unknown[]) =>
  specs.map(({ input }, i) => ({ ...input, value: display(input.type, overrides[i]) ?? input.default }));

const inputValue = (context: Context, index: number, fallback: unknown) =>
  context.environment.inputs[index] ?? fallback;

const OLD_TYPES = new Map<unknown, string>([
  ['integer', 'int'],
  ['resolution', 'timeframe'],
]);

/** Plain `input` takes its type from its `type` argument up to v4, and otherwise from its default. */
function typeOfInput(call: Call): Input['type'] {
  const { type, builtin } = call.node;
  const given = call.known('type');
  const name =
    builtin.key.split('.')[1] ?? OLD_TYPES.get(given) ?? given ?? (isFixed(call.get('defval')) ? type.kind : 'source');
  return TYPES.find((each) => each === name) ?? 'string';
}

const input: Implementation = (call, b) => {
  const manifest = manifestOf(b);
  const { node, surroundings } = call;
  const argument = node.arguments.get('defval');
  const type = typeOfInput(call);
  const given =
    argument && type !== 'source'
      ? convertValue(b, call.get('defval'), argument.type, node.type, call.version)
      : call.get('defval');
  if (type !== 'source' && !isFixed(given))
    throw new PineError(`The default of ${call.name}() must not change from bar to bar.`);
  // Up to v4 the `type` argument gives the type, whatever the default is.
  const numeric = ['int', 'float', 'color', 'time', 'price'].includes(type);
  const wanted = type === 'bool' ? 'boolean' : numeric ? 'number' : 'string';
  const fallback = given.kind === 'constant' && type !== 'enum' && type !== 'source' ? given.value : null;
  if (fallback !== null && fallback !== undefined && typeof fallback !== wanted)
    throw new PineError(`The default of ${call.name}() must be of its type, ${type}.`);
  // An input in a function is one setting, however often the function is called.
  const index = b.shared(node.syntax, () => {
    const known = <T>(key: string) => call.known(key) as T | undefined;
    const options = call
      .items('options')
      .flatMap((item) => (item.kind === 'constant' ? (display(type, item.value) ?? []) : []));
    const source = argument?.kind === 'builtin' ? argument.builtin.key : undefined;
    const described: Input = {
      title: manifest.uniqueKey(
        'input',
        known<string>('title') ?? surroundings.declaring ?? `input_${manifest.inputs.length}`,
      ),
      type,
      default: source ?? (given.kind === 'constant' ? display(type, given.value) : undefined),
      min: known('minval'),
      max: known('maxval'),
      step: call.has('step') ? known('step') : undefined,
      options: options.length > 0 ? options : undefined,
      group: known('group'),
      tooltip: known('tooltip'),
    };
    return manifest.inputs.push({ input: described, members: node.type.kind === 'enum' ? node.type.members : [] }) - 1;
  });
  if (type !== 'source') return b.call(given.form, inputValue, CONTEXT, index, given);
  const chosen = b.call('scalar', inputValue, CONTEXT, index, constant(null));
  return b.either(
    b.present(chosen),
    () => readSource(b, chosen),
    () => given,
  );
};

export const inputs: Family = {
  functions: { input, ...Object.fromEntries(TYPES.map((type) => [`input.${type}`, input])) },
};
