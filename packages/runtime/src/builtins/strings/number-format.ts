import { remembering } from '../../run/remembering.ts';
import { roundToTick, ticksPerUnit } from '../rounding.ts';
import { scaledDigits, significand, type Ties } from './decimal.ts';

export interface NumberFormat {
  format(value: number): string;
}

/** The pattern for numbers of one sign. */
interface Half {
  prefix: string;
  digits: string;
  exponent: string;
  suffix: string;
  scale: number;
}

const TOKEN = /''|'((?:[^']|'')*)'?|[#0,.]+|(?<=[#0.])E0+|./gs;
const SCALES = new Map([
  ['%', 100],
  ['‰', 1000],
]);

function halvesOf(pattern: string): readonly [positive: Half, negative?: Half] {
  const blank = (): Half => ({ prefix: '', digits: '', exponent: '', suffix: '', scale: 1 });
  const [positive, negative] = [blank(), blank()];
  let half = positive;
  for (const [token, quoted] of pattern.matchAll(TOKEN)) {
    if (token === ';') half = negative;
    else if (/^[#0,.]/.test(token)) half.digits += token;
    else if (token.startsWith('E0')) half.exponent = token.slice(1);
    else {
      half.scale = SCALES.get(token) ?? half.scale;
      half[half.digits ? 'suffix' : 'prefix'] += token === '¤' ? '$' : (quoted ?? token).replaceAll("''", "'");
    }
  }
  const differs = negative.prefix !== positive.prefix || negative.suffix !== positive.suffix;
  return negative.digits && differs ? [positive, negative] : [positive];
}

const ZERO = 48;

/** A pattern of Java's DecimalFormat, which is what Pine takes. Digits in an order that Java refuses are read kindly. */
export class DecimalFormat implements NumberFormat {
  private readonly positive: Half;
  private readonly negative: Pick<Half, 'prefix' | 'suffix'>;
  private readonly minWhole: number;
  private readonly maxWhole: number;
  private readonly minFraction: number;
  private readonly maxFraction: number;
  private readonly group: number;
  /** What follows a number that has no fraction: the point, if the pattern begins or ends with it. */
  private readonly barePoint: string;

  constructor(
    pattern: string,
    private readonly ties: Ties,
  ) {
    const [positive, negative] = halvesOf(pattern);
    this.positive = positive;
    this.negative = negative ?? { prefix: `-${positive.prefix}`, suffix: positive.suffix };
    const [grouped = '', ...fractions] = positive.digits.split('.');
    const [whole, fraction] = [grouped.replaceAll(',', ''), fractions.join('').replaceAll(',', '')];
    // Without any `0`, the `#` before the point counts as one, or else the `#` after it.
    const implied = fractions.length > 0 && !positive.digits.includes('0');
    this.minWhole = whole.includes('0') ? whole.length - whole.indexOf('0') : Number(implied && whole !== '');
    this.maxWhole = whole.length;
    this.minFraction = implied && whole === '' ? Math.min(1, fraction.length) : fraction.lastIndexOf('0') + 1;
    this.maxFraction = fraction.length;
    this.group = grouped.includes(',') ? grouped.length - grouped.lastIndexOf(',') - 1 : 0;
    this.barePoint = fractions.length > 0 && (whole === '' || fraction === '') ? '.' : '';
  }

  format(value: number): string {
    const magnitude = Math.abs(value) * this.positive.scale;
    if (!(magnitude < Infinity)) return 'NaN';
    const { prefix, suffix } = value < 0 ? this.negative : this.positive;
    return prefix + (this.positive.exponent ? this.scientific(magnitude) : this.plain(magnitude)) + suffix;
  }

  private plain(magnitude: number): string {
    const decimals = Number.isInteger(magnitude) ? 0 : this.maxFraction;
    return this.layOut(scaledDigits(magnitude, decimals, this.ties), decimals, this.minFraction, this.group);
  }

  /** With optional whole digits, as in `##0.#E0`, the exponent is a multiple of their number. */
  private scientific(magnitude: number): string {
    const { minWhole, maxWhole } = this;
    const count = Math.max(1, maxWhole + this.maxFraction);
    const decimals = count - 1 - significand(magnitude)[1];
    const digits = scaledDigits(magnitude, decimals, this.ties);
    const power = digits.length - 1 - decimals;
    const stepped = maxWhole > 1 && maxWhole > minWhole;
    const exponent = magnitude === 0 ? 0 : stepped ? Math.floor(power / maxWhole) * maxWhole : power + 1 - minWhole;
    const wholeDigits = magnitude === 0 ? minWhole : power + 1 - exponent;
    const minFraction = Math.max(0, minWhole + this.minFraction - wholeDigits);
    const mantissa = this.layOut(digits, Math.max(0, decimals + exponent), minFraction, 0);
    return `${mantissa}E${exponent < 0 ? '-' : ''}${String(Math.abs(exponent)).padStart(this.positive.exponent.length, '0')}`;
  }

  /** Places the point before the last `decimals` digits. */
  private layOut(given: string, decimals: number, minFraction: number, group: number): string {
    const least = decimals + this.minWhole;
    const digits = given === '0' ? '0'.repeat(least) : given.length < least ? given.padStart(least, '0') : given;
    const point = digits.length - decimals;
    let end = digits.length;
    while (end > point + minFraction && digits.charCodeAt(end - 1) === ZERO) end--;
    let whole = '';
    let from = point;
    for (; group > 0 && from > group; from -= group) whole = `,${digits.slice(from - group, from)}${whole}`;
    whole = digits.slice(0, from) + whole;
    if (end === point && minFraction === 0) return (whole || '0') + this.barePoint;
    const fraction = digits.slice(point, end);
    return `${whole}.${fraction.length < minFraction ? fraction.padEnd(minFraction, '0') : fraction}`;
  }
}

/** How `str.tostring` writes a number without a format. */
export const PLAIN: NumberFormat = new DecimalFormat('#.##########', 'up');

const WHOLE = new DecimalFormat('#', 'up');
const ABBREVIATIONS = ['K', 'M', 'B', 'T']
  .map((letter, i) => ({ unit: 1000 ** (i + 1), pattern: new DecimalFormat(`#.###${letter}`, 'up') }))
  .reverse();

const VOLUME: NumberFormat = {
  format(value) {
    // What would round to a thousand of one unit is one of the next.
    const found = ABBREVIATIONS.find(({ unit }) => Math.abs(value) >= unit - Math.max(0.5, unit * 5e-7));
    return found
      ? found.pattern.format(Math.sign(value) * Math.max(1, Math.abs(value) / found.unit))
      : WHOLE.format(value);
  },
};

const PRESETS = new Map([
  ['', PLAIN],
  ['percent', new DecimalFormat("#.##'%'", 'up')],
  ['volume', VOLUME],
]);

/** A `format` of `str.tostring` other than `format.mintick`. */
export const numberFormat = remembering((text): NumberFormat => PRESETS.get(text) ?? new DecimalFormat(text, 'up'));

/** `format.mintick`: the nearest multiple of the tick, with as many decimals as the tick has. */
export function tickFormat(tick: number): NumberFormat {
  const [digits, power] = significand(Number(tick.toPrecision(12)));
  const decimals = digits.length - 1 - power;
  const pattern = new DecimalFormat(decimals > 0 ? `0.${'0'.repeat(decimals)}` : '0', 'up');
  const perUnit = ticksPerUnit(tick);
  return { format: (value) => pattern.format(roundToTick(value, perUnit)) };
}
