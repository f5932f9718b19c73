import { type Block, type Expression, isNumeric, isResult, isStateful, type Type } from '@pyne/checker';
import type { Node } from '@pyne/parser';
import { atom, binary, type Code, call, conditional, FALSE, NA } from '../code.ts';
import { Layer } from '../rewriter.ts';
import type { Rewrite, Step } from '../step.ts';
import { canBeNa } from './na-bools.ts';

type Cast = (value: Expression, to: Type) => ((inner: () => Code) => Code) | undefined;

const blocksOf = (value: Expression): Block[] =>
  value.kind === 'branching' ? value.branches.map(({ body }) => body) : 'body' in value ? [value.body] : [];

/** Spells out implicit conversions. A structure cannot be an argument, so the value of each branch is cast. */
function castImplicit(step: Step, cast: Cast): void {
  function apply(value: Expression, to: Type): void {
    for (const { statements } of blocksOf(value)) {
      const last = statements.at(-1);
      if (last?.kind === 'evaluate') apply(last.value, to);
      else if (last?.kind === 'declare' || last?.kind === 'assign') {
        const { variable, syntax } = last;
        const name: Node = syntax.kind === 'Assignment' ? syntax.target : syntax.name;
        const change = cast(
          { kind: 'read', syntax: variable.syntax, type: variable.type, qualifier: 'series', variable },
          to,
        );
        const below = () => step.out.lineEnd + step.out.indentOf(syntax) + change?.(() => step.out.code(name)).text;
        if (change) step.out.change(syntax, 'cast', (inner) => atom(inner().text + below()), Layer.cast);
      }
    }
    if (value.kind === 'tuple' && to.kind === 'tuple') {
      for (const [i, item] of value.items.entries()) apply(item, to.items[i] ?? item.type);
    }
    const change = blocksOf(value).length === 0 && cast(value, to);
    if (change) step.out.change(value.syntax, 'cast', change, Layer.cast);
  }
  for (const { node } of step.sites.of('convert')) apply(node.value, node.type);
  for (const { node, parent } of step.sites.of('branching')) {
    if (parent && (parent.node.kind !== 'evaluate' || isResult(parent))) apply(node, node.type);
  }
}

/** Up to v2 a bool was a number in arithmetic. */
export const boolsToNumbers: Rewrite = (step) =>
  castImplicit(step, (value, to) => {
    if (value.type.kind !== 'bool' || !isNumeric(to)) return undefined;
    if (value.kind === 'constant') return () => atom(String(Number(value.value)));
    return (inner) => {
      const number = conditional(inner(), atom('1'), atom('0'));
      if (!canBeNa(step, value)) return number;
      const missing = call('na', inner());
      // A call with state must run on every bar in both places.
      return isStateful(value)
        ? binary(number, '+', conditional(missing, NA, atom('0')))
        : conditional(missing, NA, number);
    };
  });

/** Up to v5 a number, or `na`, could stand for a bool. */
export const numbersToBools: Rewrite = (step) =>
  castImplicit(step, (value, to) => {
    if (to.kind !== 'bool' || !(isNumeric(value.type) || value.type.kind === 'na')) return undefined;
    if (value.kind === 'constant') return () => (value.value === null ? FALSE : atom(String(value.value !== 0)));
    return (inner) => call('bool', inner());
  });
