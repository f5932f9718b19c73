import { type BinaryOperator, type Node, PRECEDENCE } from '@pyne/parser';

/** The text of an expression, with how tightly it binds, so that it gets parentheses only where it needs them. */
export interface Code {
  readonly text: string;
  readonly rank: number;
}

const CONDITIONAL = 0;
const UNARY = 7;
const HISTORY = 8;
const ATOM = 9;

export function rankOf(node: Node): number {
  if (node.kind === 'Binary') return PRECEDENCE[node.operator];
  return node.kind === 'Conditional'
    ? CONDITIONAL
    : node.kind === 'Unary'
      ? UNARY
      : node.kind === 'History'
        ? HISTORY
        : ATOM;
}

/** The least rank that a child may have in its place. */
export function rankNeeded(parent: Node, child: Node): number {
  if (parent.kind === 'Binary') return rankOf(parent) + Number(child === parent.right);
  if (parent.kind === 'Conditional') return Number(child === parent.condition);
  if (parent.kind === 'Unary') return UNARY;
  return parent.kind === 'Member' ? HISTORY : parent.kind === 'History' && child === parent.series ? ATOM : CONDITIONAL;
}

/** Outside parentheses, a line at a multiple of four columns would start a statement. */
const BLOCK_LEVEL = /[\r\n](?: {4}|\t)*[^\s]/;

/** The text for a place outside parentheses that needs this rank. */
export const textOf = ({ text, rank }: Code, needed = CONDITIONAL): string =>
  rank < needed || (rank < HISTORY && BLOCK_LEVEL.test(text)) ? `(${text})` : text;

export const atom = (text: string): Code => ({ text, rank: ATOM });

export const call = (name: string, ...values: Code[]): Code =>
  atom(`${name}(${values.map(({ text }) => text).join(', ')})`);

export const not = (value: Code): Code =>
  value.rank === UNARY && value.text.startsWith('not na(')
    ? atom(value.text.slice('not '.length))
    : { text: `not ${textOf(value, UNARY)}`, rank: UNARY };

export const history = (series: Code, offset: Code): Code => ({
  text: `${textOf(series, ATOM)}[${textOf(offset)}]`,
  rank: HISTORY,
});

export function binary(left: Code, operator: BinaryOperator, right: Code): Code {
  const rank = PRECEDENCE[operator];
  return { text: `${textOf(left, rank)} ${operator} ${textOf(right, rank + 1)}`, rank };
}

export const conditional = (test: Code, whenTrue: Code, whenFalse: Code): Code => ({
  text: `${textOf(test, 1)} ? ${textOf(whenTrue, 1)} : ${textOf(whenFalse)}`,
  rank: CONDITIONAL,
});

export const [NA, TRUE, FALSE] = [atom('na'), atom('true'), atom('false')] as [Code, Code, Code];
