import type { Input, InputValue } from '@pyne/runtime';
import * as v from 'valibot';
import { StudyError } from './settings.ts';

/** One input that a study varies. It has `size` values: its choices, or the steps from `min` to `max`. */
export type Axis = { readonly name: string; readonly size: number } & (
  | { readonly kind: 'int' | 'float'; readonly min: number; readonly max: number; readonly step: number }
  | { readonly kind: 'bool' | 'categorical'; readonly choices: readonly InputValue[] }
);

export type Space = readonly Axis[];

/** For each axis, the index of a value. */
export type Point = readonly number[];

export type Params = Readonly<Record<string, InputValue>>;

/** Without the dust of binary arithmetic, so that 0.1 + 2 * 0.1 is 0.3. */
const tidy = (value: number, step: number): number =>
  Number(value.toFixed(Math.min(100, Math.max(0, 6 - Math.floor(Math.log10(step))))));

export const valueAt = (axis: Axis, index: number): InputValue =>
  'choices' in axis
    ? (axis.choices[index] as InputValue)
    : Math.min(axis.max, Math.max(axis.min, tidy(axis.min + index * axis.step, axis.step)));

export const paramsAt = (space: Space, point: Point): Params =>
  Object.fromEntries(space.map((axis, i) => [axis.name, valueAt(axis, point[i] as number)]));

export const sizeOf = (space: Space): number => space.reduce((size, axis) => size * axis.size, 1);

/** The points one step away along one axis. */
export const neighboursOf = (space: Space, point: Point): Point[] =>
  space.flatMap(({ size }, i) =>
    [-1, 1]
      .map((step) => (point[i] as number) + step)
      .filter((index) => index >= 0 && index < size)
      .map((index) => point.with(i, index)),
  );

const number = v.nullish(v.pipe(v.number(), v.finite()));
const values = v.nullish(v.pipe(v.array(v.union([v.string(), v.number(), v.boolean()])), v.nonEmpty()));
const kind = v.nullish(v.picklist(['int', 'float', 'price', 'bool', 'categorical', 'enum', 'select', 'string']));
const name = v.optional(v.string());
const param = v.strictObject({
  ...{ name, kind, min: number, max: number, step: number, choices: values },
  ...{ title: name, type: kind, minval: number, maxval: number, options: values },
});
type Param = v.InferOutput<typeof param>;

const refuse = (message: string): never => {
  throw new StudyError('INVALID_SPACE', message);
};

/** A round step that cuts a range into 50 to 125 parts. */
function stepFor(range: number): number {
  const power = 10 ** Math.floor(Math.log10(range / 50));
  return tidy(power * ([5, 2].find((factor) => factor * power <= range / 50) ?? 1), power);
}

function rangeOf(given: Param, input: Input): Axis {
  const { title: name } = input;
  const [min, max] = [given.min ?? given.minval ?? input.min, given.max ?? given.maxval ?? input.max];
  if (min === undefined || max === undefined) return refuse(`"${name}" needs a min and a max, or choices.`);
  if (min > max) refuse(`The min of "${name}" is above its max.`);
  if (min < (input.min ?? min)) refuse(`The script allows no "${name}" below ${input.min}.`);
  if (max > (input.max ?? max)) refuse(`The script allows no "${name}" above ${input.max}.`);
  const whole = input.type === 'int' || input.type === 'time' || (given.kind ?? given.type) === 'int';
  const own =
    input.step && input.step <= max - min && (!whole || Number.isInteger(input.step)) ? input.step : undefined;
  const step = given.step ?? own ?? (whole || min === max ? 1 : stepFor(max - min));
  if (!(step > 0)) refuse(`The step of "${name}" must be above 0.`);
  if (whole && ![min, max, step].every(Number.isInteger)) refuse(`The range of "${name}" must be in whole numbers.`);
  const size = Math.floor((max - min) / step + 1e-9) + 1;
  if (size > 2 ** 32) refuse(`"${name}" has more than 4 billion values. Give it a larger step.`);
  return { name, kind: whole ? 'int' : 'float', min, max, step, size };
}

/** What is not given comes from the script's input. */
function axisOf(given: Param, input: Input): Axis {
  const { title: name, type, options } = input;
  const [min, max] = [given.min ?? given.minval ?? -Infinity, given.max ?? given.maxval ?? Infinity];
  const allowed = options?.filter((option) => typeof option !== 'number' || (option >= min && option <= max));
  const listed = given.choices ?? given.options ?? allowed ?? (type === 'bool' ? [false, true] : undefined);
  const numeric = ['int', 'float', 'price', 'time'].includes(type);
  if (!listed?.length) return numeric && !listed ? rangeOf(given, input) : refuse(`"${name}" needs choices.`);
  const choices = [...new Set(listed)];
  return { name, kind: type === 'bool' ? 'bool' : 'categorical', choices, size: choices.length };
}

/** One entry of the short form: `[5, 10]` lists choices, and `true` takes what the script declares. */
const longForm = ([name, value]: [string, unknown]) =>
  Array.isArray(value)
    ? { name, choices: value }
    : typeof value === 'object' || value === true
      ? { name, ...Object(value) }
      : { name, choices: [value] };

function paramsOf(given: unknown): Param[] {
  if (typeof given !== 'object' || given === null) return refuse('The space must be an object or a list.');
  const { params, parameters } = given as Record<string, unknown>;
  const list = Array.isArray(given) ? given : (params ?? parameters ?? Object.entries(given).map(longForm));
  const parsed = v.safeParse(v.array(param), list, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const unknown = issue.expected === 'never' && `Its keys are name, kind, min, max, step and choices`;
  return refuse(`The space is wrong at ${v.getDotPath(issue) ?? 'params'}. ${unknown || issue.message}.`);
}

/** The space that a user gave, or else that of the inputs with a range or options which are not `fixed`. */
export function readSpace(given: unknown, inputs: readonly Input[], fixed: Params = {}): Space {
  const isFixed = (title: string) => Object.hasOwn(fixed, title);
  const titles = `Its inputs are: ${inputs.map(({ title }) => title).join(', ') || 'none'}.`;
  const space =
    given === undefined
      ? inputs
          .filter(
            ({ title, options, min, max }) => !isFixed(title) && (options || (min !== undefined && max !== undefined)),
          )
          .map((input) => axisOf({}, input))
      : paramsOf(given).map((each) => {
          const title = each.name ?? each.title ?? refuse('A parameter of the space has no name.');
          if (isFixed(title)) refuse(`"${title}" is both in the space and among the fixed inputs.`);
          const input = inputs.find((candidate) => candidate.title === title);
          return axisOf(each, input ?? refuse(`The script has no input "${title}". ${titles}`));
        });
  const repeated = space.find(({ name }, i) => space.findIndex((other) => other.name === name) !== i);
  if (repeated) refuse(`"${repeated.name}" is in the space twice.`);
  if (space.length > 0) return space;
  const example = JSON.stringify({ [inputs[0]?.title ?? 'Length']: { min: 5, max: 50 } });
  const why =
    given === undefined ? 'No free input of the script has options, or both minval and maxval' : 'The space is empty';
  throw new StudyError('EMPTY_SPACE', `${why}. Give a space such as ${example}. ${titles}`);
}
