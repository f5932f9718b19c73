import { Aliases } from '../ir/aliases.ts';
import { constant } from '../ir/emitter.ts';
import {
  type Assign,
  type Expression,
  forEachStatement,
  mapBlocks,
  type Program,
  type Region,
  type Statement,
  type Variable,
} from '../ir/program.ts';

/** Only this many loops deep are searched, which keeps the cost in step with the size of the script. */
const MAX_DEPTH = 8;

/**
 * Moves out of each loop what is the same on every pass: arithmetic on values that the loop leaves alone, and the
 * properties of objects that it does not change. V8 cannot, since for all it knows any call may change any object.
 */
export function hoistInvariants(program: Program): readonly Statement[] {
  const aliases = new Aliases();
  const assignments = new Map<Variable, number>();
  for (const section of [program.setup, program.enter, program.body, program.commit]) {
    forEachStatement(section, (statement) => {
      aliases.join(statement);
      if (statement.kind === 'assign' && statement.target)
        assignments.set(statement.target, (assignments.get(statement.target) ?? 0) + 1);
    });
  }

  const hoist = (loop: Region): Statement[] => {
    const assigned = new Set<Variable>();
    const stored = new Set<string | Expression>();
    const mutated = new Set<Variable | undefined>();
    forEachStatement(loop.body, (statement) => {
      if (statement.kind === 'assign' && statement.target) assigned.add(statement.target);
      if (statement.kind === 'store') stored.add(statement.key);
      else if ('mutates' in statement && statement.mutates && !statement.keepsShape)
        mutated.add(aliases.join(statement));
    });
    const isInvariant = (value: Expression): boolean => {
      if (!('operands' in value)) return value.kind === 'constant' || !assigned.has(value);
      return PURE.has(value.kind) && value.operands.every(isInvariant);
    };
    const early = ({ value }: Assign): Expression | undefined => {
      if (value.kind !== 'property') return isInvariant(value) ? value : undefined;
      const [object] = value.operands;
      const unchanged = object?.kind === 'variable' && object.form === 'object' && !mutated.has(aliases.find(object));
      return unchanged && !stored.has(value.name) && isInvariant(object) ? unlessNull(object, value) : undefined;
    };
    const before: Statement[] = [];
    const strip = (block: readonly Statement[]): Statement[] =>
      block.flatMap((statement) => {
        if (statement.kind !== 'assign') return statement.kind === 'loop' ? statement : mapBlocks(statement, strip);
        const { target } = statement;
        const temporary = target?.lifetime === 'local' && target.changes === 'steady' && assignments.get(target) === 1;
        const value = temporary && early(statement);
        if (!value) return statement;
        assigned.delete(target);
        before.push({ ...statement, value });
        return [];
      });
    const stripped = mapBlocks(loop, strip);
    return [...before, stripped];
  };

  const visit = (block: readonly Statement[], depth: number): Statement[] =>
    block.flatMap((statement) => {
      const looping = statement.kind === 'loop';
      const inner = mapBlocks(statement, (each) => visit(each, depth + Number(looping)));
      return inner.kind === 'loop' && depth < MAX_DEPTH ? hoist(inner) : inner;
    });
  return visit(program.body, 0);
}

const PURE = new Set<Expression['kind']>(['arithmetic', 'compare', 'same', 'not', 'select']);

/** The test for na stays in the loop, so the read that now comes before it must not fail. */
function unlessNull(object: Variable, read: Expression): Expression {
  const missing: Expression = { kind: 'same', form: 'scalar', operands: [object, constant(null)], depth: 1 };
  const nothing = constant(read.form === 'number' ? 0 : null);
  return { kind: 'select', form: read.form, operands: [missing, nothing, read], depth: 2 };
}
