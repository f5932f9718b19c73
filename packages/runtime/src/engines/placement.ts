import {
  blocksOf,
  forEachMention,
  forEachStatement,
  type Label,
  type Statement,
  type Variable,
} from '../ir/program.ts';

/** A block of the generated code. */
interface Nest {
  readonly parent: Nest | undefined;
  /** The statement of the parent block that holds this one. */
  readonly holder: Statement | undefined;
  readonly depth: number;
  /** The function that it is in: a part, or `undefined` for the one with the bar loop. */
  readonly part: Label | undefined;
}

interface Usage {
  nest: Nest;
  /** The first statement of `nest` that mentions the variable, itself or in a block of its own. */
  first: Statement;
  readonly part: Label | undefined;
  shared: boolean;
  written: boolean;
}

export interface Carried {
  readonly variable: Variable;
  readonly written: boolean;
}

/** Which variables can be JavaScript locals, and where to declare them. All others stay in the frame. */
export class Placement {
  /** The locals to declare before a statement, which is the narrowest scope that holds all their uses. */
  readonly declarations = new Map<Statement, Variable[]>();
  /** State that the bar loop holds in locals: it is loaded before the loop and, if `written`, stored after it. */
  readonly carried: Carried[] = [];
  private readonly usages = new Map<Variable, Usage>();

  constructor(
    block: readonly Statement[],
    private readonly parts: ReadonlySet<Label>,
  ) {
    this.visit(block, { parent: undefined, holder: undefined, depth: 0, part: undefined });
    for (const [variable, { first, written }] of this.usages) {
      if (!this.isLocal(variable)) continue;
      if (variable.lifetime !== 'local') this.carried.push({ variable, written });
      else if (!this.declarations.get(first)?.push(variable)) this.declarations.set(first, [variable]);
    }
  }

  isLocal(variable: Variable): boolean {
    const usage = this.usages.get(variable);
    return !!usage && !usage.shared && (variable.lifetime === 'local' || usage.part === undefined);
  }

  isWritten(variable: Variable): boolean {
    return !!this.usages.get(variable)?.written;
  }

  /** The variables of the frame that a statement uses, or none if it calls a part. */
  inFrame(root: Statement): Carried[] {
    const written = new Map<Variable, boolean>();
    let callsPart = false;
    forEachStatement([root], (statement) => {
      callsPart ||= statement.kind === 'block' && this.parts.has(statement.label);
      forEachMention(statement, (variable) => {
        const target = statement.kind === 'assign' && statement.target === variable;
        if (!this.isLocal(variable)) written.set(variable, target || !!written.get(variable));
      });
    });
    return callsPart ? [] : [...written].map(([variable, changed]) => ({ variable, written: changed }));
  }

  private visit(block: readonly Statement[], nest: Nest): void {
    for (const statement of block) {
      forEachMention(statement, (variable) => this.mention(variable, statement, nest));
      const part = statement.kind === 'block' && this.parts.has(statement.label) ? statement.label : nest.part;
      for (const inner of blocksOf(statement))
        this.visit(inner, { parent: nest, holder: statement, depth: nest.depth + 1, part });
    }
  }

  private mention(variable: Variable, statement: Statement, nest: Nest): void {
    const usage = this.usages.get(variable) ?? {
      nest,
      first: statement,
      part: nest.part,
      shared: false,
      written: false,
    };
    this.usages.set(variable, usage);
    usage.shared ||= usage.part !== nest.part;
    usage.written ||= statement.kind === 'assign' && statement.target === variable;
    for (let other = nest; other !== usage.nest; ) {
      if (other.depth > usage.nest.depth) other = other.parent ?? other;
      else [usage.first, usage.nest] = [usage.nest.holder ?? usage.first, usage.nest.parent ?? usage.nest];
    }
  }
}
