import { type BuiltinCall, constantOf, type Expression, unconverted } from '@pyne/checker';
import { atom, binary, call, conditional } from '../code.ts';
import { Layer } from '../rewriter.ts';
import type { Rewrite, Step } from '../step.ts';

const RENAMED = new Map<unknown, string>([
  ['integer', 'int'],
  ['resolution', 'timeframe'],
]);
const BOUNDS = ['minval', 'maxval', 'step'];

function optionsOf(node: BuiltinCall): readonly Expression[] {
  const options = node.arguments.get('options');
  return options?.kind === 'tuple' ? options.items : [];
}

/** What follows `input.` in v5, or nothing where plain `input` still does. */
function kindOf(node: BuiltinCall, value: Expression): string | undefined {
  const stated = constantOf(node.arguments.get('type'));
  if (value.qualifier === 'series') return stated === 'source' ? 'source' : undefined;
  const kind = RENAMED.get(stated) ?? (typeof stated === 'string' ? stated : undefined);
  const fractional = [value, ...optionsOf(node)].some((each) => !Number.isInteger(constantOf(each) ?? 0));
  if (kind === 'source' || (kind === 'int' && fractional)) return 'float';
  const needsType = [...BOUNDS, 'options', 'confirm'].some((key) => node.arguments.has(key));
  return kind ?? (needsType ? node.type.kind : undefined);
}

/** Old inputs took a default or a bound of nearly any type. */
function retype(step: Step, given: Expression, kind: string, round: (value: number) => number): void {
  const { syntax, type } = unconverted(given);
  const value = constantOf(given);
  const change = (make: Parameters<Step['out']['change']>[2]) => step.out.change(syntax, 'cast', make, Layer.cast);
  if (kind === 'int' && type.kind === 'float') {
    change((inner) => (typeof value === 'number' ? atom(String(round(value))) : call('int', inner())));
  } else if (kind === 'bool' && (type.kind === 'int' || type.kind === 'float')) {
    change((inner) => (typeof value === 'number' ? atom(String(value !== 0)) : binary(inner(), '!=', atom('0'))));
  } else if ((kind === 'int' || kind === 'float') && type.kind === 'bool') {
    change((inner) =>
      typeof value === 'boolean' ? atom(String(Number(value))) : conditional(inner(), atom('1'), atom('0')),
    );
  }
}

/** `input(type = ...)` becomes `input.int` and its relatives. */
export const typeInputs: Rewrite = (step) => {
  for (const { node } of step.sites.calls('input')) {
    const value = node.arguments.get('defval');
    if (!value) continue;
    const kind = kindOf(node, value);
    const edit = step.edit(node);
    edit.drop('type');
    if (!kind) continue;
    edit.key = `input.${kind}`;
    if (node.arguments.has('options') || (kind !== 'int' && kind !== 'float')) edit.drop(...BOUNDS);
    for (const each of [value, ...optionsOf(node)]) retype(step, each, kind, Math.trunc);
    for (const key of BOUNDS) {
      const bound = node.arguments.get(key);
      if (bound) retype(step, bound, kind, key === 'maxval' ? Math.floor : Math.ceil);
    }
  }
};
