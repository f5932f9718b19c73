import { apparentQualifier } from './apparent.ts';
import { type Application, bindArguments, describeArgument, type Fit, type Misfit } from './arguments.ts';
import { applyBuiltinRules } from './builtin-rules.ts';
import type { BuiltinFunction, BuiltinOverload, BuiltinParameter } from './builtins/index.ts';
import { convert, describeQualified } from './conversions.ts';
import { messages } from './messages.ts';
import { useBuiltin } from './names.ts';
import { type Bindings, describePattern, instantiate, matchPattern } from './patterns.ts';
import type { Expression } from './tree.ts';
import { resolveType } from './type-names.ts';
import { compareQualifiers, describeType, type Qualifier, strongest, UNKNOWN } from './types.ts';

/** TradingView holds an argument to `input` no more strictly than to `simple`. */
const accepted = ({ qualifier }: BuiltinParameter) => (qualifier === 'input' ? 'simple' : qualifier);

function typeArguments({ scope, syntax, callee }: Application, overload: BuiltinOverload): Bindings | Misfit {
  const { typeParameters } = overload;
  if (syntax.typeArguments.length !== typeParameters.length) {
    const spelt = `Write this call as ${callee}${['', '<float>', '<string, float>'][typeParameters.length]}(...).`;
    return { progress: 0, report: () => scope.report(syntax.callee, messages.badType, spelt) };
  }
  const types = syntax.typeArguments.map((type) => resolveType(scope, type));
  return new Map(typeParameters.map((name, i) => [name, { type: types[i] ?? UNKNOWN, fixed: true }]));
}

export function fitBuiltin(
  application: Application,
  builtin: BuiltinFunction,
  overload: BuiltinOverload,
): Fit | Misfit {
  const { scope, syntax } = application;
  const bindings = typeArguments(application, overload);
  if (!(bindings instanceof Map)) return bindings;
  const pairs = bindArguments(application, overload.parameters);
  if (!Array.isArray(pairs)) return pairs;
  // A collection fixes the type that the other arguments must have, wherever a named argument puts it.
  const ordered = application.arguments.at(-1)?.name
    ? pairs.toSorted(([a], [b]) => overload.parameters.indexOf(a) - overload.parameters.indexOf(b))
    : pairs;
  let cost = 0;
  for (const [i, [parameter, value]] of ordered.entries()) {
    const place = () => describeArgument(application, parameter.name);
    const step =
      value.type.kind === 'void' ? undefined : matchPattern(parameter.type, value.type, bindings, scope.version);
    if (step === undefined) {
      const wanted = describePattern(parameter.type, bindings);
      return {
        progress: 1 + i,
        report: () => scope.report(value.syntax, messages.mismatch, place(), wanted, describeType(value.type)),
      };
    }
    const tooStrong = (qualifier: Qualifier) => compareQualifiers(qualifier, accepted(parameter)) > 0;
    if (
      tooStrong(value.qualifier) &&
      (scope.version >= 6 || tooStrong(apparentQualifier(value, scope.pass.apparent)))
    ) {
      const report = () =>
        scope.report(value.syntax, messages.tooVariable, place(), parameter.qualifier, describeQualified(value));
      return { progress: 1.5 + i, report };
    }
    cost += tooStrong(value.qualifier) ? step + 8 : step;
  }
  const build = (): Expression => {
    useBuiltin(scope, builtin, syntax.callee);
    const named = new Map<string, Expression>();
    const rest: Expression[] = [];
    for (const [parameter, value] of pairs) {
      const converted = value.type.kind === 'tuple' ? value : convert(value, instantiate(parameter.type, bindings));
      if (parameter.rest) rest.push(converted);
      else named.set(parameter.key, converted);
    }
    const values = pairs.map(([, value]) => value);
    // With an argument of unknown type, another overload may be the right one.
    const doubtful = builtin.overloads.length > 1 && values.some(({ type }) => type.kind === 'unknown');
    const type = doubtful ? UNKNOWN : instantiate(overload.returns, bindings);
    const qualifier = strongest(values, overload.qualifier);
    return applyBuiltinRules(scope, {
      kind: 'builtinCall',
      syntax,
      type,
      qualifier,
      builtin,
      overload,
      arguments: named,
      rest,
    });
  };
  return { cost, build };
}
