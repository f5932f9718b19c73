import type * as Syntax from '@pyne/parser';
import type { Site } from './sites.ts';
import type { Block, BuiltinCall, Expression } from './tree.ts';
import type { CheckedNode } from './walk.ts';

/** The block or function body that directly holds a statement. Nothing at the top level, or for an expression. */
export function blockOf({ node, parent, instance }: Site): Block | undefined {
  const owner = parent?.node;
  if (!owner) return instance?.body;
  const blocks =
    owner.kind === 'branching' ? owner.branches.map(({ body }) => body) : 'body' in owner ? [owner.body] : [];
  const { start, end } = node.syntax;
  return blocks.find(({ statements }) => {
    const [first, last] = [statements[0], statements.at(-1)];
    return first && last && first.syntax.start <= start && end <= last.syntax.end;
  });
}

/** Whether a statement gives the value of a function, or of a structure whose value is used. */
export function isResult(site: Site): boolean {
  if (blockOf(site)?.statements.at(-1) !== site.node) return false;
  if (!site.parent) return true;
  const user = site.parent.parent;
  return user !== undefined && site.parent.node.kind !== 'once' && (user.node.kind !== 'evaluate' || isResult(user));
}

/** The values that decide whether one part of a node runs. `and` and `or` decide that only where they are `lazy`. */
export function lazyGuardsOf(owner: CheckedNode, part: CheckedNode, lazy: boolean): Expression[] {
  switch (owner.kind) {
    case 'conditional':
      return part === owner.condition ? [] : [owner.condition];
    case 'binary':
      return lazy && part === owner.right && (owner.operator === 'and' || owner.operator === 'or') ? [owner.left] : [];
    case 'branching': {
      const tests = owner.branches.flatMap(({ test }) => (test && test.syntax.end <= part.syntax.start ? [test] : []));
      return owner.subject && tests.length > 0 ? [owner.subject, ...tests] : tests;
    }
    case 'while':
    case 'once':
      return owner.condition && part !== owner.condition ? [owner.condition] : [];
    default:
      return [];
  }
}

/** Every value, within its function, that decides whether a site runs: the nearest first. */
export function* conditionsOf(site: Site, lazy: boolean): Generator<Expression> {
  for (let part = site; part.parent; part = part.parent) yield* lazyGuardsOf(part.parent.node, part.node, lazy);
}

/** The argument as it was written for the parameter with this newest name. */
export function argumentFor(call: BuiltinCall, key: string): Syntax.Argument | undefined {
  const value = call.arguments.get(key)?.syntax;
  return value && call.syntax.arguments.find(({ start, end }) => start <= value.start && value.end <= end);
}
