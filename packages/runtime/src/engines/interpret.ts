import { constant } from '../ir/emitter.ts';
import { ARITHMETIC, COMPARISONS, type Registers, type Step } from '../ir/operators.ts';
import type { Expression, Label, Program, Statement } from '../ir/program.ts';
import type { Context } from '../run/context.ts';
import { costOf, sizeOf } from './cost.ts';
import { BAR_SLOT, CONTEXT_SLOT, type Engine, Layout } from './engine.ts';
import {
  callStep,
  elementStep,
  methodStep,
  moveStep,
  type Place,
  propertyStep,
  recordStep,
  storeElementStep,
  storePropertyStep,
} from './steps.ts';

const DONE = -1;

/**
 * Turns statements into closures over a register file. Each is built after the one that follows it, so it knows
 * where to go next and only loops need patching.
 */
class Assembler {
  private readonly steps: Step[] = [];
  private readonly exits = new Map<Label, number>();
  private readonly constants = new Map<unknown, Place>();

  constructor(
    private readonly layout: Layout,
    /** The statements of a bar. */
    private readonly size = 1,
  ) {}

  /** The block as a function of a frame. */
  assemble(block: readonly Statement[]): (numbers: Registers, values: unknown[]) => void {
    const { steps } = this;
    const first = this.block(block, DONE);
    return (numbers, values) => {
      for (let at = first; at !== DONE; ) at = (steps[at] as Step)(numbers, values);
    };
  }

  private add(step: Step): number {
    return this.steps.push(step) - 1;
  }

  private allocate(numeric: boolean, initial: unknown): Place {
    const slot = this.layout.allocate(numeric, initial);
    return numeric ? slot : ~slot;
  }

  private constant(value: unknown): Place {
    // A map cannot tell the two zeros apart.
    if (Object.is(value, -0)) return this.allocate(true, value);
    const place = this.constants.get(value) ?? this.allocate(typeof value === 'number', value);
    this.constants.set(value, place);
    return place;
  }

  private placeOf(value: Expression): Place {
    if (value.kind === 'constant') return this.constant(value.value);
    if (value.kind !== 'variable') return this.allocate(value.form === 'number', 0);
    return value.form === 'number' ? this.layout.slotOf(value) : ~this.layout.slotOf(value);
  }

  /** Evaluates the operands and then goes on to the step that `use` makes from their places. */
  private using(operands: readonly Expression[], use: (places: Place[]) => Step): number {
    const places = operands.map((operand) => this.placeOf(operand));
    return operands.reduceRight(
      (next, operand, i) => ('operands' in operand ? this.evaluate(operand, places[i] as Place, next) : next),
      this.add(use(places)),
    );
  }

  private branch(condition: Expression, yes: number, no: number): number {
    const [first = condition, second = condition, third = condition] =
      'operands' in condition ? condition.operands : [];
    switch (condition.kind) {
      case 'constant':
        return condition.value ? yes : no;
      case 'not':
        return this.branch(first, no, yes);
      case 'select':
        return this.branch(first, this.branch(second, yes, no), this.branch(third, yes, no));
      case 'compare':
        return this.using(condition.operands, ([a = 0, b = 0]) => COMPARISONS[condition.operator].step(a, b, yes, no));
      case 'same':
        return this.using(
          condition.operands,
          ([a = 0, b = 0]) =>
            (_, v) =>
              v[~a] === v[~b] ? yes : no,
        );
      default:
        return this.using(
          [condition],
          ([a = 0]) =>
            (_, v) =>
              v[~a] ? yes : no,
        );
    }
  }

  private evaluate(value: Expression, to: Place, next: number): number {
    if (!('operands' in value)) return this.add(moveStep(this.placeOf(value), to, next));
    const { operands } = value;
    const [first = value, second = value, third = value] = operands;
    const into = (each: Expression) => this.evaluate(each, to, next);
    const set = (flag: boolean) => this.add(moveStep(this.constant(flag), to, next));
    switch (value.kind) {
      case 'arithmetic':
        return this.using(operands, ([a = 0, b = 0]) => ARITHMETIC[value.operator].step(a, b, to, next));
      case 'compare':
      case 'same':
      case 'not':
        return this.branch(value, set(true), set(false));
      case 'select':
        return this.branch(first, into(second), into(third));
      case 'call':
        return this.using(operands, (places) => callStep(value.callee as () => unknown, places, to, next));
      case 'method':
        return this.using(operands, (places) => methodStep(value.name, places, to, next));
      case 'property':
        return this.using(operands, ([object = 0]) => propertyStep(object, value.name, to, next));
      case 'element':
        return this.using(operands, ([object = 0, index = 0]) => elementStep(object, index, to, next));
      case 'record':
        return this.using(operands, (places) => recordStep(value.names, places, to, next));
    }
  }

  private blame(site: number | undefined, next: number): number {
    if (site === undefined) return next;
    return this.add((_, v) => {
      (v[CONTEXT_SLOT] as Context).meter.site = site;
      return next;
    });
  }

  private block(block: readonly Statement[], next: number): number {
    return block.reduceRight((following, statement) => this.statement(statement, following), next);
  }

  private statement(statement: Statement, next: number): number {
    switch (statement.kind) {
      case 'assign': {
        const { target, value } = statement;
        const to = target ? this.placeOf(target) : this.allocate(false, null);
        return this.blame(statement.site, this.evaluate(value, to, next));
      }
      case 'store': {
        const { object, key, value } = statement;
        return typeof key === 'string'
          ? this.using([object, value], ([a = 0, b = 0]) => storePropertyStep(a, key, b, next))
          : this.using([object, key, value], ([a = 0, b = 0, c = 0]) => storeElementStep(a, b, c, next));
      }
      case 'if':
        return this.branch(
          statement.condition,
          this.block(statement.body, next),
          this.block(statement.otherwise, next),
        );
      case 'block':
        this.exits.set(statement.label, next);
        return this.block(statement.body, next);
      case 'loop': {
        this.exits.set(statement.label, next);
        const again = this.add(() => DONE);
        const first = this.block(statement.body, again);
        const { site, passes = constant(Infinity) } = statement;
        const work = 1 + (costOf(statement.body) >> 10);
        const share = sizeOf(statement.body) / this.size;
        const left = this.allocate(true, 0);
        this.steps[again] = (n, v) => {
          const context = v[CONTEXT_SLOT] as Context;
          const { meter } = context;
          context.looped += share;
          meter.fuel -= work;
          if (meter.fuel < 0) meter.refuel(site);
          return (n[left] as number)-- > 0 ? first : next;
        };
        return this.evaluate(passes, left, again);
      }
      case 'exit':
        return this.exits.get(statement.label) ?? DONE;
      case 'request':
        throw new Error('Slicing leaves no request.');
    }
  }
}

/** The sections that run too seldom to be worth compiling. */
export function interpretPreamble(program: Program): Omit<Engine, 'run'> {
  const layout = new Layout();
  const assembler = new Assembler(layout);
  const [setup, enter] = [assembler.assemble(program.setup), assembler.assemble(program.enter)];
  return { layout, setup, enter, barCost: costOf(program.body) };
}

/** An engine that needs no `eval`. */
export function interpret(program: Program): Engine {
  const preamble = interpretPreamble(program);
  const assembler = new Assembler(preamble.layout, sizeOf(program.body));
  const [runBody, runCommit] = [assembler.assemble(program.body), assembler.assemble(program.commit)];
  return {
    ...preamble,
    run(numbers, values, from, to, commit) {
      const context = values[CONTEXT_SLOT] as Context;
      for (let bar = from; bar < to; bar++) {
        context.bar = numbers[BAR_SLOT] = bar;
        runBody(numbers, values);
        if (commit) runCommit(numbers, values);
      }
    },
  };
}
