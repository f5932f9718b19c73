import { type Call, type Node, type Script, type Span, visit } from '@pyne/parser';

/** Something that a reader of a script looks for. */
export interface Landmark {
  readonly kind: 'function' | 'type' | 'enum' | 'input' | 'entry' | 'plot';
  readonly name: string;
  readonly node: Node;
  /** Its name, or the function that it calls. */
  readonly at: Span;
  /** The built-in that is called. */
  readonly call?: string;
}

/** The name of what is called, if it is `name` or `namespace.name`. */
export const calleeOf = ({ callee }: Call): string =>
  callee.kind === 'Identifier'
    ? callee.name
    : callee.object.kind === 'Identifier'
      ? `${callee.object.name}.${callee.property.name}`
      : '';

/** A call's title or id, or else the first string that it is given by position. An input's first is its default. */
export function titleOf(call: Call): string | undefined {
  const named = call.arguments.filter(({ name }) => name?.name === 'title' || name?.name === 'id');
  const positional = call.arguments.filter(({ name }) => !name).slice(Number(/^input\b/.test(calleeOf(call))));
  return [...named, ...positional].map(({ value }) => value).find((value) => value.kind === 'StringLiteral')?.value;
}

const CALLS = [
  ['input', /^input(\.\w+)?$/],
  ['entry', /^strategy\.(entry|exit|close|order)$/],
  ['plot', /^(plot(shape|char|candle|bar|arrow)?|hline|bgcolor|barcolor|fill|alert|alertcondition)$/],
] as const;

/** The functions, types, enums, inputs, orders and plots of a script or a part of it, in source order. */
export function outline(root: Node): Landmark[] {
  const found: Landmark[] = [];
  visit(root, {
    FunctionDeclaration: (node) => found.push({ kind: 'function', name: node.name.name, node, at: node.name }),
    TypeDeclaration: (node) => found.push({ kind: 'type', name: node.name.name, node, at: node.name }),
    EnumDeclaration: (node) => found.push({ kind: 'enum', name: node.name.name, node, at: node.name }),
    Call(node) {
      const call = calleeOf(node);
      const [kind] = CALLS.find(([, pattern]) => pattern.test(call)) ?? [];
      if (kind) found.push({ kind, name: titleOf(node) ?? call, node, at: node.callee, call });
    },
  });
  return found;
}

const KINDS = new Map<string, 'indicator' | 'strategy' | 'library'>([
  ['study', 'indicator'],
  ['indicator', 'indicator'],
  ['strategy', 'strategy'],
  ['library', 'library'],
]);

/** The call that declares a script, and the kind of script that it makes. */
export function headOf(script: Script): { call: Call; kind: 'indicator' | 'strategy' | 'library' } | undefined {
  for (const node of script.body) {
    const call = node.kind === 'ExpressionStatement' && node.expression.kind === 'Call' && node.expression;
    const kind = call && KINDS.get(calleeOf(call));
    if (call && kind) return { call, kind };
  }
  return undefined;
}
