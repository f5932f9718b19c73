import { type Declare, describeType, FLOAT, sameType, type Type, unconverted } from '@pyne/checker';
import type { Node } from '@pyne/parser';
import { atom } from '../code.ts';
import type { Rewrite, Step } from '../step.ts';

/** The type that holds a variable in every use of its function. */
function typeFor(step: Step, { syntax }: Declare): string {
  const types = step.sites.at(syntax).flatMap(({ node }) => (node.kind === 'declare' ? [node.variable.type] : []));
  const known = types.filter(({ kind }) => kind !== 'na' && kind !== 'unknown');
  const type: Type = known.find(({ kind }) => kind === 'float') ?? known[0] ?? FLOAT;
  return describeType(type);
}

/** The statement of a block, or of the script, that holds a node. */
function statementOf(step: Step, node: Node, block: Node | undefined): Node {
  const parent = step.out.parentOf(node);
  return !parent || parent === block ? node : statementOf(step, parent, block);
}

/** In v1 and v2 a variable could be read in, and above, its own declaration. Says whether this one is. */
function declareAhead(step: Step, node: Declare): boolean {
  const { syntax, variable } = node;
  const early = step.sites.readsOf(variable).filter((site) => site.node.syntax.start < syntax.end);
  const [first] = early.map((site) => site.node.syntax).sort((a, b) => a.start - b.start);
  if (!first) return false;
  const { out } = step;
  // Read without [], it still held its value of the bar before.
  const persists = early.some(
    ({ node: read, parent }) => parent?.node.kind !== 'history' || parent.node.series !== read,
  );
  const [primary] = step.sites.at(syntax);
  if (primary?.node === node) {
    out.addAbove(
      statementOf(step, first, out.parentOf(syntax)),
      `${persists ? 'var ' : ''}${typeFor(step, node)} ${out.code(syntax.name).text} = na`,
    );
  }
  out.change(syntax, 'type', () =>
    atom(
      `${out.code(syntax.name).text}${out.copy(syntax.name.end, syntax.value.start).replace('=', ':=')}${out.code(syntax.value).text}`,
    ),
  );
  return true;
}

/** Writes the types that old versions found out from later lines. */
export const typeDeclarations: Rewrite = (step) => {
  for (const { node } of step.sites.of('declare')) {
    const { syntax, variable, value } = node;
    if (step.from > 3 || declareAhead(step, node) || syntax.type) continue;
    const { type } = unconverted(value);
    if (type.kind !== 'na' && sameType(type, variable.type)) continue;
    step.out.change(syntax, 'type', (inner) => atom(`${typeFor(step, node)} ${inner().text}`));
  }
};
