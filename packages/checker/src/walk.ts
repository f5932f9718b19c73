import type { Block, Expression, FunctionInstance, Statement } from './tree.ts';

export type CheckedNode = Expression | Statement;

const within = (block: Block): readonly CheckedNode[] => block.statements;

/** The parts of a node in the order in which they run. The body of a called function is not among them. */
export function partsOf(node: CheckedNode): readonly CheckedNode[] {
  const present = (...nodes: readonly (CheckedNode | undefined)[]) => nodes.filter((part) => part !== undefined);
  switch (node.kind) {
    case 'constant':
    case 'read':
    case 'builtin':
    case 'break':
    case 'continue':
      return [];
    case 'declare':
    case 'unpack':
    case 'assign':
    case 'evaluate':
    case 'convert':
      return [node.value];
    case 'assignField':
      return [node.target, node.value];
    case 'field':
    case 'copy':
      return [node.object];
    case 'history':
      return [node.series, node.offset];
    case 'unary':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    case 'conditional':
      return [node.condition, node.whenTrue, node.whenFalse];
    case 'tuple':
      return node.items;
    case 'builtinCall':
      return [...node.arguments.values(), ...node.rest];
    case 'functionCall':
      return node.arguments;
    case 'construct':
      return present(...node.values);
    case 'branching':
      return [
        ...present(node.subject),
        ...node.branches.flatMap(({ test, body }) => [...present(test), ...within(body)]),
      ];
    case 'for':
      return [...present(node.from, node.to, node.step), ...within(node.body)];
    case 'forIn':
      return [node.collection, ...within(node.body)];
    case 'while':
    case 'once':
      return [...present(node.condition), ...within(node.body)];
    case 'invalid':
      return node.parts;
  }
}

/** Visits a node, all its parts and, once each, the bodies of the functions that they call. */
export function walk(root: CheckedNode, visit: (node: CheckedNode) => void): void {
  const seen = new Set<FunctionInstance>();
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    visit(node);
    let parts = partsOf(node);
    if (node.kind === 'functionCall' && !seen.has(node.instance)) {
      seen.add(node.instance);
      parts = [...parts, ...within(node.instance.body)];
    }
    for (const part of parts.toReversed()) pending.push(part);
  }
}
