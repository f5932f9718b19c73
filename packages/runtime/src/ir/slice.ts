import { Aliases } from './aliases.ts';
import {
  blocksOf,
  type Expression,
  forEachRead,
  type Label,
  mapBlocks,
  type Program,
  type Request,
  type Statement,
  type Variable,
} from './program.ts';

type Block = readonly Statement[];

/** A statement and where it stands. */
interface Node {
  readonly statement: Statement;
  readonly block: Block;
  readonly parent: Node | undefined;
  readonly order: number;
  /** The latest tests for na of the objects that it uses. */
  guards: Node[] | undefined;
  /** The number of the latest slice that has it. */
  slice: number;
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Cuts a program down to the parts that run on each set of bars. A slice costs its own size, not the program's. */
export class Slicer {
  private readonly aliases = new Aliases();
  /** What assigns each variable, and what leaves each region. */
  private readonly writers = new Map<Variable | Label, Node[]>();
  private readonly mutators = new Map<Variable, Node[]>();
  private readonly observable: Node[] = [];
  private readonly requests = new Map<number, Node>();
  private readonly published = new Map<Statement, Node[]>();
  private slices = 0;

  constructor(private readonly program: Program) {
    const mutations: (readonly [Variable, Node])[] = [];
    let order = 0;
    const guards = new Map<Expression, Node[]>();
    const index = (block: Block, parent?: Node) => {
      const guarded: Expression[] = [];
      for (const statement of block) {
        const node: Node = { statement, block, parent, order: order++, guards: undefined, slice: 0 };
        if (guards.size > 0 && statement.kind !== 'if') {
          forEachRead(statement, (variable) => {
            const guard = guards.get(variable)?.at(-1);
            if (guard) node.guards = [...(node.guards ?? []), guard];
          });
        }
        const object = statement.kind === 'assign' && statement.copies ? undefined : this.aliases.join(statement);
        if (object && 'mutates' in statement && statement.mutates) mutations.push([object, node]);
        if (statement.kind === 'exit') append(this.writers, statement.label, node);
        if (statement.kind === 'assign' && statement.target) append(this.writers, statement.target, node);
        if (statement.kind === 'request') this.requests.set(statement.id, node);
        if (statement.kind === 'loop' || ('observable' in statement && statement.observable))
          this.observable.push(node);
        if (parent?.statement.kind === 'request' && parent.statement.publish === block)
          append(this.published, parent.statement, node);
        for (const inner of blocksOf(statement)) index(inner, node);
        const [failure] = statement.kind === 'if' ? statement.body : [];
        if (failure?.kind === 'assign' && failure.guards) {
          append(guards, failure.guards, this.observable.at(-1) as Node);
          guarded.push(failure.guards);
        }
      }
      for (const object of guarded) guards.get(object)?.pop();
    };
    for (const section of [program.setup, program.enter, program.body, program.commit]) index(section);
    for (const [object, node] of mutations) append(this.mutators, this.aliases.find(object), node);
  }

  /**
   * With no `path`, the chart's part: all that can be observed. Otherwise `path` lists nested requests, outermost
   * first, and the part computes the last one's values on every bar, whatever conditions and loops stand around it.
   * The others are computed in place there, since fetching them would go round in a circle.
   */
  slice(path: readonly number[] = []): Program {
    const target = this.requests.get(path.at(-1) ?? -1);
    /** The statements around the request, each with the block of theirs that holds it. */
    const around = new Map<Statement, Block>();
    for (let node = target; node?.parent; node = node.parent) around.set(node.parent.statement, node.block);
    const dissolved = new Set(
      [...around.keys()].flatMap((statement) => ('label' in statement ? [statement.label] : [])),
    );
    /** The blocks that a statement gives way to, if it does not stay. */
    const replacement = (statement: Statement): readonly Block[] | undefined => {
      const inner = around.get(statement);
      return inner ? [inner] : statement.kind === 'request' ? blocksFor(statement, path) : undefined;
    };
    const runs = (node: Node): boolean => {
      if (node.statement.kind === 'exit' && dissolved.has(node.statement.label)) return false;
      for (let inner = node; inner.parent; inner = inner.parent) {
        if (replacement(inner.parent.statement)?.includes(inner.block) === false) return false;
      }
      return true;
    };
    const { kept, used } = this.mark(
      target ? (this.published.get(target.statement) ?? []) : this.observable,
      runs,
      around,
    );
    const rebuild = (block: Block): Statement[] =>
      (kept.get(block) ?? [])
        .sort((a, b) => a.order - b.order)
        .flatMap(({ statement }) => {
          if (statement.kind === 'assign' && statement.target && !used.has(statement.target))
            return { ...statement, target: undefined };
          return replacement(statement)?.flatMap(rebuild) ?? mapBlocks(statement, rebuild);
        });
    const { setup, enter, body, commit } = this.program;
    return { setup: rebuild(setup), enter: rebuild(enter), body: rebuild(body), commit: rebuild(commit) };
  }

  /** The roots and what they depend on, through variables, objects and control flow, by their block. */
  private mark(roots: readonly Node[], runs: (node: Node) => boolean, around: ReadonlyMap<Statement, Block>) {
    const kept = new Map<Block, Node[]>();
    const slice = ++this.slices;
    const mutated = new Set<Variable>();
    const used = new Set<Variable>();
    const pending: Node[] = [];
    const need = (nodes: readonly Node[] | undefined) => {
      if (nodes) for (const node of nodes) if (node.slice !== slice && runs(node)) pending.push(node);
    };
    const use = (variable: Variable) => {
      if (used.has(variable)) return;
      used.add(variable);
      need(this.writers.get(variable));
      const root = variable.form === 'object' && this.aliases.find(variable);
      if (!root || mutated.has(root)) return;
      mutated.add(root);
      need(this.mutators.get(root));
    };
    need(roots);
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node.slice === slice) continue;
      node.slice = slice;
      const { statement, block, parent } = node;
      append(kept, block, node);
      if (parent) pending.push(parent);
      if (around.has(statement)) continue;
      forEachRead(statement, use);
      need(node.guards);
      if (statement.kind === 'block' || statement.kind === 'loop') need(this.writers.get(statement.label));
    }
    return { kept, used };
  }
}

function blocksFor({ id, body, publish, fetch }: Request, path: readonly number[]): readonly Block[] {
  return id === path.at(-1) ? [body, publish] : path.includes(id) ? [body] : [fetch];
}
