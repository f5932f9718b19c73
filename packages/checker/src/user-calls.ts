import { type Application, bindArguments, describeArgument, type Fit, type Misfit } from './arguments.ts';
import { conversionCost, convert, describeQualified } from './conversions.ts';
import { single, tooDeep } from './expressions.ts';
import { instanceFor } from './functions.ts';
import { BLOCK_DEPTH, MAX_DEPTH } from './limits.ts';
import { messages } from './messages.ts';
import { invalid } from './scope.ts';
import type { Expression, UserFunction } from './tree.ts';
import {
  compareQualifiers,
  describeType,
  isReference,
  type ObjectType,
  type Qualifier,
  stronger,
  type Type,
} from './types.ts';

interface Parameter {
  readonly name: string;
  readonly type: Type | undefined;
  readonly qualifier?: Qualifier | undefined;
  readonly default?: Expression | undefined;
}

/** Fits a call to parameters that a script declared. `build` gets a value or default for each of them. */
function fitDeclared(
  application: Application,
  parameters: readonly Parameter[],
  required: boolean,
  build: (values: (Expression | undefined)[]) => Expression,
): Fit | Misfit {
  const { scope } = application;
  const slots = parameters.map(({ name, type, qualifier, default: fallback }) => ({
    name,
    type,
    qualifier,
    default: fallback,
    required: required && !fallback,
  }));
  const pairs = bindArguments(application, slots);
  if (!Array.isArray(pairs)) return pairs;
  let cost = 0;
  for (const [i, [{ name, type, qualifier = 'series' }, value]] of pairs.entries()) {
    const place = () => describeArgument(application, name);
    const step = type ? conversionCost(value.type, type, scope.version) : 2;
    if (step === undefined && type) {
      const report = () =>
        scope.report(value.syntax, messages.mismatch, place(), describeType(type), describeType(value.type));
      return { progress: 1 + i, report };
    }
    const slack = compareQualifiers(qualifier, value.qualifier);
    if (slack < 0 && !isReference(value.type)) {
      const report = () =>
        scope.report(value.syntax, messages.tooVariable, place(), qualifier, describeQualified(value));
      return { progress: 1.5 + i, report };
    }
    // Of two overloads that differ only in a qualifier, the closer one wins.
    cost += (step ?? 0) + slack / 1000;
  }
  const given = new Map(pairs);
  const values = () =>
    slots.map((slot) => {
      const value = given.get(slot);
      return value ? convert(single(scope, value), slot.type ?? value.type) : slot.default;
    });
  return { cost, build: () => build(values()) };
}

export function fitFunction(application: Application, fn: UserFunction): Fit | Misfit {
  const { scope, syntax } = application;
  const { frame, pass } = scope;
  return fitDeclared(application, fn.parameters, true, (given) => {
    const values = given.map((value) => value ?? invalid(syntax));
    const typed = values.map((value, i) => ({
      type: fn.parameters[i]?.type ?? value.type,
      qualifier: stronger(value.qualifier, fn.parameters[i]?.qualifier ?? 'const'),
    }));
    pass.depth += BLOCK_DEPTH;
    const instance = instanceFor(pass, fn, typed);
    pass.depth -= BLOCK_DEPTH;
    const depth = frame.depth + BLOCK_DEPTH + instance.depth;
    if (depth > MAX_DEPTH) return tooDeep(scope, syntax);
    frame.deepest = Math.max(frame.deepest, depth);
    frame.callSites += instance.callSites;
    const qualifier = stronger(instance.body.qualifier, fn.module === scope.module ? 'const' : 'simple');
    return { kind: 'functionCall', syntax, type: instance.body.type, qualifier, instance, arguments: values };
  });
}

/** `Type.new(...)` */
export function fitConstructor(application: Application, type: ObjectType): Fit | Misfit {
  const { syntax } = application;
  return fitDeclared(application, type.fields, false, (values) => ({
    kind: 'construct',
    syntax,
    type,
    qualifier: 'series',
    values,
  }));
}

/** `Type.copy(object)` or `object.copy()` */
export function fitCopy(application: Application, type: ObjectType): Fit | Misfit {
  const { syntax } = application;
  return fitDeclared(application, [{ name: 'object', type }], true, ([object = invalid(syntax)]) => ({
    kind: 'copy',
    syntax,
    type,
    qualifier: 'series',
    object,
  }));
}
