import {
  blocksOf,
  forEachMention,
  forEachRead,
  forEachStatement,
  type Label,
  mapBlocks,
  type Program,
  type Statement,
  type Variable,
} from './program.ts';

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Variables that may reach the same object: any two that meet in a statement are taken to. */
class Aliases {
  private readonly parents = new Map<Variable, Variable>();

  find(variable: Variable): Variable {
    let root = variable;
    for (let parent = this.parents.get(root); parent; parent = this.parents.get(root)) root = parent;
    if (root !== variable) this.parents.set(variable, root);
    return root;
  }

  /** Joins the objects that a statement mentions, and returns one of them. */
  join(statement: Statement): Variable | undefined {
    let first: Variable | undefined;
    forEachMention(statement, (variable) => {
      if (variable.form !== 'object') return;
      const root = this.find(variable);
      first ??= root;
      if (root !== first) this.parents.set(root, first);
    });
    return first;
  }
}

/** Keeps the roots and what they depend on, through variables, objects and control flow. */
function keepNeeded(program: Program, isRoot: (statement: Statement) => boolean): Program {
  const aliases = new Aliases();
  const parents = new Map<Statement, Statement>();
  const writers = new Map<Variable | Label, Statement[]>();
  const mutations: (readonly [Variable, Statement])[] = [];
  const pending: Statement[] = [];
  const { setup, enter, body, commit } = program;
  forEachStatement([...setup, ...enter, ...body, ...commit], (statement) => {
    for (const block of blocksOf(statement)) for (const inner of block) parents.set(inner, statement);
    const object = aliases.join(statement);
    if (statement.kind === 'exit') append(writers, statement.label, statement);
    if (statement.kind === 'assign' && statement.target) append(writers, statement.target, statement);
    if (object && 'mutates' in statement && statement.mutates) mutations.push([object, statement]);
    if (isRoot(statement)) pending.push(statement);
  });
  const mutators = new Map<Variable, Statement[]>();
  for (const [object, statement] of mutations) append(mutators, aliases.find(object), statement);

  const needed = new Set<Statement>();
  const used = new Set<Variable>();
  const take = <Key>(lists: Map<Key, Statement[]>, key: Key) => {
    for (const statement of lists.get(key) ?? []) pending.push(statement);
    lists.delete(key);
  };
  const use = (variable: Variable) => {
    used.add(variable);
    take(writers, variable);
    if (variable.form === 'object') take(mutators, aliases.find(variable));
  };
  for (let statement = pending.pop(); statement; statement = pending.pop()) {
    if (needed.has(statement)) continue;
    needed.add(statement);
    forEachRead(statement, use);
    if (statement.kind === 'block' || statement.kind === 'loop') take(writers, statement.label);
    const parent = parents.get(statement);
    if (parent) pending.push(parent);
  }

  const sweep = (block: readonly Statement[]): Statement[] =>
    block
      .filter((statement) => needed.has(statement))
      .map((statement) =>
        statement.kind === 'assign' && statement.target && !used.has(statement.target)
          ? { ...statement, target: undefined }
          : mapBlocks(statement, sweep),
      );
  return { setup: sweep(setup), enter: sweep(enter), body: sweep(body), commit: sweep(commit) };
}

function leaves(statement: Statement, labels: ReadonlySet<Label>): boolean {
  let found = false;
  forEachStatement([statement], (inner) => {
    found ||= inner.kind === 'exit' && labels.has(inner.label);
  });
  return found;
}

/** The block with the conditions and loops around one request taken away, or `undefined` if it has no such request. */
function unguard(block: readonly Statement[], id: number, labels: ReadonlySet<Label>): Statement[] | undefined {
  for (const statement of block) {
    let inside: readonly Statement[] | undefined;
    if (statement.kind === 'request' && statement.id === id) inside = [statement];
    const outer =
      statement.kind === 'block' || statement.kind === 'loop' ? new Set([...labels, statement.label]) : labels;
    for (const inner of blocksOf(statement)) inside ??= unguard(inner, id, outer);
    const found = inside;
    if (found)
      return block.flatMap((each) =>
        each === statement ? found : labels.size > 0 && leaves(each, labels) ? [] : each,
      );
  }
  return undefined;
}

/**
 * The part of a program that runs on one set of bars. With no `path` that is the chart's part: all that can be
 * observed. Otherwise `path` lists nested requests, outermost first, and the part computes the last one's values on
 * every bar. The others are computed in place there, since fetching them would go round in a circle.
 */
export function slice(program: Program, path: readonly number[] = []): Program {
  const id = path.at(-1);
  const published = new Set<Statement>();
  const resolve = (block: readonly Statement[]): Statement[] =>
    block.flatMap((statement) => {
      if (statement.kind !== 'request') return mapBlocks(statement, resolve);
      if (statement.id !== id) return resolve(path.includes(statement.id) ? statement.body : statement.fetch);
      forEachStatement(statement.publish, (each) => published.add(each));
      return [...resolve(statement.body), ...statement.publish];
    });
  const body = resolve((id !== undefined && unguard(program.body, id, new Set())) || program.body);
  const observable = (statement: Statement) =>
    statement.kind === 'loop' || ('observable' in statement && !!statement.observable);
  return keepNeeded({ ...program, body }, id === undefined ? observable : (statement) => published.has(statement));
}
