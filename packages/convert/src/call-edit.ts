import { argumentFor, type BuiltinCall } from '@pyne/checker';
import type { Argument } from '@pyne/parser';
import { atom, type Code } from './code.ts';
import type { Rewriter } from './rewriter.ts';

/** The changes to one call of a built-in. Arguments go by their parameter's newest name. */
export class CallEdit {
  /** The newest name of the function that it becomes. */
  key: string;
  private readonly written = new Map<Argument, string>();
  private readonly dropped = new Set<string>();
  private readonly added = new Map<string, () => Code>();

  constructor(readonly call: BuiltinCall) {
    this.key = call.builtin.key;
    for (const key of call.arguments.keys()) {
      const argument = argumentFor(call, key);
      if (argument) this.written.set(argument, key);
    }
  }

  drop(...keys: string[]): void {
    for (const key of keys) this.dropped.add(key);
  }

  /** Adds an argument, unless the call has it. */
  supply(key: string, value: () => Code): void {
    if (!this.call.arguments.has(key)) this.added.set(key, value);
  }

  get keys(): string[] {
    return [...this.written.values(), ...this.added.keys()].filter((key) => !this.dropped.has(key));
  }

  /** The call for a signature with these parameters. An argument gets a name where its position would mislead. */
  print(out: Rewriter, callee: string, parameters: readonly { readonly key: string; readonly name: string }[]): Code {
    const { syntax, rest } = this.call;
    const given = syntax.arguments;
    const receivers = this.call.arguments.size - this.written.size;
    const equals = given.some(({ name }) => name && out.source[name.end] === '=') ? '=' : ' = ';
    const opening = syntax.typeArguments.length > 0 ? syntax.callee.end : out.source.indexOf('(', syntax.callee.end);
    let text = callee + (given[0] ? out.copy(opening, given[0].start) : out.copy(opening, syntax.end - 1));
    let count = 0;
    let named = false;
    for (const [i, argument] of given.entries()) {
      const key = this.written.get(argument);
      const position = parameters.findIndex((parameter) => parameter.key === key);
      const extra = key === undefined && !argument.name && rest.length > 0;
      if (!extra && (key === undefined || position < 0 || this.dropped.has(key))) continue;
      if (count > 0) text += out.copy(given[i - 1]?.end ?? 0, argument.start);
      const name = parameters[position]?.name;
      named ||= argument.name !== undefined || (!extra && position !== count + receivers);
      const valueStart = argument.value.start;
      if (argument.name) text += name + out.copy(argument.name.end, valueStart);
      else if (named) text += name + equals;
      text += out.code(argument.value).text;
      count++;
    }
    for (const [key, value] of this.added) text += `${count++ > 0 ? ', ' : ''}${key}${equals}${value().text}`;
    return atom(text + out.copy(given.at(-1)?.end ?? syntax.end - 1, syntax.end));
  }
}
