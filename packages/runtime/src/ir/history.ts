import type { Context } from '../run/context.ts';
import { PineError } from '../run/errors.ts';
import type { Builder } from './builder.ts';
import { constant, isFixed } from './emitter.ts';
import { BAR, CONTEXT, type Expression, type Statement, type Variable } from './program.ts';

/** Something that `[]` can look back in. */
export interface History {
  at(offset: Expression): Expression;
}

/** Offsets up to this one are variables of their own, which the optimiser can keep in registers. */
const MAX_REGISTER = 3;

/** Constant offsets below a ring's size share that ring. Any other offset needs a column as long as the run. */
const RING_SIZES = [64, 1024];

const MAX_OFFSET = 2 ** 30;

function negativeOffset(offset: number): never {
  throw new PineError(`The offset in [] is ${offset}, but a script cannot look ahead: it must be 0 or more.`);
}

/** A fractional offset is rounded down, and na is the current bar. */
const wholeOffset = (offset: number): number =>
  offset < 0 ? negativeOffset(offset) : offset > MAX_OFFSET ? MAX_OFFSET : offset | 0;

const newRing = (size: number, missing: unknown) =>
  typeof missing === 'number' ? new Float64Array(size).fill(missing) : new Array(size).fill(missing);

const numberColumn = (context: Context, key: number) => context.columns.numbers(key);
const valueColumn = (context: Context, key: number) => context.columns.values(key);

export const newColumnKey = (b: Builder): number => b.shared(newColumnKey, () => ({ count: 0 })).count++;

/** A column with a place for each bar, and the key under which the run's `Columns` have it. */
export function newColumn(b: Builder, numeric: boolean): { readonly key: number; readonly column: Expression } {
  const key = newColumnKey(b);
  return { key, column: b.atEnter(() => b.invoke('object', numeric ? numberColumn : valueColumn, [CONTEXT, key])) };
}

/** An offset that is not negative. One that changes keeps its fraction or na, so that the usual case needs no call. */
function checkedOffset(b: Builder, given: Expression): Expression {
  if (isFixed(given)) return b.attempt('number', wholeOffset, given);
  const offset = b.hold(given);
  return b.either(
    b.compare('less', offset, 0),
    () => b.invoke('number', negativeOffset, [offset], { rare: true, site: b.site }),
    () => offset,
  );
}

/** Reads `column[bar - offset]`, which is na before the first bar. */
function lookBack(b: Builder, column: Expression, offset: Expression, { form, initial }: Variable): Expression {
  return b.either(
    b.compare('atMost', b.hold(b.add(BAR, 1)), offset),
    () => constant(initial),
    () => b.element(form, column, b.arithmetic('before', BAR, offset)),
  );
}

/** The history of a column of the bars, which is there already. */
export class ColumnHistory implements History {
  constructor(
    private readonly b: Builder,
    private readonly column: Expression,
  ) {}

  at(offset: Expression): Expression {
    const { b } = this;
    return lookBack(b, this.column, checkedOffset(b, offset), b.variable('number'));
  }
}

/**
 * The history of a variable. Each closing bar records what the variable holds, which in a block that was skipped is
 * still its last value. Only the storage that some `[]` needs is made.
 */
export class Series implements History {
  private readonly registers: Variable[] = [];
  private readonly rings = new Map<number, Expression>();
  private column: Expression | undefined;
  /** The shift of the registers, which runs oldest first and so grows at its front. */
  private readonly shift: Statement[] = [];

  constructor(
    private readonly b: Builder,
    private readonly variable: Variable,
    /** Whether every bar sets the variable, which then need not outlive it. */
    private readonly regular = false,
  ) {}

  at(given: Expression): Expression {
    const { b, variable } = this;
    if (variable.lifetime === 'local' && !this.regular) variable.lifetime = 'state';
    const offset = checkedOffset(b, given);
    if (offset.kind === 'constant') {
      const bars = offset.value as number;
      if (bars <= MAX_REGISTER) return this.register(bars);
      const size = RING_SIZES.find((each) => bars < each);
      if (size) return b.element(variable.form, this.ring(size), b.arithmetic('mask', b.subtract(BAR, bars), size - 1));
    }
    this.column ??= this.record(newColumn(b, variable.form === 'number').column, BAR);
    const { column } = this;
    return b.either(
      b.compare('atMost', 1, offset),
      () => lookBack(b, column, offset, variable),
      () => variable,
    );
  }

  private record(buffer: Expression, index: Expression): Expression {
    this.b.atCommit(() => this.b.store(buffer, index, this.variable));
    return buffer;
  }

  private ring(size: number): Expression {
    const { b } = this;
    const ring =
      this.rings.get(size) ??
      this.record(
        b.atSetup(() => b.invoke('object', newRing, [size, constant(this.variable.initial)])),
        b.arithmetic('mask', BAR, size - 1),
      );
    this.rings.set(size, ring);
    return ring;
  }

  private register(bars: number): Variable {
    const { b, variable, registers, shift } = this;
    while (registers.length < bars) {
      if (registers.length === 0)
        b.atCommit(() => b.emit({ kind: 'block', label: Symbol('shift'), body: shift, site: 0 }));
      const target = b.variable(variable.form, 'state', variable.initial, 'steady', variable.whole);
      shift.unshift({ kind: 'assign', target, value: registers.at(-1) ?? variable });
      registers.push(target);
    }
    return registers[bars - 1] ?? variable;
  }
}
