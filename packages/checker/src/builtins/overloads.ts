import type { Version } from '@pyne/parser';
import type { BuiltinConstant, BuiltinOverload, BuiltinParameter } from './model.ts';
import { type ParameterNotation, parseParameter, parseSignature, type SignatureNotation } from './notation.ts';
import { changedParameters, oldOrders, oldSignatures, removedParameters } from './versions/parameters.ts';
import { parameterNameIn } from './versions/renames.ts';

type ConstantLookup = (key: string) => BuiltinConstant;

/** The overloads that `version` sees of the function `key`, whose newest signatures are `signatures`. */
export function overloadsIn(
  version: Version,
  key: string,
  signatures: string | readonly string[],
  constant: ConstantLookup,
): BuiltinOverload[] {
  const old = oldSignatures.find((entry) => entry.function === key && version <= entry.until);
  const finish = (parameter: ParameterNotation): BuiltinParameter => ({
    name: parameterNameIn(version, key, parameter.key),
    key: parameter.key,
    type: parameter.type,
    qualifier: parameter.qualifier,
    required: parameter.required,
    rest: parameter.rest,
    ...(parameter.default !== undefined && { default: readDefault(parameter.default, constant) }),
    ...(parameter.constants !== undefined && { constants: parameter.constants }),
  });
  return [old?.signatures ?? signatures]
    .flat()
    .map(parseSignature)
    .filter((signature) => signature.since <= version)
    .flatMap((signature) =>
      parameterLists(version, key, signature).map((parameters) => ({
        typeParameters: signature.typeParameters,
        parameters: parameters.filter(({ since }) => since <= version).map(finish),
        laterParameters: parameters.filter(({ since }) => since > version).map(finish),
        returns: signature.returns,
        qualifier: signature.qualifier,
      })),
    );
}

/** Each order in which `version` takes the parameters of a signature. */
function parameterLists(version: Version, key: string, signature: SignatureNotation): ParameterNotation[][] {
  const changes = changedParameters
    .filter((entry) => version <= entry.until && entry.functions.includes(key))
    .flatMap((entry) => entry.declarations.map(parseParameter));
  const removed = removedParameters
    .filter((entry) => version <= entry.until && entry.functions.includes(key))
    .map((entry) => parseParameter(entry.declaration));
  const parameters = [...signature.parameters, ...removed].map((parameter) => {
    const changed = changes.find((change) => change.key === parameter.key);
    return changed ? { ...changed, since: parameter.since } : parameter;
  });

  const old = oldOrders.find((entry) => entry.function === key && version <= (entry.toleratedUntil ?? entry.until));
  if (!old) return [parameters];
  const moved = old.moved.flatMap((name) => parameters.filter((parameter) => parameter.key === name));
  const reordered = parameters.filter((parameter) => !moved.includes(parameter));
  const anchor = reordered.findIndex((parameter) => parameter.key === old.after);
  if (old.after !== undefined && anchor < 0) return [parameters];
  reordered.splice(anchor + 1, 0, ...moved);
  return version <= old.until ? [reordered] : [parameters, reordered];
}

function readDefault(text: string, constant: ConstantLookup): NonNullable<BuiltinParameter['default']> {
  if (text === 'true' || text === 'false') return { text, value: text === 'true' };
  if (text.startsWith('"')) return { text, value: text.slice(1, -1) };
  if (/^\d/.test(text)) return { text, value: Number(text) };
  const { name, value } = constant(text);
  return { text: name, value };
}
