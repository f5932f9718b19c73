import { type Expression, expressionsOf, type Label, mapBlocks, type Statement } from '../ir/program.ts';

/** What one generated function may hold. V8 optimises small ones much sooner. */
const BUDGET = 500;

/** Where that matters less, a script up to this size stays in one function, with all its state in locals. */
const WHOLE_BUDGET = 3000;

/** A loop would pay for a call on every pass, so it is split only when it is far too large. */
const LOOP_BUDGET = 6000;

/** V8 inlines only so much into a function, and a call that it leaves boxes its numbers, so calls weigh most. */
const WEIGHTS: Partial<Record<Expression['kind'], number>> = { method: 110, call: 25 };

const weigh = (value: Expression): number =>
  'operands' in value ? value.operands.reduce((sum, operand) => sum + weigh(operand), WEIGHTS[value.kind] ?? 1) : 0;

interface Piece {
  readonly statement: Statement;
  readonly weight: number;
  /** The regions around it that it leaves. Such a piece stays in the function of those regions. */
  readonly exits: readonly Label[];
}

const total = (pieces: readonly Piece[]) => pieces.reduce((sum, piece) => sum + piece.weight, 0);

/**
 * Splits a large program into functions that V8 optimises well. It wraps runs of statements in blocks, and adds each
 * block that should be a function of its own to `parts`.
 */
export class Outliner {
  readonly parts = new Set<Label>();

  /** The sections of one function, split if together they are too large. A script that is `hot` may be larger. */
  split(sections: readonly (readonly Statement[])[], hot: boolean): readonly (readonly Statement[])[] {
    if (hot && total(sections.flat().map((statement) => this.measure(statement, Infinity))) <= WHOLE_BUDGET)
      return sections;
    const measured = sections.map((section) => section.map((statement) => this.measure(statement)));
    const small = total(measured.flat()) <= BUDGET;
    return measured.map((pieces) => (small ? pieces : this.group(pieces)).map(({ statement }) => statement));
  }

  private measure(original: Statement, budget = BUDGET): Piece {
    const inner = original.kind === 'loop' ? Math.max(LOOP_BUDGET, budget) : budget;
    let weight =
      'rare' in original && original.rare ? 2 : expressionsOf(original).reduce((sum, value) => sum + weigh(value), 1);
    const exits = new Set(original.kind === 'exit' ? [original.label] : []);
    const statement = mapBlocks(original, (block) => {
      let pieces = block.map((each) => this.measure(each, inner));
      if (total(pieces) > inner) pieces = this.group(pieces);
      weight += total(pieces);
      for (const piece of pieces) for (const label of piece.exits) exits.add(label);
      return pieces.map((piece) => piece.statement);
    });
    if (original.kind === 'block' || original.kind === 'loop') exits.delete(original.label);
    return { statement, weight, exits: [...exits] };
  }

  private group(pieces: readonly Piece[]): Piece[] {
    const result: Piece[] = [];
    let run: Piece[] = [];
    let weight = 0;
    const close = () => {
      if (weight < BUDGET / 10) result.push(...run);
      else {
        const label = Symbol('part');
        this.parts.add(label);
        result.push({
          statement: { kind: 'block', label, body: run.map(({ statement }) => statement), site: 0 },
          weight: 3,
          exits: [],
        });
      }
      [run, weight] = [[], 0];
    };
    for (const piece of pieces) {
      if (piece.exits.length > 0 || weight + piece.weight > BUDGET) close();
      if (piece.exits.length > 0) result.push(piece);
      else {
        run.push(piece);
        weight += piece.weight;
      }
    }
    close();
    return result;
  }
}
