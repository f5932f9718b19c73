import { PineError } from '../run/errors.ts';
import { measureHeap } from '../run/heap.ts';
import {
  ARITHMETIC,
  type Arithmetic,
  COMPARISONS,
  type Comparison,
  foldArithmetic,
  foldComparison,
} from './operators.ts';
import type {
  Assign,
  Constant,
  Effects,
  Expression,
  Form,
  Native,
  Program,
  Statement,
  Store,
  Variable,
} from './program.ts';

/** An expression, or a JavaScript value that stands for a constant. */
export type Operand = Expression | number | boolean | string | null;

/** A constant of any JavaScript value. It must never change. */
export const constant = (value: unknown): Constant => ({
  kind: 'constant',
  form: typeof value === 'number' ? 'number' : 'scalar',
  value,
});

export const expression = (operand: Operand): Expression =>
  typeof operand === 'object' && operand !== null ? operand : constant(operand);

/** Whether it has one value for the whole run. */
export const isFixed = (value: Expression): boolean =>
  value.kind === 'constant' || (value.kind === 'variable' && value.changes === 'fixed');

const isConstant = (value: Expression): value is Constant => value.kind === 'constant';

type Compound = Exclude<Expression, Constant | Variable>;
const isCompound = (value: Expression): value is Compound => value.kind !== 'constant' && value.kind !== 'variable';

type Detail = 'operator' | 'callee' | 'name' | 'names';
type Head<T = Compound> = T extends unknown ? Omit<T, 'operands' | 'depth'> : never;

/** Deeper expressions are cut into statements, so that nothing that reads the IR recurses far. */
const MAX_DEPTH = 24;

const MAX_STATEMENTS = 2_000_000;

/** What a statement takes of the heap by the time that an engine has it. */
const STATEMENT_BYTES = 1100;

/** Refuses a script that is past the limit, or that would have V8 crash for lack of memory. */
function checkSize(statements: number): void {
  const tooLarge = (why: string) => new PineError(`The script is too large: with its functions expanded, it ${why}.`);
  if (statements > MAX_STATEMENTS) throw tooLarge('has more than 2 million steps');
  const { capacity = Infinity } = measureHeap() ?? {};
  if (statements * STATEMENT_BYTES > capacity)
    throw tooLarge(`needs more than the memory limit of ${Math.round(capacity / 2 ** 20)} MB`);
}

/**
 * Writes statements and pure expressions. What is constant is folded and what is fixed for the run moves to `setup`.
 * Whatever touches an object is a statement of its own, so effects happen in the order in which they are written.
 */
export class Emitter {
  protected readonly setup: Statement[] = [];
  protected readonly enter: Statement[] = [];
  protected readonly prologue: Statement[] = [];
  protected readonly commit: Statement[] = [];
  private readonly body: Statement[] = [];
  private block = this.body;
  private statements = 0;
  /** Whether the code being written runs exactly once on every bar. */
  everyBar = true;
  /** The offset in the source that is being lowered. */
  site = 0;
  /** How many loops stand around the code being written. */
  loops = 0;
  /** The counters of the `for` loops around the code being written. */
  readonly counters = new Set<Expression>();
  /** How each value comes about that follows from those counters and fixed values alone. */
  readonly formulas = new Map<Expression, Expression>();
  /** The values that are there from the start of each bar. */
  readonly early = new Set<Expression>();
  /** The objects that are known not to be na, and those of them of which only the open blocks know it. */
  private readonly existing = new Set<Expression>();
  private readonly checked: Expression[] = [];

  finish(): Program {
    return { setup: this.setup, enter: this.enter, body: [...this.prologue, ...this.body], commit: this.commit };
  }

  emit(statement: Statement): void {
    if (++this.statements % 20_000 === 1 && this.statements > 1) checkSize(this.statements);
    this.block.push(statement);
  }

  /** Writes into another block for the time of `write`. */
  within<T>(block: Statement[], everyBar: boolean, write: () => T): T {
    const { block: outerBlock, everyBar: outerEveryBar, checked } = this;
    const known = checked.length;
    this.block = block;
    this.everyBar = everyBar;
    const result = write();
    this.block = outerBlock;
    this.everyBar = outerEveryBar;
    while (checked.length > known) this.existing.delete(checked.pop() as Expression);
    return result;
  }

  exists(object: Expression): boolean {
    return this.existing.has(object);
  }

  /** Notes that an object is never na. */
  made(object: Expression): Expression {
    this.existing.add(object);
    return object;
  }

  /** Notes that an object is not na in the rest of this block. */
  protected found(object: Expression): void {
    if (object.kind === 'variable' && object.changes !== 'freely' && !this.exists(object))
      this.checked.push(this.made(object));
  }

  variable(
    form: Form,
    lifetime: Variable['lifetime'] = 'local',
    initial?: unknown,
    changes: Variable['changes'] = 'freely',
    whole = false,
  ): Variable {
    return {
      kind: 'variable',
      form,
      lifetime,
      initial: initial ?? (form === 'number' ? Number.NaN : null),
      changes,
      whole,
    };
  }

  assign(target: Variable | undefined, value: Operand, effects?: Effects): void {
    const statement: Assign = { kind: 'assign', target, value: expression(value) };
    this.emit(effects ? Object.assign(statement, effects) : statement);
  }

  private capture(value: Expression, effects?: Effects): Variable {
    const changes = this.block === this.setup ? 'fixed' : 'steady';
    const outlives = this.block === this.setup || this.block === this.enter;
    const target = this.variable(value.form, outlives ? 'state' : 'local', undefined, changes);
    this.assign(target, value, effects);
    if (this.block === this.prologue) this.early.add(target);
    if (this.counters.size > 0 && !outlives && !effects && this.followsCounters(value))
      this.formulas.set(target, value);
    return target;
  }

  /** Whether the value is worked out from loop counters and fixed values alone. */
  followsCounters(value: Expression): boolean {
    if (!('operands' in value))
      return this.counters.has(value) || this.formulas.has(value) || (isFixed(value) && value.form === 'number');
    return value.operands.every((operand) => this.followsCounters(operand));
  }

  /** The value as of now, computed once however often it is used. */
  hold(operand: Operand): Expression {
    const value = expression(operand);
    if (value.kind === 'variable' && value.changes === 'freely' && this.exists(value))
      return this.made(this.capture(value));
    return value.kind === 'constant' || (value.kind === 'variable' && value.changes !== 'freely')
      ? value
      : this.capture(value);
  }

  /** The value as a variable or constant, for use before anything can assign a variable. */
  atom(value: Expression): Expression {
    return 'operands' in value ? this.capture(value) : value;
  }

  private build(head: Head, given: readonly Operand[]): Expression {
    const operands = given.map(expression);
    let depth = 0;
    for (let i = 0; i < operands.length; i++) {
      const operand = operands[i] as Expression;
      if (!isCompound(operand)) continue;
      if (operand.depth >= MAX_DEPTH) operands[i] = this.capture(operand);
      else depth = Math.max(depth, operand.depth);
    }
    // One shape for all kinds keeps every pass over the IR fast.
    const { kind, form, operator, callee, name, names } = head as Partial<Record<keyof Head | Detail, unknown>>;
    return { kind, form, operands, depth: depth + 1, operator, callee, name, names } as Expression;
  }

  private pure(head: Head, operands: readonly Expression[]): Expression {
    const value = this.build(head, operands);
    return operands.every(isFixed) ? this.atSetup(() => this.capture(value)) : value;
  }

  atSetup<T>(write: () => T): T {
    return this.within(this.setup, true, write);
  }

  atEnter<T>(write: () => T): T {
    return this.within(this.enter, true, write);
  }

  atBarStart<T>(write: () => T): T {
    return this.within(this.prologue, true, write);
  }

  atCommit<T>(write: () => T): T {
    return this.within(this.commit, true, write);
  }

  arithmetic(operator: Arithmetic, left: Operand, right: Operand = 0): Expression {
    const [a, b] = [expression(left), expression(right)];
    if (isConstant(a) && isConstant(b)) return constant(foldArithmetic(operator, a.value as number, b.value as number));
    if (operator === 'finite' && a.kind === 'arithmetic' && a.operator === operator) return a;
    if (operator === 'trunc' && a.kind === 'variable' && a.whole) return a;
    const operands = 'repeats' in ARITHMETIC[operator] ? [this.atom(a), this.atom(b)] : [a, b];
    return this.pure({ kind: 'arithmetic', form: 'number', operator }, operands);
  }

  compare(operator: Comparison, left: Operand, right: Operand = 0): Expression {
    const [a, b] = [expression(left), expression(right)];
    if (isConstant(a) && isConstant(b)) return constant(foldComparison(operator, a.value as number, b.value as number));
    return this.pure({ kind: 'compare', form: 'scalar', operator }, [
      'repeats' in COMPARISONS[operator] ? this.atom(a) : a,
      b,
    ]);
  }

  /** Identity of two values that are not numbers. */
  same(left: Operand, right: Operand): Expression {
    const [a, b] = [expression(left), expression(right)];
    return isConstant(a) && isConstant(b)
      ? constant(a.value === b.value)
      : this.pure({ kind: 'same', form: 'scalar' }, [a, b]);
  }

  not(value: Expression): Expression {
    const [operand] = value.kind === 'not' ? value.operands : [];
    if (operand?.kind === 'compare' || operand?.kind === 'same') return operand;
    return isConstant(value) ? constant(!value.value) : this.pure({ kind: 'not', form: 'scalar' }, [value]);
  }

  and(a: Expression, b: Expression): Expression {
    return this.select(a, b, false);
  }

  or(a: Expression, b: Expression): Expression {
    return this.select(a, true, b);
  }

  select(condition: Expression, whenTrue: Operand, whenFalse: Operand): Expression {
    const [a, b] = [expression(whenTrue), expression(whenFalse)];
    if (isConstant(condition)) return condition.value ? a : b;
    return this.pure({ kind: 'select', form: a.form === 'scalar' ? b.form : a.form }, [condition, a, b]);
  }

  /** Calls a function that cannot fail and whose result depends on its arguments alone. */
  call(form: Form, callee: Native, ...given: readonly Operand[]): Expression {
    const operands = given.map(expression);
    if (operands.every(isConstant)) return constant(callee(...(operands.map(({ value }) => value) as never[])));
    return this.pure({ kind: 'call', form, callee }, operands);
  }

  /** Like `call`, for a function that may stop the script with a `PineError`. It does so only where it is reached. */
  attempt(form: Form, callee: Native, ...given: readonly Operand[]): Expression {
    const operands = given.map(expression);
    try {
      if (operands.every(isConstant)) return this.call(form, callee, ...operands);
    } catch (error) {
      if (!(error instanceof PineError)) throw error;
    }
    const run = () => this.invoke(form, callee, operands, { site: this.site });
    return operands.every(isFixed) ? this.once(form, run) : run();
  }

  /** A value that is the same on every bar, but may be worked out only if this code is reached. */
  once(form: Form, run: () => Expression): Expression {
    if (this.everyBar) return this.atSetup(run);
    const result = this.variable(form, 'state', undefined, 'steady');
    this.firstTime('state', () => this.assign(result, run()));
    return result;
  }

  /** Calls a function here and now. */
  invoke(form: Form, callee: Native, operands: readonly Operand[], effects?: Effects): Expression {
    return this.capture(this.build({ kind: 'call', form, callee }, operands), effects);
  }

  /** Calls a method of the first operand here and now. */
  method(form: Form, name: string, operands: readonly Operand[], effects?: Effects): Expression {
    return this.capture(this.build({ kind: 'method', form, name }, operands), effects);
  }

  property(form: Form, object: Expression, name: string): Expression {
    return this.capture(this.build({ kind: 'property', form, name }, [object]));
  }

  element(form: Form, object: Expression, index: Operand): Expression {
    return this.capture(this.build({ kind: 'element', form }, [object, index]));
  }

  record(names: readonly string[], values: readonly Operand[]): Expression {
    return this.made(this.capture(this.build({ kind: 'record', form: 'object', names }, values)));
  }

  store(object: Expression, key: string | Expression, value: Operand, effects?: Effects): void {
    const statement: Store = { kind: 'store', object, key, value: expression(value), mutates: true };
    this.emit(Object.assign(statement, effects));
  }

  when(condition: Expression, writeBody: () => void, writeOtherwise?: () => void): void {
    if (isConstant(condition)) {
      (condition.value ? writeBody : writeOtherwise)?.();
      return;
    }
    const [body, otherwise]: [Statement[], Statement[]] = [[], []];
    this.within(body, false, writeBody);
    if (writeOtherwise) this.within(otherwise, false, writeOtherwise);
    this.emit({ kind: 'if', condition, body, otherwise });
  }

  /** Code that runs only the first time that it is reached. */
  firstTime(lifetime: 'state' | 'intrabar', write: () => void): void {
    const pending = this.variable('scalar', lifetime, true);
    this.when(pending, () => {
      this.assign(pending, false);
      write();
    });
  }

  /** A block or a loop. `write` gets a function that writes the way out of it. */
  region(kind: 'block' | 'loop', write: (exit: () => void) => void, passes?: Expression): void {
    const [label, body, site] = [Symbol(kind), [], this.site];
    const { loops } = this;
    if (kind === 'loop') this.loops++;
    this.within(body, false, () => write(() => this.emit({ kind: 'exit', label })));
    this.loops = loops;
    this.emit({ kind, label, body, site, passes });
  }
}
