import type { Node } from './syntax.ts';

/** The node of a given kind. */
export type NodeOf<K extends Node['kind']> = Extract<Node, { readonly kind: K }>;

/** Called with a node and its parent. Returning `false` skips the node's children. */
export type VisitCallback<N extends Node = Node> = (node: N, parent: Node | undefined) => unknown;

/** A callback for each kind of interest. `enter` is called before those for every node, `leave` after its children. */
export type Visitor = { readonly [K in Node['kind']]?: VisitCallback<NodeOf<K>> } & {
  readonly enter?: VisitCallback;
  readonly leave?: VisitCallback;
};

const present = (...nodes: (Node | undefined)[]) => nodes.filter((node) => node !== undefined);

/** The nodes directly within a node, in source order. */
export function children(node: Node): readonly Node[] {
  switch (node.kind) {
    case 'Identifier':
    case 'NumberLiteral':
    case 'StringLiteral':
    case 'BoolLiteral':
    case 'ColorLiteral':
    case 'Break':
    case 'Continue':
      return [];
    case 'Script':
    case 'Block':
      return node.body;
    case 'TypeName':
      return [...node.path, ...node.arguments];
    case 'VariableDeclaration':
      return present(node.type, node.name, node.value);
    case 'TupleDeclaration':
      return [...node.names, node.value];
    case 'Assignment':
      return [node.target, node.value];
    case 'ExpressionStatement':
    case 'Parenthesized':
      return [node.expression];
    case 'FunctionDeclaration':
      return [node.name, ...node.parameters, node.body];
    case 'Parameter':
    case 'Field':
      return present(node.type, node.name, node.default);
    case 'TypeDeclaration':
      return [node.name, ...node.fields];
    case 'EnumDeclaration':
      return [node.name, ...node.members];
    case 'EnumMember':
      return present(node.name, node.title);
    case 'Import':
      return present(node.alias);
    case 'Once':
    case 'While':
      return present(node.condition, node.body);
    case 'InvalidStatement':
      return [...node.declares, ...present(node.body)];
    case 'Member':
      return [node.object, node.property];
    case 'Call':
      return [node.callee, ...node.typeArguments, ...node.arguments];
    case 'Argument':
      return present(node.name, node.value);
    case 'History':
      return [node.series, node.offset];
    case 'Unary':
      return [node.operand];
    case 'Binary':
      return [node.left, node.right];
    case 'Conditional':
      return [node.condition, node.whenTrue, node.whenFalse];
    case 'Tuple':
      return node.items;
    case 'Branch':
      return present(node.test, node.body);
    case 'If':
      return node.branches;
    case 'Switch':
      return [...present(node.subject), ...node.branches];
    case 'For':
      return present(node.counterType, node.counter, node.from, node.to, node.step, node.body);
    case 'ForIn':
      return present(node.key, node.item, node.collection, node.body);
  }
}

/** Walks a tree in source order, parents first. It does not recurse, so any depth is safe. */
export function visit(root: Node, visitor: Visitor): void {
  const open: { readonly node: Node; readonly children: readonly Node[]; next: number }[] = [];
  const enter = (node: Node, parent: Node | undefined) => {
    const entered = visitor.enter?.(node, parent);
    const visited = (visitor[node.kind] as VisitCallback | undefined)?.(node, parent);
    open.push({ node, children: entered === false || visited === false ? [] : children(node), next: 0 });
  };
  enter(root, undefined);
  for (let top = open.at(-1); top; top = open.at(-1)) {
    const child = top.children[top.next++];
    if (child) enter(child, top.node);
    else {
      open.pop();
      visitor.leave?.(top.node, open.at(-1)?.node);
    }
  }
}
