import { MAX_STRING_LENGTH } from '../../text-limit.ts';
import type { CharacterTest } from './classes.ts';
import { Parser, type Pattern, type PlaceTest } from './parse.ts';

/** A state of the matcher. Slots hold positions in the text: the bounds of groups, and where a loop's pass began. */
export type Step =
  | { readonly op: 'character'; readonly test: CharacterTest; readonly next: Step }
  | { readonly op: 'place'; readonly test: PlaceTest; readonly next: Step }
  | Fork
  | { readonly op: 'mark'; readonly slot: number; readonly next: Step }
  /** Closes a group that began at the position in the slot `from`. */
  | { readonly op: 'capture'; readonly slot: number; readonly from: number; readonly next: Step }
  /** A pass that consumed nothing is the last. */
  | { readonly op: 'again'; readonly slot: number; readonly next: Step; readonly other: Step }
  | { readonly op: 'reference'; readonly slot: number; readonly ignoreCase: boolean; readonly next: Step }
  | Inner
  | { readonly op: 'done' };

/** Tries `next`, and if that fails `other`. */
interface Fork {
  readonly op: 'fork';
  readonly id: number;
  next: Step;
  other: Step;
}

export interface Inner {
  readonly op: 'atomic' | 'ahead' | 'behind';
  readonly body: Step;
  readonly negative: boolean;
  /** The most UTF-16 units that the body can match. */
  readonly reach: number;
  readonly next: Step;
}

const DONE: Step = { op: 'done' };

/** Counted repeats are written out, so this bounds their product. */
const MAX_STEPS = 200_000;

function reachOf(pattern: Pattern): number {
  switch (pattern.kind) {
    case 'character':
      return 2;
    case 'reference':
      return Infinity;
    case 'sequence':
    case 'either':
      return pattern.items.reduce((sum, item) => sum + reachOf(item), 0);
    case 'repeat':
      return reachOf(pattern.body) * pattern.max || 0;
    case 'capture':
    case 'atomic':
      return reachOf(pattern.body);
    default:
      return 0;
  }
}

/** Looks each ASCII character up once. */
function tabulated(test: CharacterTest): CharacterTest {
  const known: (boolean | undefined)[] = new Array(128);
  return (code) => {
    if (code > 127) return test(code);
    known[code] ??= test(code);
    return known[code];
  };
}

/** A regular expression as a graph of steps. */
export class Regex {
  readonly start: Step;
  /** Whether what lies ahead can depend on what a group matched. */
  readonly hasReferences: boolean;
  forks = 0;
  slots: number;
  size = 0;
  private readonly parser: Parser;
  private readonly tests = new Map<CharacterTest, CharacterTest>();

  constructor(text: string) {
    this.parser = new Parser(text);
    const pattern = this.parser.parse();
    this.hasReferences = this.parser.hasReferences;
    // A reference of one digit may name a group that does not exist.
    this.slots = 2 * (Math.max(9, this.parser.groups) + 1);
    this.start = this.compile(pattern, DONE);
  }

  private fork(next: Step, other: Step): Fork {
    return { op: 'fork', id: this.forks++, next, other };
  }

  private compile(pattern: Pattern, next: Step): Step {
    if (++this.size > MAX_STEPS) this.parser.refuse('its counted repeats make it too large');
    switch (pattern.kind) {
      case 'character': {
        const test = this.tests.get(pattern.test) ?? tabulated(pattern.test);
        this.tests.set(pattern.test, test);
        return { op: 'character', test, next };
      }
      case 'place':
        return { op: 'place', test: pattern.test, next };
      case 'sequence':
        return pattern.items.reduceRight((rest, item) => this.compile(item, rest), next);
      case 'either':
        return pattern.items.map((item) => this.compile(item, next)).reduceRight((rest, step) => this.fork(step, rest));
      case 'repeat':
        return this.repeat(pattern, next);
      case 'capture': {
        if (!this.hasReferences) return this.compile(pattern.body, next);
        const from = this.slots++;
        const close: Step = { op: 'capture', slot: 2 * pattern.group, from, next };
        return { op: 'mark', slot: from, next: this.compile(pattern.body, close) };
      }
      case 'reference':
        return { op: 'reference', slot: 2 * pattern.group, ignoreCase: pattern.ignoreCase, next };
      default: {
        const { kind, body, negative } = pattern;
        return {
          op: kind,
          body: this.compile(body, DONE),
          negative,
          reach: kind === 'behind' ? reachOf(body) : 0,
          next,
        };
      }
    }
  }

  private repeat({ body, min, max, lazy }: Pattern & { kind: 'repeat' }, exit: Step): Step {
    const slot = body.kind === 'character' ? -1 : this.slots++;
    const pass = (next: Step): Step =>
      slot < 0
        ? this.compile(body, next)
        : { op: 'mark', slot, next: this.compile(body, { op: 'again', slot, next, other: exit }) };
    const optional = (fork: Fork, next: Step) => Object.assign(fork, { [lazy ? 'other' : 'next']: pass(next) });
    let start = exit;
    if (max >= MAX_STRING_LENGTH) {
      const loop = this.fork(exit, exit);
      start = optional(loop, loop);
    } else for (let count = min; count < max; count++) start = optional(this.fork(exit, exit), start);
    for (let count = 0; count < min; count++) start = pass(start);
    return start;
  }
}
