import type { Registers } from '../ir/operators.ts';
import { BAR, CONTEXT, type Variable } from '../ir/program.ts';

/** All that a run keeps outside its objects. */
export interface Frame {
  readonly numbers: Registers;
  readonly values: unknown[];
}

/** Runs the bars from `from` up to, not including, `to`. Without `commit` it leaves the one bar open. */
export type RunBars = (numbers: Registers, values: unknown[], from: number, to: number, commit: boolean) => void;

export const BAR_SLOT = 0;
export const CONTEXT_SLOT = 0;

/** Where each variable lives in a frame: numbers in one array and all else in the other. */
export class Layout {
  private readonly slots = new Map<Variable, number>();
  private readonly numbers: number[] = [];
  private readonly values: unknown[] = [];
  /** The variables that a rollback leaves alone. */
  private readonly intrabar: Variable[] = [];

  constructor() {
    this.slotOf(BAR);
    this.slotOf(CONTEXT);
  }

  /** A new slot that starts with this value. */
  allocate(numeric: boolean, initial: unknown): number {
    return (numeric ? this.numbers.push(initial as number) : this.values.push(initial)) - 1;
  }

  slotOf(variable: Variable): number {
    let slot = this.slots.get(variable);
    if (slot === undefined) {
      slot = this.allocate(variable.form === 'number', variable.initial);
      this.slots.set(variable, slot);
      if (variable.lifetime === 'intrabar') this.intrabar.push(variable);
    }
    return slot;
  }

  read({ numbers, values }: Frame, variable: Variable): unknown {
    return (variable.form === 'number' ? numbers : values)[this.slotOf(variable)];
  }

  newFrame(context: object): Frame {
    return { numbers: Float64Array.from(this.numbers), values: this.values.with(CONTEXT_SLOT, context) };
  }

  /** A frame with the state that the same program has in a frame of another layout. */
  adopt(other: Layout, frame: Frame): Frame {
    const adopted = this.newFrame(frame.values[CONTEXT_SLOT] as object);
    for (const [variable, slot] of this.slots) {
      if (variable.lifetime === 'local' || !other.slots.has(variable)) continue;
      if (variable.form === 'number') adopted.numbers[slot] = other.read(frame, variable) as number;
      else adopted.values[slot] = other.read(frame, variable);
    }
    return adopted;
  }

  /** The saved frame, with the `varip` variables of the current one. */
  rewind(current: Frame, saved: Frame): Frame {
    for (const variable of this.intrabar) {
      const slot = this.slotOf(variable);
      if (variable.form === 'number') saved.numbers[slot] = current.numbers[slot] as number;
      else saved.values[slot] = current.values[slot];
    }
    return saved;
  }
}

/** A program made ready to run, any number of times. */
export interface Engine {
  readonly layout: Layout;
  /** Roughly how many simple statements a bar is worth, apart from the further passes of its loops. */
  readonly barCost: number;
  setup(numbers: Registers, values: unknown[]): void;
  /** Readies a frame that is set up, here or by the other engine. */
  resume?(numbers: Registers, values: unknown[]): void;
  enter(numbers: Registers, values: unknown[]): void;
  readonly run: RunBars;
}
