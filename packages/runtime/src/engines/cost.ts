import { type Expression, expressionsOf, forEachStatement, type Statement } from '../ir/program.ts';

/** A call may hide any amount of work, and a new object takes memory. */
const COSTLY: ReadonlySet<Expression['kind']> = new Set(['call', 'method', 'record']);

const isCostly = (value: Expression): boolean =>
  COSTLY.has(value.kind) || ('operands' in value && value.operands.some(isCostly));

export function sizeOf(block: readonly Statement[]): number {
  let size = 1;
  forEachStatement(block, () => size++);
  return size;
}

/** Roughly how many simple statements one pass through a block is worth. */
export function costOf(block: readonly Statement[]): number {
  let cost = 1;
  forEachStatement(block, (statement) => {
    cost += !('rare' in statement && statement.rare) && expressionsOf(statement).some(isCostly) ? 400 : 1;
  });
  return cost;
}
