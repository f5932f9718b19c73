import type { Builder, Values } from '../ir/builder.ts';
import type { History } from '../ir/history.ts';
import { CONTEXT, type Effects, type Expression, type Form, type Native } from '../ir/program.ts';
import type { Context } from '../run/context.ts';
import type { Call } from './call.ts';

/** Writes the IR of one call of a built-in, and returns its value or values. */
// biome-ignore lint/suspicious/noConfusingVoidType: what is called for its effect returns nothing
export type Implementation = (call: Call, b: Builder) => Expression | Values | void;

/** Writes the IR that reads a built-in variable. */
export interface VariableImplementation {
  (b: Builder, version: number): Expression;
  /** Where its history is at hand without being recorded. */
  readonly history?: (b: Builder) => History;
}

/** Built-ins by their `key`, which is their name in the newest version. */
export interface Family {
  readonly functions?: Readonly<Record<string, Implementation>>;
  readonly variables?: Readonly<Record<string, VariableImplementation>>;
}

/**
 * The arguments that a list of parameters names, separated by spaces. `$` is the run's `Context`, and `...` stands
 * for the remaining arguments. A collection that is na stops the script.
 */
export const argumentsOf = (call: Call, parameters: string): Expression[] =>
  parameters
    .split(' ')
    .flatMap((key) => (key === '' ? [] : key === '$' ? CONTEXT : key === '...' ? call.rest : call.checked(key)));

/** A function of its arguments (and the run's symbol or timeframe) that cannot fail. It is folded or hoisted where it can be. */
export const pure =
  (parameters: string, native: Native): Implementation =>
  (call, b) =>
    b.call(call.form, native, ...argumentsOf(call, parameters));

/** Like `pure`, but it may throw a `PineError`. */
export const fallible =
  (parameters: string, native: Native): Implementation =>
  (call, b) =>
    b.attempt(call.form, native, ...argumentsOf(call, parameters));

const effectful =
  (effects: Effects) =>
  (parameters: string, native: Native): Implementation =>
  (call, b) =>
    b.invoke(call.form, native, argumentsOf(call, parameters), { ...effects, site: b.site });

/** It looks at objects or the current bar, or makes an object. It may fail. */
export const reads = effectful({ observable: true });

/** It changes an object among its arguments, or adds to the result. It may fail. */
export const writes = effectful({ observable: true, mutates: true });

/** A method of the first argument. V8 specialises such a call for the class that each call site meets. */
export const method =
  (parameters: string, name: string, effects?: Effects): Implementation =>
  (call, b) =>
    b.method(call.form, name, argumentsOf(call, parameters), { observable: true, ...effects, site: b.site });

/** A variable that has one value for the whole run. */
export const fixed =
  (form: Form, native: (context: Context) => unknown): VariableImplementation =>
  (b) =>
    b.shared(native, () => b.atSetup(() => b.attempt(form, native, CONTEXT)));

/** A variable that is worked out once, at the start of each bar. */
export const perBar =
  (write: (b: Builder) => Expression): VariableImplementation =>
  (b) =>
    b.shared(write, () => b.atBarStart(() => b.hold(write(b))));

/** A variable that is read from the context wherever the script uses it. */
export const current =
  (form: Form, native: (context: Context) => unknown): VariableImplementation =>
  (b) =>
    b.invoke(form, native, [CONTEXT], { site: b.site });
