import type * as Syntax from '@pyne/parser';
import { adviceOnArgument } from './advice.ts';
import { messages } from './messages.ts';
import type { Scope } from './scope.ts';
import { closestName } from './suggest.ts';
import type { Expression } from './tree.ts';

export interface Argument {
  readonly name: Syntax.Identifier | undefined;
  readonly value: Expression;
}

/** One reading of a call: what is called, and with which arguments (a method's receiver is the first). */
export interface Application {
  readonly scope: Scope;
  readonly syntax: Syntax.Call;
  readonly callee: string;
  readonly arguments: readonly Argument[];
}

/** An overload that does not fit. Of several, the one that got furthest is reported. */
export interface Misfit {
  readonly progress: number;
  readonly report: () => void;
}

/** An overload that fits. Of several, the first of the cheapest is built. */
export interface Fit {
  readonly cost: number;
  readonly build: () => Expression;
}

interface Slot {
  readonly name: string;
  readonly required: boolean;
  readonly rest?: boolean;
}

/** Pairs arguments with parameters by position and name, in the order in which they were written. */
export function bindArguments<Parameter extends Slot>(
  { scope, syntax, callee, arguments: given }: Application,
  parameters: readonly Parameter[],
): (readonly [Parameter, Expression])[] | Misfit {
  const pairs: (readonly [Parameter, Expression])[] = [];
  const bound = new Set<Parameter>();
  const rest = parameters.at(-1)?.rest ? parameters.at(-1) : undefined;
  const misfit = (report: () => void): Misfit => ({ progress: pairs.length / (given.length + 1), report });
  let named = false;
  for (const [position, { name, value }] of given.entries()) {
    if (named && !name) return misfit(() => scope.report(value.syntax, messages.unnamedAfterNamed, callee));
    named = name !== undefined;
    const parameter = name ? parameters.find((each) => each.name === name.name) : (parameters[position] ?? rest);
    if (!parameter) {
      return misfit(() => {
        if (!name)
          return scope.report(value.syntax, messages.tooManyArguments, callee, parameters.length, given.length);
        const advice = adviceOnArgument(callee, name.name);
        if (advice) {
          const text = `${messages.unknownArgument.text(callee, name.name)} ${advice}`;
          return scope.reportName(name, messages.unknownArgument, text, undefined);
        }
        const suggestion = closestName(
          name.name,
          parameters.map((each) => each.name),
        );
        scope.reportName(
          name,
          messages.unknownArgument,
          messages.unknownArgument.text(callee, name.name, suggestion),
          suggestion,
        );
      });
    }
    if (name && bound.has(parameter)) {
      if (scope.version <= 5) continue;
      return misfit(() => scope.report(name, messages.repeatedArgument, callee, name.name));
    }
    bound.add(parameter);
    pairs.push([parameter, value]);
  }
  const missing = parameters.find((parameter) => parameter.required && !bound.has(parameter));
  return missing ? misfit(() => scope.report(syntax, messages.missingArgument, callee, missing.name)) : pairs;
}

export const describeArgument = ({ callee }: Application, name: string): string =>
  `The argument "${name}" of ${callee}()`;
