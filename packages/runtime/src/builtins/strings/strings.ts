import type { Builder } from '../../ir/builder.ts';
import { constant } from '../../ir/emitter.ts';
import { CONTEXT, type Expression, type Native } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import type { Call } from '../call.ts';
import { arrayOf } from '../collections/array.ts';
import { zoneOf } from '../dates.ts';
import { argumentsOf, type Family, fallible, type Implementation, pure, reads } from '../define.ts';
import { checkStringLength } from '../text-limit.ts';
import { type DateFormat, dateFormat } from './date-format.ts';
import { type MessageFormat, messageFormat } from './message-format.ts';
import { type NumberFormat, numberFormat, PLAIN, tickFormat } from './number-format.ts';
import { firstMatch } from './regex/match.ts';
import { join, textOf } from './text-of.ts';

class TickFormat {
  readonly numbers: NumberFormat;

  constructor({ symbol }: Context) {
    this.numbers = tickFormat(symbol.mintick);
  }
}

const numberFormatIn = (context: Context, format: string) =>
  format === 'mintick' ? context.service(TickFormat).numbers : numberFormat(format);

/** The text of some values. That of a collection is as of now, so it cannot be worked out ahead. */
const print = (b: Builder, native: Native, operands: readonly Expression[]): Expression =>
  operands.some(({ form }) => form === 'object')
    ? b.invoke('scalar', native, operands, { site: b.site })
    : b.attempt('scalar', native, ...operands);

const tostring: Implementation = (call, b) => {
  const numbers = call.has('format') ? b.call('scalar', numberFormatIn, CONTEXT, call.get('format')) : constant(PLAIN);
  return print(b, textOf, [call.get('value'), numbers]);
};

const fillMessage = (format: MessageFormat, ...values: unknown[]) => format.format(values);

/** The call's `formatString`, filled with its remaining arguments. */
export const formatted = (call: Call, b: Builder): Expression =>
  print(b, fillMessage, [b.attempt('scalar', messageFormat, call.get('formatString')), ...call.rest]);

const fillDate = (format: DateFormat, ...moment: Parameters<DateFormat['format']>) => format.format(...moment);
const dateFormatOrIso = (pattern: string) => dateFormat(pattern || "yyyy-MM-dd'T'HH:mm:ssZ");

/** Calls `metered`, which takes the context first, unless the call can be folded. */
const metering =
  (parameters: string, native: Native, metered: Native, how: 'call' | 'attempt'): Implementation =>
  (call, b) => {
    const operands = argumentsOf(call, parameters);
    return operands.every(({ kind }) => kind === 'constant')
      ? b[how](call.form, native, ...operands)
      : b[how](call.form, metered, CONTEXT, ...operands);
  };

/** The work of finding a text in a source. At worst it is compared anew at each place. */
const searchWork = (source: string, text: unknown): number =>
  (source.length * (typeof text === 'string' ? 16 + text.length : 16)) >> 8;

/** It reads through a `source`, which may be long, so the work counts against the time limit. */
function reading(parameters: string, native: (source: string, text: string) => unknown): Implementation {
  const metered = (context: Context, source: string, text: string) => {
    context.meter.spend(searchWork(source, text));
    return native(source, text);
  };
  return metering(parameters, native, metered, 'call');
}

/** The same for what builds a text, which may be too long. */
function rewriting(parameters: string, native: (source: string, ...rest: never[]) => string): Implementation {
  const metered = (context: Context, source: string, ...rest: never[]) => {
    const text = native(source, ...rest);
    context.meter.spend(searchWork(source, rest[0]) + ((source.length + text.length) >> 2));
    return text;
  };
  return metering(parameters, native, metered, 'attempt');
}

/** An empty target stands before and after every character. */
function replace(source: string, target: string, replacement: string, occurrence: number): string {
  let at = occurrence < 0 ? -1 : source.indexOf(target);
  for (let left = occurrence; left >= 1 && at >= 0; left--)
    at = at < source.length ? source.indexOf(target, at + (target.length || 1)) : -1;
  if (at < 0) return source;
  checkStringLength(source.length - target.length + replacement.length);
  return source.slice(0, at) + replacement + source.slice(at + target.length);
}

function replaceAll(source: string, target: string, replacement: string): string {
  if (!source.includes(target)) return source;
  const pieces = target === '' ? ['', ...source.split(''), ''] : source.split(target);
  checkStringLength(source.length + (pieces.length - 1) * (replacement.length - target.length));
  return pieces.join(replacement);
}

function repeat(source: string, times: number, separator: string): string {
  if (times < 0) throw new PineError(`Cannot repeat a string ${times} times.`);
  if (!(times >= 1) || source + separator === '') return '';
  checkStringLength(Math.trunc(times) * (source.length + separator.length) - separator.length);
  return (source + separator).repeat(times - 1) + source;
}

function substring(source: string, begin: number, end: number): string {
  const [from, to] = [Math.trunc(begin) || 0, Number.isNaN(end) ? source.length : Math.trunc(end)];
  // An na string, which is an empty one, gives na.
  if (source === '' || (from >= 0 && from <= source.length && from <= to)) return source.slice(from, to);
  throw new PineError(`The range from ${from} to ${to} is out of bounds: the string has ${source.length} characters.`);
}

function split(context: Context, source: string, separator: string) {
  context.meter.spend(searchWork(source, separator));
  return arrayOf(context, false, source === '' ? [''] : source.split(separator));
}

const SPACE = 32;

/** Takes off spaces and control characters, but no other white space of Unicode. */
function trim(source: string): string {
  let [from, to] = [0, source.length];
  while (from < to && source.charCodeAt(from) <= SPACE) from++;
  while (from < to && source.charCodeAt(to - 1) <= SPACE) to--;
  return source.slice(from, to);
}

/** Only ASCII letters change their case. */
const recasing = (change: (text: string) => string) =>
  rewriting('source', (source) => (/[^\0-~]/.test(source) ? source.replace(/[A-Za-z]+/g, change) : change(source)));

function position(source: string, text: string): number {
  const at = source.indexOf(text);
  return at < 0 ? Number.NaN : at;
}

function toNumber(text: string): number {
  const number = /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(trim(text)) ? Number(text) : Number.NaN;
  return Number.isFinite(number) ? number : Number.NaN;
}

export const strings: Family = {
  functions: {
    'str.tostring': tostring,
    'str.format': formatted,
    'str.format_time': (call, b) => {
      const format = b.attempt('scalar', dateFormatOrIso, call.get('format'));
      return b.attempt('scalar', fillDate, format, call.get('time'), zoneOf(call, b));
    },
    'array.join': (call, b) => print(b, join, [...argumentsOf(call, 'id separator'), constant(PLAIN)]),
    'str.tonumber': reading('string', toNumber),
    'str.length': pure('string', (text: string) => text.length),
    'str.contains': reading('source str', (source: string, text: string) => source.includes(text)),
    'str.startswith': pure('source str', (source: string, text: string) => source.startsWith(text)),
    'str.endswith': pure('source str', (source: string, text: string) => source.endsWith(text)),
    'str.pos': reading('source str', position),
    'str.substring': fallible('source begin_pos end_pos', substring),
    'str.trim': reading('source', trim),
    'str.lower': recasing((text) => text.toLowerCase()),
    'str.upper': recasing((text) => text.toUpperCase()),
    'str.replace': rewriting('source target replacement occurrence', replace),
    'str.replace_all': rewriting('source target replacement', replaceAll),
    'str.repeat': rewriting('source repeat separator', repeat),
    'str.split': reads('$ string separator', split),
    'str.match': fallible('$ source regex', ({ meter }: Context, source: string, regex: string) =>
      firstMatch(regex, source, meter),
    ),
  },
};
