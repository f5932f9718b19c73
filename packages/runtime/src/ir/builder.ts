import type { Context, Service } from '../run/context.ts';
import { fail } from '../run/errors.ts';
import { constant, Emitter, expression, isFixed, type Operand } from './emitter.ts';
import { Series } from './history.ts';
import { CONTEXT, type Effects, type Expression, type Statement, type Variable } from './program.ts';

/** What an expression gives: nothing, one value, or the items of a tuple. */
export type Values = readonly Expression[];

export interface Arm {
  readonly test: () => Expression;
  readonly values: () => Values;
}

/** The state of one call of a built-in. `compute` may run many times on a bar; only the last run is committed. */
export interface Stateful {
  compute(...values: never[]): unknown;
  commit(): void;
}

export interface StatefulOptions {
  /** Arguments of the constructor after the context. They must be fixed. */
  readonly parameters?: readonly Operand[];
  /** On a bar that skips the call, it sees its last arguments again. Otherwise that bar does not count. */
  readonly repeats?: boolean;
  /** It is needed on few bars, so its speed does not matter. */
  readonly rare?: boolean;
}

const construct = (type: new (...values: unknown[]) => unknown, ...values: unknown[]) => new type(...values);
const serviceOf = (context: Context, service: Service<unknown>) => context.service(service);

const isJournalOpen = ({ journal }: Context) => journal.open === 1;

function remember({ journal }: Context, object: Record<string, unknown>, keys: readonly string[]): void {
  for (const key of keys) journal.remember(object, key);
}

/** The most arms that become one nested expression. */
const MAX_SELECTS = 12;

/** The vocabulary in which the language and the built-ins are lowered: Pine's arithmetic, choices and state. */
export class Builder extends Emitter {
  private readonly cache = new Map<unknown, unknown>();

  /** Whatever `make` gave the first time for this key. For what the whole script shares. */
  shared<T>(key: unknown, make: () => T): T {
    if (!this.cache.has(key)) this.cache.set(key, make());
    return this.cache.get(key) as T;
  }

  /** The run's one instance of a service. */
  service(service: Service<unknown>): Expression {
    return this.shared(service, () => this.call('scalar', serviceOf, CONTEXT, constant(service)));
  }

  /** A new object for each run. */
  create(type: new (...values: never[]) => unknown, ...parameters: readonly Operand[]): Expression {
    return this.atSetup(() => this.invoke('object', construct, [constant(type), ...parameters]));
  }

  add(first: Operand, ...rest: readonly Operand[]): Expression {
    return rest.reduce<Expression>((sum, term) => this.arithmetic('add', sum, term), expression(first));
  }

  subtract(a: Operand, b: Operand): Expression {
    return this.arithmetic('subtract', a, b);
  }

  multiply(a: Operand, b: Operand): Expression {
    return this.arithmetic('multiply', a, b);
  }

  negate(a: Operand): Expression {
    return this.subtract(0, a);
  }

  /** Division by zero gives na. */
  divide(a: Operand, b: Operand): Expression {
    const divisor = expression(b);
    if (!isFixed(divisor)) return this.arithmetic('finite', this.arithmetic('divide', a, divisor));
    return this.arithmetic('divide', a, this.select(this.compare('equal', divisor, 0), Number.NaN, divisor));
  }

  /** Whether the value is not na. Pass `missing` for a string. */
  present(value: Expression, missing: Operand = null): Expression {
    if (this.exists(value)) return constant(true);
    return value.form === 'number' ? this.compare('present', value) : this.not(this.same(value, missing));
  }

  /** The value, or `fallback` where it is na. */
  orElse(given: Expression, fallback: Operand): Expression {
    const value = this.hold(given);
    return this.select(this.present(value), value, fallback);
  }

  /** Stops the script where the condition does not hold. */
  ensure(condition: Expression, message: Operand, effects?: Effects): void {
    this.when(this.not(condition), () =>
      this.invoke('scalar', fail, [message], { observable: true, rare: true, site: this.site, ...effects }),
    );
  }

  /** Stops the script where the object is na. */
  ensurePresent(object: Expression, message: string): void {
    this.ensure(this.present(object), message, { guards: object });
    this.found(object);
  }

  /** Whether this is a tick that may be undone. */
  undoable(): Expression {
    return this.shared(isJournalOpen, () => this.atEnter(() => this.invoke('scalar', isJournalOpen, [CONTEXT])));
  }

  /** Has the journal note part of an object before it changes, on a tick that may be undone. */
  beforeChange(object: Expression, keys: readonly string[]): void {
    const effects = { mutates: true, keepsShape: true, rare: true };
    this.when(this.undoable(), () => this.invoke('scalar', remember, [CONTEXT, object, constant(keys)], effects));
  }

  /** The values of the first arm whose test holds, else the fallback's. Only the tests reached and that arm run. */
  choose(arms: Iterable<Arm>, fallback: () => Values): Values {
    const written: { before: Statement[]; condition: Expression; body: Statement[]; values: Values }[] = [];
    const last: Statement[] = [];
    let lastValues: Values | undefined;
    const inside = <T>(block: Statement[], write: () => T) =>
      this.within(block, this.everyBar && written.length === 0, write);
    for (const arm of arms) {
      const before: Statement[] = [];
      const condition = written.length === 0 ? arm.test() : inside(before, arm.test);
      if (condition.kind === 'constant' && before.length === 0) {
        if (!condition.value) continue;
        lastValues = inside(last, arm.values);
        break;
      }
      const body: Statement[] = [];
      written.push({ before, condition, body, values: this.within(body, false, arm.values) });
    }
    lastValues ??= inside(last, fallback);
    const bare = written.every(({ before, body }) => before.length + body.length === 0) && last.length === 0;
    if (written.length === 0 || (bare && written.length <= MAX_SELECTS && lastValues.length <= 1)) {
      for (const statement of last) this.emit(statement);
      return lastValues.map((value) =>
        written.reduceRight((rest, arm) => this.select(arm.condition, arm.values[0] ?? rest, rest), value),
      );
    }
    const results = lastValues.map((value, i) => {
      const object = written.some(({ values }) => values[i]?.form === 'object');
      return this.variable(object ? 'object' : value.form, 'local', undefined, 'steady');
    });
    const yielding = (block: Statement[], values: Values) => () => {
      for (const statement of block) this.emit(statement);
      for (const [i, result] of results.entries()) this.assign(result, values[i] ?? result);
    };
    const [first] = written;
    if (first && written.length === 1)
      this.when(first.condition, yielding(first.body, first.values), yielding(last, lastValues));
    else {
      // A flat run of exits, where `else if` would nest as deep as the chain is long.
      this.region('block', (exit) => {
        for (const { before, condition, body, values } of written) {
          for (const statement of before) this.emit(statement);
          this.when(condition, () => {
            yielding(body, values)();
            exit();
          });
        }
        yielding(last, lastValues)();
      });
    }
    return results;
  }

  /** `condition ? whenTrue() : whenFalse()`, for branches that may write statements. */
  either(condition: Expression, whenTrue: () => Operand, whenFalse: () => Operand): Expression {
    const [value = constant(null)] = this.choose(
      [{ test: () => condition, values: () => [expression(whenTrue())] }],
      () => [expression(whenFalse())],
    );
    return value;
  }

  /** Gives a value a history of its own, recorded wherever this is written. `missing` is its na. */
  series(value: Expression, form = value.form, missing?: unknown): Series {
    const variable = this.variable(form, 'local', missing);
    this.assign(variable, value);
    return new Series(this, variable, this.everyBar);
  }

  /** What the value was when this code last ran on an earlier bar. */
  previous(value: Expression): Expression {
    return this.series(value).at(constant(1));
  }

  /** A value that follows from what it was on the bar before. However often it runs on a bar, it starts from there. */
  recurrence(initial: Operand, next: (previous: Expression) => Operand): Expression {
    const start = expression(initial);
    const variable = this.variable(start.form, 'local', start.kind === 'constant' ? start.value : undefined);
    const value = this.hold(next(new Series(this, variable, this.everyBar).at(constant(1))));
    this.assign(variable, value);
    return value;
  }

  /** A variable that starts from its value on the bar before, however often this code runs on a bar. */
  running(initial: number, whole = false): Variable {
    const variable = this.variable('number', 'local', initial, 'freely', whole);
    this.assign(variable, new Series(this, variable, this.everyBar).at(constant(1)));
    return variable;
  }

  /** Gives this call site an instance of `type`, and calls its `compute`. */
  stateful(
    type: new (context: Context, ...parameters: never[]) => Stateful,
    operands: readonly Operand[],
    { parameters = [], repeats = false, rare = false }: StatefulOptions = {},
  ): Expression {
    const state = this.create(type, CONTEXT, ...parameters);
    const compute = (values: readonly Operand[]) =>
      this.method('number', 'compute', [state, ...values], { mutates: true, rare });
    const commit = () => this.method('scalar', 'commit', [state], { mutates: true, rare });
    if (this.everyBar) {
      this.atCommit(commit);
      return compute(operands);
    }
    const ran = this.variable('scalar', 'state', false);
    this.assign(ran, true);
    const remembered = operands.map(expression).map((value) => {
      if (!repeats || isFixed(value)) return value;
      const copy = this.variable(value.form, 'state');
      this.assign(copy, value);
      return copy;
    });
    this.atCommit(() =>
      this.when(ran, () => {
        if (repeats) compute(remembered);
        else this.assign(ran, false);
        commit();
      }),
    );
    return compute(remembered);
  }
}
