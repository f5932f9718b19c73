import type { BuiltinCall, FunctionCall, FunctionInstance } from './tree.ts';
import { type CheckedNode, partsOf } from './walk.ts';

/** A question about what running a node does, with the answer for each function kept. */
function anywhere(test: (node: CheckedNode, inCallee: boolean) => boolean): (root: CheckedNode) => boolean {
  const known = new WeakMap<FunctionInstance, boolean>();
  function search(roots: readonly CheckedNode[], inCallee: boolean): boolean {
    const pending = [...roots];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (test(node, inCallee) || (node.kind === 'functionCall' && inBody(node.instance))) return true;
      for (const part of partsOf(node)) pending.push(part);
    }
    return false;
  }
  function inBody(instance: FunctionInstance): boolean {
    if (!known.has(instance)) known.set(instance, search(instance.body.statements, true));
    return known.get(instance) === true;
  }
  return (root) => search([root], false);
}

function looksBack(node: CheckedNode, inCallee: boolean): boolean {
  if (node.kind === 'builtinCall') return node.builtin.usesHistory;
  if (node.kind !== 'history' || node.series.kind === 'builtin') return false;
  // A variable's history is written where it is declared, whoever reads it.
  return node.series.kind !== 'read' || (inCallee && !node.series.variable.global);
}

const CHANGES =
  /^(array|matrix|map)\.(push|pop|shift|unshift|insert|remove|clear|set|put|concat|fill|sort|reverse|add_|swap_|reshape)|^(line|label|box|table|linefill|polyline)\.(new|delete|copy|set_|cell|clear|merge)|^strategy\.(entry|order|exit|close|cancel)(_all)?$|^(alert$|log\.|runtime\.|math\.random)/;

const changes = (node: CheckedNode): boolean =>
  node.kind === 'assignField' || (node.kind === 'builtinCall' && CHANGES.test(node.builtin.key));

/** Whether a node's value depends on its own runs on earlier bars, as that of `ta.sma` does. */
const usesHistory = anywhere(looksBack);

/** Whether a call itself, apart from its arguments, depends on its own runs on earlier bars. */
export const needsEveryBar = (call: BuiltinCall | FunctionCall): boolean =>
  call.kind === 'builtinCall' ? call.builtin.usesHistory : usesHistory({ ...call, arguments: [] });

/** Whether running a node changes a collection, an object, a drawing or anything else that can be seen. */
export const hasEffects = anywhere(changes);

/** Whether it matters on which bars a node runs. */
export const isStateful = anywhere(
  (node, inCallee) =>
    looksBack(node, inCallee) ||
    changes(node) ||
    node.kind === 'once' ||
    (node.kind === 'declare' && node.syntax.mode !== undefined) ||
    (node.kind === 'builtinCall' && node.builtin.key.startsWith('request.')),
);
