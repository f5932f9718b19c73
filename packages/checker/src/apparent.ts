import type { Expression, Variable } from './tree.ts';
import { type Qualifier, stronger } from './types.ts';
import { partsOf } from './walk.ts';

/**
 * The qualifier that v5 and older take a value to have. They look only at the assignments above it and forget that a
 * `var` outlives its bar, so they accept some changing values where a simple one is needed, and use the first.
 */
export function apparentQualifier(value: Expression, soFar: ReadonlyMap<Variable, Qualifier>): Qualifier {
  let qualifier: Qualifier = 'const';
  const pending = [value];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.kind === 'read') qualifier = stronger(qualifier, soFar.get(node.variable) ?? node.qualifier);
    else if (node.qualifier === 'series' && isTransparent(node))
      for (const part of partsOf(node)) pending.push(part as Expression);
    else qualifier = stronger(qualifier, node.qualifier);
  }
  return qualifier;
}

/** Whether its qualifier comes from its operands alone. */
const isTransparent = (node: Expression): boolean =>
  node.kind === 'builtinCall'
    ? node.overload.qualifier !== 'series'
    : ['binary', 'unary', 'convert', 'conditional'].includes(node.kind);
