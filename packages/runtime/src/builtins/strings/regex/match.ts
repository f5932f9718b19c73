import { PineError } from '../../../run/errors.ts';
import type { Meter } from '../../../run/meter.ts';
import { remembering } from '../../../run/remembering.ts';
import { type Inner, Regex, type Step } from './compile.ts';

const MAX_TRIED_BITS = 2 ** 28;
const MAX_PENDING = 4_000_000;

/**
 * A backtracking search that notes each fork and position that it has tried and never tries one twice, so its time is
 * linear in the text. Look-around and atomic groups search again from each position, and with back-references the
 * notes do not hold: there the meter is the bound.
 */
class Search {
  private readonly tried: Uint8Array | undefined;
  /** The notes that inner searches have made, which hold only if those fail. */
  private readonly provisional: number[] = [];
  private depth = 0;
  private readonly slots: number[];
  /** Pairs of a step and a position to go on from, or of a slot and the value to put back in it. */
  private readonly pending: (Step | number)[] = [];

  constructor(
    regex: Regex,
    private readonly text: string,
    private readonly meter: Meter,
    /** What a step costs: a long expression can have long classes. */
    private readonly cost: number,
  ) {
    const bits = regex.forks * (text.length + 1);
    if (bits > 0 && bits <= MAX_TRIED_BITS && !regex.hasReferences) this.tried = new Uint8Array((bits + 7) >> 3);
    this.slots = new Array(regex.slots).fill(-1);
    meter.spend((regex.size + (this.tried?.length ?? 0) / 64) | 0);
  }

  /** Where the match from this step and position ends, or -1. With `mustEnd`, it counts only if it ends there. */
  run(start: Step, from: number, mustEnd = -1): number {
    const { text, slots, pending } = this;
    const base = pending.length;
    for (let step = start, at = from; ; ) {
      this.meter.spend(this.cost);
      if (step.op === 'done' && (mustEnd < 0 || at === mustEnd)) return this.commit(base, at);
      if (step.op === 'again') {
        step = slots[step.slot] === at ? step.other : step.next;
        continue;
      }
      if (step.op !== 'done') {
        at = this.advance(step, at, text);
        if (at >= 0) {
          step = step.next;
          continue;
        }
      }
      for (at = -1; at < 0; ) {
        if (pending.length === base) return -1;
        const [value, target] = [pending.pop() as number, pending.pop() as Step | number];
        if (typeof target === 'number') slots[target] = value;
        else [step, at] = [target, value];
      }
    }
  }

  /** Drops the untried ways of a match, and keeps what undoes its groups. */
  private commit(base: number, end: number): number {
    const { pending } = this;
    let kept = base;
    for (let i = base; i < pending.length; i += 2) {
      if (typeof pending[i] !== 'number') continue;
      pending[kept++] = pending[i] as number;
      pending[kept++] = pending[i + 1] as number;
    }
    pending.length = kept;
    return end;
  }

  /** The position after a step, or -1 if it fails. */
  private advance(step: Exclude<Step, { op: 'done' | 'again' }>, at: number, text: string): number {
    switch (step.op) {
      case 'character': {
        const code = text.codePointAt(at);
        return code !== undefined && step.test(code) ? at + (code > 0xffff ? 2 : 1) : -1;
      }
      case 'place':
        return step.test(text, at) ? at : -1;
      case 'fork':
        if (!this.isNew(step.id * (text.length + 1) + at)) return -1;
        this.defer(step.other, at);
        return at;
      case 'mark':
        this.set(step.slot, at);
        return at;
      case 'capture':
        this.set(step.slot, this.slots[step.from] as number);
        this.set(step.slot + 1, at);
        return at;
      case 'reference': {
        const [from = -1, to = -1] = [this.slots[step.slot], this.slots[step.slot + 1]];
        const [wanted, found] = [text.slice(from, to), text.slice(at, at + to - from)];
        this.meter.spend(wanted.length >> 4);
        const same = step.ignoreCase ? wanted.toLowerCase() === found.toLowerCase() : wanted === found;
        return from >= 0 && same ? at + wanted.length : -1;
      }
      default: {
        const end = this.inner(step, at);
        return step.op === 'atomic' ? end : end < 0 === step.negative ? at : -1;
      }
    }
  }

  private inner({ op, body, reach }: Inner, at: number): number {
    const { provisional, tried } = this;
    const base = provisional.length;
    let end = -1;
    this.depth++;
    for (let from = at; end < 0 && from >= Math.max(0, at - reach); from--)
      end = this.run(body, from, op === 'behind' ? at : -1);
    this.depth--;
    while (tried && provisional.length > base) {
      const bit = provisional.pop() as number;
      if (end >= 0 || op === 'behind') tried[bit >> 3] = (tried[bit >> 3] as number) & ~(1 << (bit & 7));
    }
    return end;
  }

  private isNew(bit: number): boolean {
    const { tried } = this;
    if (!tried) return true;
    const byte = tried[bit >> 3] as number;
    if (byte & (1 << (bit & 7))) return false;
    tried[bit >> 3] = byte | (1 << (bit & 7));
    if (this.depth > 0) this.append(this.provisional, bit);
    return true;
  }

  private set(slot: number, value: number): void {
    this.defer(slot, this.slots[slot] as number);
    this.slots[slot] = value;
  }

  private defer(target: Step | number, value: number): void {
    this.pending.push(target);
    this.append(this.pending, value);
  }

  private append(list: (Step | number)[], value: number): void {
    if (list.push(value) > MAX_PENDING)
      throw new PineError('The regular expression has too many ways to try on this text.');
  }
}

/** An expression that is built on every bar may be large, so only small ones are kept. */
const MAX_KEPT_STEPS = 2000;

const keptFor = remembering((): { regex?: Regex } => ({}));

/** The first part of the text that a regular expression in Java's syntax matches, or "". */
export function firstMatch(expression: string, text: string, meter: Meter): string {
  const kept = keptFor(expression);
  const regex = kept.regex ?? new Regex(expression);
  if (regex.size <= MAX_KEPT_STEPS) kept.regex = regex;
  const search = new Search(regex, text, meter, 1 + (expression.length >> 6));
  for (let from = 0; from <= text.length; from += (text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1) {
    const end = search.run(regex.start, from);
    if (end >= 0) return text.slice(from, end);
  }
  return '';
}
