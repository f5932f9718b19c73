import { forEachMention, type Statement, type Variable } from './program.ts';

/** Variables that may reach the same object: any two that meet in a statement are taken to. */
export class Aliases {
  private readonly parents = new Map<Variable, Variable>();

  /** The one that stands for all the aliases of a variable. */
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
