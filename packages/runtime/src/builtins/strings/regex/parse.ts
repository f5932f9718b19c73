import { PineError } from '../../../run/errors.ts';
import { between, type CharacterTest, ignoringCase, negated, propertyClass, shorthandClass } from './classes.ts';

export type PlaceTest = (text: string, at: number) => boolean;

export type Pattern =
  | { readonly kind: 'character'; readonly test: CharacterTest }
  | { readonly kind: 'place'; readonly test: PlaceTest }
  | { readonly kind: 'sequence' | 'either'; readonly items: readonly Pattern[] }
  | {
      readonly kind: 'repeat';
      readonly body: Pattern;
      readonly min: number;
      readonly max: number;
      readonly lazy: boolean;
    }
  | { readonly kind: 'capture'; readonly body: Pattern; readonly group: number }
  | { readonly kind: 'reference'; readonly group: number; readonly ignoreCase: boolean }
  /** These match their body on its own, and nothing later makes it try another way. */
  | { readonly kind: 'atomic' | 'ahead' | 'behind'; readonly body: Pattern; readonly negative: boolean };

const isBreak = (code: number) => code === 10 || code === 13 || code === 0x85 || code === 0x2028 || code === 0x2029;
const insideCrLf: PlaceTest = (text, at) => text[at - 1] === '\r' && text[at] === '\n';
const atStart: PlaceTest = (_, at) => at === 0;
const atEnd: PlaceTest = (text, at) => at === text.length;
const atLineStart: PlaceTest = (text, at) =>
  at < text.length && (at === 0 || (isBreak(text.charCodeAt(at - 1)) && !insideCrLf(text, at)));
const atLineEnd: PlaceTest = (text, at) =>
  at === text.length || (isBreak(text.charCodeAt(at)) && !insideCrLf(text, at));
const atLastLineEnd: PlaceTest = (text, at) =>
  atLineEnd(text, at) && at >= text.length - (text.endsWith('\r\n') ? 2 : 1);

const PLACES: Readonly<Record<string, PlaceTest>> = { A: atStart, G: atStart, z: atEnd, Z: atLastLineEnd };
const CONTROLS: Readonly<Record<string, number>> = { t: 9, n: 10, f: 12, r: 13, e: 27, a: 7 };
const QUANTIFIERS: Readonly<Record<string, readonly [number, number]>> = {
  '?': [0, 1],
  '*': [0, Infinity],
  '+': [1, Infinity],
};

const MAX_NESTING = 100;

/** Reads a regular expression in Java's syntax. */
export class Parser {
  groups = 0;
  hasReferences = false;
  private at = 0;
  private flags = '';
  private depth = 0;
  private readonly names = new Map<string, number>();
  private readonly text: string;

  constructor(private readonly written: string) {
    this.text = written.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (whole, quoted: string | undefined) =>
      quoted === undefined ? whole : [...quoted].map((each) => `\\x{${each.codePointAt(0)?.toString(16)}}`).join(''),
    );
  }

  parse(): Pattern {
    const pattern = this.alternatives();
    return this.at < this.text.length ? this.refuse('a ) has no (') : pattern;
  }

  refuse(reason: string): never {
    throw new PineError(`Cannot use the regular expression "${this.written}": ${reason}.`);
  }

  /** Consumes what a sticky expression matches here. */
  private take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const found = token.exec(this.text);
    if (found) this.at = token.lastIndex;
    return found;
  }

  /** The next character that counts, or "" at the end. */
  private peek(): string {
    if (this.flags.includes('x')) this.take(/(?:[ \t-\r]|#.*)*/y);
    return this.text.charAt(this.at);
  }

  private get unicode(): boolean {
    return this.flags.includes('U');
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > MAX_NESTING) this.refuse(`it nests more than ${MAX_NESTING} deep`);
    const result = read();
    this.depth--;
    return result;
  }

  private alternatives(): Pattern {
    const options: Pattern[] = [];
    do {
      const items: Pattern[] = [];
      while (!['', '|', ')'].includes(this.peek())) items.push(this.quantified(this.atom()));
      options.push({ kind: 'sequence', items });
    } while (this.take(/\|/y));
    return { kind: 'either', items: options };
  }

  private quantified(body: Pattern): Pattern {
    this.peek();
    const [, sign, least, comma, most, manner] = this.take(/(?:([?*+])|\{(\d+)(,)? ?(\d+)?\})([?+])?/y) ?? [];
    if (!sign && !least) return body;
    const [min, max] = QUANTIFIERS[sign ?? ''] ?? [Number(least), Number(comma ? (most ?? Infinity) : least)];
    if (max < min) this.refuse(`{${min},${max}} counts backwards`);
    const repeat: Pattern = { kind: 'repeat', body, min, max, lazy: manner === '?' };
    return manner === '+' ? { kind: 'atomic', body: repeat, negative: false } : repeat;
  }

  private atom(): Pattern {
    const multiline = this.flags.includes('m');
    if (this.take(/\(/y)) return this.nested(() => this.group());
    if (this.take(/\^/y)) return { kind: 'place', test: multiline ? atLineStart : atStart };
    if (this.take(/\$/y)) return { kind: 'place', test: multiline ? atLineEnd : atLastLineEnd };
    if (this.take(/\./y)) return { kind: 'character', test: this.flags.includes('s') ? () => true : negated(isBreak) };
    if (this.take(/\\R/y)) return new Parser('\\r\\n|\\v').parse();
    if (/[?*+{]/.test(this.peek()))
      this.refuse(`${this.peek()} has nothing to repeat; write \\${this.peek()} for the character`);
    const [, place] = this.take(/\\([AGzZbB])/y) ?? [];
    if (place) return { kind: 'place', test: PLACES[place] ?? this.wordBoundary(place === 'b') };
    return this.reference() ?? { kind: 'character', test: this.members(false) };
  }

  private wordBoundary(wanted: boolean): PlaceTest {
    const isWord = shorthandClass('w', this.unicode);
    const wordAt = (text: string, at: number) => at >= 0 && at < text.length && isWord?.(text.charCodeAt(at)) === true;
    return (text, at) => (wordAt(text, at - 1) !== wordAt(text, at)) === wanted;
  }

  private reference(): Pattern | undefined {
    const [whole, digit, name = ''] = this.take(/\\(?:([1-9])|k<(\w+)>)/y) ?? [];
    if (!whole) return undefined;
    let group = digit ? Number(digit) : (this.names.get(name) ?? this.refuse(`no group is named ${name}`));
    // Further digits belong to the number as long as there are that many groups.
    while (digit && group * 10 + Number.parseInt(this.text.charAt(this.at), 10) <= this.groups)
      group = group * 10 + Number(this.text[this.at++]);
    this.hasReferences = true;
    return { kind: 'reference', group, ignoreCase: this.flags.includes('i') };
  }

  private group(): Pattern {
    const outer = this.flags;
    const [, on = '', off = '', end] = this.take(/\?([dimsuxU]*)(?:-([dimsuxU]*))?([:)])/y) ?? [];
    this.flags = [...new Set(outer + on)].filter((flag) => !off.includes(flag)).join('');
    if (end === ')') return { kind: 'sequence', items: [] };
    const [, special, name] = (end ? null : this.take(/\?(?:(<?[=!]|>)|<([A-Za-z][A-Za-z\d]*)>)/y)) ?? [];
    const group = end || special ? 0 : ++this.groups;
    if (name) this.names.set(name, group);
    const body = this.alternatives();
    if (!this.take(/\)/y)) this.refuse('a ( has no )');
    this.flags = outer;
    if (!special) return group > 0 ? { kind: 'capture', body, group } : body;
    const kind = special === '>' ? 'atomic' : special.startsWith('<') ? 'behind' : 'ahead';
    return { kind, body, negative: special.endsWith('!') };
  }

  /** One character, class or, inside brackets, range. */
  private members(inBrackets: boolean): CharacterTest {
    if (this.take(/\[/y)) return this.nested(() => this.brackets());
    const [, letter] = this.take(/\\([dwshv])/iy) ?? [];
    const shorthand = letter && shorthandClass(letter, this.unicode);
    if (shorthand) return shorthand;
    const [, sign, long, short = ''] = this.take(/\\([pP])(?:\{([^}]*)\}|(.))/y) ?? [];
    if (sign) {
      const name = long ?? short;
      const test = this.cased(propertyClass(name, this.unicode) ?? this.refuse(`the property ${name} is not known`));
      return sign === 'P' ? negated(test) : test;
    }
    const low = this.character();
    const high = inBrackets && this.take(/-(?![[\]])/y) ? this.character() : low;
    return high < low ? this.refuse('a range runs backwards') : this.cased(between(low, high));
  }

  private cased(test: CharacterTest): CharacterTest {
    return this.flags.includes('i') ? ignoringCase(test, /u/i.test(this.flags)) : test;
  }

  private brackets(): CharacterTest {
    const negative = this.take(/\^/y) !== null;
    let union: CharacterTest[] = [];
    const unions = [union];
    // A `]` that comes first is a member.
    do {
      if (this.peek() === '') this.refuse('a [ has no ]');
      if (this.take(/&&/y)) {
        union = [];
        unions.push(union);
      } else union.push(this.members(true));
    } while (this.peek() !== ']');
    this.at++;
    return (code) => unions.every((tests) => tests.length === 0 || tests.some((test) => test(code))) !== negative;
  }

  private character(): number {
    const [, high = '', low] = this.take(/\\u([dD][89abAB][\da-fA-F]{2})\\u([dD][c-fC-F][\da-fA-F]{2})/y) ?? [];
    if (low) return String.fromCharCode(Number.parseInt(high, 16), Number.parseInt(low, 16)).codePointAt(0) ?? 0;
    const [hex] = this.take(/\\(?:x[\da-fA-F]{2}|x\{[\da-fA-F]+\}|u[\da-fA-F]{4})/y) ?? [];
    if (hex) return Number.parseInt(hex.slice(2).replace('{', ''), 16);
    const [, octal, control] = this.take(/\\(?:0([0-3]?[0-7]{1,2})|c(.))/y) ?? [];
    if (octal || control) return octal ? Number.parseInt(octal, 8) : (control?.charCodeAt(0) ?? 0) ^ 64;
    const [, escaped, plain] = this.take(/\\(.)|([^\\])/suy) ?? this.refuse('it ends too soon');
    if (escaped && /[a-z\d]/i.test(escaped)) return CONTROLS[escaped] ?? this.refuse(`\\${escaped} means nothing here`);
    return (escaped ?? plain)?.codePointAt(0) ?? 0;
  }
}
