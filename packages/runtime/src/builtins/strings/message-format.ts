import { zoneNamed } from '../../market/zone.ts';
import { PineError } from '../../run/errors.ts';
import { remembering } from '../../run/remembering.ts';
import { concatenate } from '../text-limit.ts';
import { dateFormat } from './date-format.ts';
import { DecimalFormat, type NumberFormat, PLAIN } from './number-format.ts';
import { textOf } from './text-of.ts';

/** Writes one argument. It gets them all, since the text that a `choice` picks may hold placeholders itself. */
type Writer = (value: unknown, all: readonly unknown[]) => string;

interface Placeholder {
  /** The text before it. */
  readonly lead: string;
  readonly index: number;
  readonly write: Writer;
}

const STYLES = new Map([
  ['number ', '#,##0.###'],
  ['number integer', '#,##0'],
  ['number currency', '$#,##0.00'],
  ['number percent', '#,##0%'],
  ['date ', 'MMM d, y'],
  ['date short', 'M/d/yy'],
  ['date medium', 'MMM d, y'],
  ['date long', 'MMMM d, y'],
  ['date full', 'EEEE, MMMM d, y'],
  ['time ', 'h:mm:ss a'],
  ['time short', 'h:mm a'],
  ['time medium', 'h:mm:ss a'],
  ['time long', 'h:mm:ss a z'],
  ['time full', 'h:mm:ss a zzzz'],
]);

const GROUPED = new DecimalFormat('#,##0.###', 'even');

const writing =
  (numbers: NumberFormat): Writer =>
  (value) =>
    textOf(value, numbers);

const writeBare: Writer = (value) => textOf(value, typeof value === 'number' ? GROUPED : PLAIN);

const unquote = (text: string) => text.replace(/''?/g, (quotes) => quotes.slice(1));

/** `0#none|1#one|1<many`: the text of the last limit that the number reaches, or else the first. */
function choice(pattern: string): Writer {
  const arms = (pattern.match(/(?:'[^']*'|[^|])+/g) ?? []).map((arm) => {
    const [, limit = '', relation, text = ''] = /^([^#<≤]*)([#<≤])(.*)$/s.exec(arm) ?? [];
    const from = Number.parseFloat(limit.replace('∞', 'Infinity'));
    if (Number.isNaN(from))
      throw new PineError(`"${arm}" is not a choice. Write a number, then # or <, then the text.`);
    return { from, strict: relation === '<', text: unquote(text) };
  });
  return (value, all) => {
    const reached = arms.findLast(({ from, strict }) => (strict ? Number(value) > from : Number(value) >= from));
    const text = (reached ?? arms[0])?.text ?? '';
    return text.includes('{') ? messageFormat(text).format(all) : text;
  };
}

function writerOf(kind: string, style: string): Writer {
  const pattern = STYLES.get(`${kind} ${style.trim().toLowerCase()}`) ?? style;
  if (kind === '') return writeBare;
  if (kind === 'number') return writing(new DecimalFormat(pattern, 'even'));
  if (kind === 'choice') return choice(pattern);
  if (kind !== 'date' && kind !== 'time')
    throw new PineError(`"${kind}" is not a kind of placeholder. Use number, date, time or choice.`);
  const [dates, utc] = [dateFormat(pattern), zoneNamed('UTC')];
  return writing({ format: (time) => dates.format(time, utc) });
}

function placeholder(lead: string, inside: string): Placeholder {
  const [index = '', kind = '', ...style] = inside.split(',');
  if (!/^\s*\+?\d+\s*$/.test(index)) {
    throw new PineError(
      `"{${inside}}" is not a placeholder: it must begin with a number, as in {0}. Write '{' for a plain brace.`,
    );
  }
  return { lead, index: Number(index), write: writerOf(kind.trim().toLowerCase(), style.join(',')) };
}

/** Choices hold formats, so this bounds the recursion. */
const MAX_DEPTH = 50;

/** Where the placeholder that opens at `from` closes. */
function closingBrace(pattern: string, from: number): number {
  let [depth, quoted] = [0, false];
  for (let i = from; i < pattern.length && depth < MAX_DEPTH; i++) {
    if (pattern[i] === "'") quoted = !quoted;
    else if (!quoted && pattern[i] === '{') depth++;
    else if (!quoted && pattern[i] === '}' && --depth === 0) return i;
  }
  throw new PineError(`The format "${pattern}" has a { without its }. Write '{' for a plain brace.`);
}

/** A pattern of Java's MessageFormat, as `str.format` and `log.*` take. */
export class MessageFormat {
  private readonly placeholders: Placeholder[] = [];
  private readonly tail: string;

  constructor(pattern: string) {
    let [text, quoted] = ['', false];
    for (let i = 0; i < pattern.length; i++) {
      if (pattern.startsWith("''", i)) text += pattern[i++];
      else if (pattern[i] === "'") quoted = !quoted;
      else if (quoted || pattern[i] !== '{') text += pattern[i];
      else {
        const end = closingBrace(pattern, i);
        this.placeholders.push(placeholder(text, pattern.slice(i + 1, end)));
        [text, i] = ['', end];
      }
    }
    this.tail = text;
  }

  format(values: readonly unknown[]): string {
    let text = '';
    for (const { lead, index, write } of this.placeholders)
      text = concatenate(text + lead, index < values.length ? write(values[index], values) : `{${index}}`);
    return concatenate(text, this.tail);
  }
}

export const messageFormat = remembering((pattern) => new MessageFormat(pattern));
