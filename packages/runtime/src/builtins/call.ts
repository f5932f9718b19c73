import type * as Checked from '@pyne/checker';
import { instantiate, isCollection, UNKNOWN } from '@pyne/checker';
import type { Builder, Values } from '../ir/builder.ts';
import { constant, isFixed } from '../ir/emitter.ts';
import type { History } from '../ir/history.ts';
import type { Expression, Form } from '../ir/program.ts';
import { formOf, naOf } from '../lower/values.ts';
import { PineError } from '../run/errors.ts';

/** What a call needs from the code around it. */
export interface Surroundings {
  readonly version: number;
  /** The variable whose declaration holds the call. */
  readonly declaring: string | undefined;
  lower(argument: Checked.Expression): Values;
  sharedHistory(argument: Checked.Expression): History | undefined;
}

/** JavaScript passes arguments on the stack. */
const MAX_ARGUMENTS = 10_000;

function checkLength(length: number, parameter: string, callee: string): number {
  if (length >= 1) return Math.min(Math.trunc(length), 2 ** 30) | 0;
  throw new PineError(
    `The ${parameter} of ${callee}() must be at least 1, but it is ${Number.isNaN(length) ? 'na' : length}.`,
  );
}

/** One written call of a built-in, as its implementation sees it. Parameters go by their `key`. */
export class Call {
  readonly version: number;
  /** The arguments of the parameter that takes any number. */
  readonly rest: Values;
  private readonly values = new Map<string, Values>();

  constructor(
    private readonly b: Builder,
    readonly node: Checked.BuiltinCall,
    readonly surroundings: Surroundings,
  ) {
    this.version = surroundings.version;
    const evaluate = (argument: Checked.Expression) => surroundings.lower(argument).map((value) => b.atom(value));
    for (const [key, argument] of node.arguments) {
      // The expression of a request runs on other bars, so the request lowers it itself.
      if (this.parameter(key)?.type.kind !== 'variable' || key !== 'expression')
        this.values.set(key, evaluate(argument));
    }
    if (node.rest.length > MAX_ARGUMENTS) throw new PineError('A call may have at most 10,000 arguments.');
    this.rest = node.rest.flatMap(evaluate);
  }

  /** The name that the script used. */
  get name(): string {
    return this.node.builtin.name;
  }

  /** The form of the result. */
  get form(): Form {
    return formOf(this.node.type);
  }

  private parameter(key: string): Checked.BuiltinParameter | undefined {
    const { parameters, laterParameters } = this.node.overload;
    return parameters.find((each) => each.key === key) ?? laterParameters.find((each) => each.key === key);
  }

  /** Whether the argument was written. */
  has(key: string): boolean {
    return this.node.arguments.has(key);
  }

  /** Whether the chosen overload has this parameter. */
  takes(key: string): boolean {
    return this.parameter(key) !== undefined;
  }

  typeOf(key: string): Checked.Type {
    const pattern = this.parameter(key)?.type;
    return this.node.arguments.get(key)?.type ?? (pattern ? instantiate(pattern) : UNKNOWN);
  }

  /** The argument, else its default, else na. A parameter that the overload lacks is `undefined`. */
  get(key: string): Expression {
    const parameter = this.parameter(key);
    const fallback = parameter?.default?.value ?? null;
    const [written] = this.values.get(key) ?? [];
    return (
      written ?? (!parameter ? constant(undefined) : fallback === null ? this.na(this.typeOf(key)) : constant(fallback))
    );
  }

  /** The items of a `[list]`. */
  items(key: string): Values {
    return this.values.get(key) ?? [];
  }

  /** The argument's value where it is known before the script runs, and is not na. */
  known(key: string): unknown {
    const value = this.get(key);
    return value.kind === 'constant' && !Number.isNaN(value.value) && value.value !== ''
      ? (value.value ?? undefined)
      : undefined;
  }

  na(type: Checked.Type = this.node.type): Expression {
    return naOf(type, this.version);
  }

  /** The argument, which stops the script if it is a collection that is na. */
  checked(key: string): Expression {
    const value = this.get(key);
    const type = this.typeOf(key);
    if (this.has(key) && isCollection(type)) {
      this.b.ensurePresent(
        value,
        `Cannot call ${this.name}() on ${type.kind === 'array' ? 'an' : 'a'} ${type.kind} that is na.`,
      );
    }
    return value;
  }

  /** A number of bars: cut to a whole number, and an error below 1. */
  length(key = 'length'): Expression {
    const { b } = this;
    const length = () => b.attempt('number', checkLength, this.get(key), key, this.name);
    if (isFixed(this.get(key)) || this.parameter(key)?.qualifier === 'series') return length();
    // Up to v5 a changing length can slip in where a simple one is needed, and only its first value counts.
    const first = b.variable('number', 'state', undefined, 'steady');
    b.firstTime('state', () => b.assign(first, length()));
    return first;
  }

  /** The history of an argument over this call's bars. */
  history(key: string): History {
    const argument = this.node.arguments.get(key);
    const type = this.typeOf(key);
    const shared = argument && this.surroundings.sharedHistory(argument);
    return shared ?? this.b.series(this.get(key), formOf(type), naOf(type, this.version).value);
  }
}
