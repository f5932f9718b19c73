import type { Builder } from '../../ir/builder.ts';
import { constant, isFixed, type Operand } from '../../ir/emitter.ts';
import { newColumnKey } from '../../ir/history.ts';
import { CONTEXT, type Expression } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';

/** A mask that keeps every place as it is. */
const NO_WRAP = 2 ** 30 - 1;

/** There is a row for each place that a window reaches back to, and one for a tick that may be undone. */
const maskFor = (length: number) => (length < NO_WRAP / 4 ? (1 << (32 - Math.clz32(length + 1))) - 1 : NO_WRAP);

/** A length that can change may grow again, so all rows are kept for it. */
export const maskOf = (b: Builder, length: Expression): Expression =>
  isFixed(length) ? b.call('number', maskFor, length) : constant(NO_WRAP);

/** The mask of a ring that several windows share. */
export class SharedMask {
  mask = 0;

  /** Makes room for a length, and returns it. */
  fit(length: number): number {
    this.mask = Math.max(this.mask, maskFor(length));
    return length;
  }
}

const cellsOf = ({ columns, bars }: Context, key: number, mask: number, width: number) =>
  columns.scratch(key, width * Math.min(mask + 1, bars.count + 1));

/**
 * What a built-in keeps about the last `length` values of its source: a row of `width` numbers for each, which start as
 * zeros. Places count from 1.
 */
export class Ring {
  /** The row of a place starts at `(place & mask) * width`. */
  readonly cells: Expression;

  constructor(
    private readonly b: Builder,
    readonly mask: Expression,
    private readonly width: number,
  ) {
    this.cells = b.atEnter(() => b.invoke('object', cellsOf, [CONTEXT, newColumnKey(b), mask, width]));
  }

  row(place: Expression): Expression {
    const { b, width } = this;
    const slot = b.arithmetic('mask', place, this.mask);
    return b.hold(width === 1 ? slot : b.arithmetic('rows', slot, width));
  }

  read(row: Expression, column = 0): Expression {
    return this.b.element('number', this.cells, this.cell(row, column));
  }

  write(row: Expression, ...values: readonly Operand[]): void {
    for (const [column, value] of values.entries()) this.b.store(this.cells, this.cell(row, column), value);
  }

  private cell(row: Expression, column: number): Expression {
    return column === 0 ? row : this.b.arithmetic('after', row, column);
  }
}
