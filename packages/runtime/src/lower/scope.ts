import type * as Checked from '@pyne/checker';
import type { Builder } from '../ir/builder.ts';
import { type History, Series } from '../ir/history.ts';
import type { Expression, Variable } from '../ir/program.ts';
import { formOf, naOf } from './values.ts';

/** What a variable of the script has become. */
export interface Binding {
  readonly variable: Variable;
  /** What a read gives: the variable or, if nothing assigns it again, the value that it was given. */
  value: Expression;
  history: History;
  /** Whether it is set exactly once on every bar, so that a parameter can share its history. */
  regular: boolean;
}

/** The top level of the script, or one expansion of a function. Each has its own state. */
export class Scope {
  readonly version: number;
  /** The ways out of the innermost loop. */
  loop: { readonly break: () => void; readonly continue: () => void } | undefined;
  /** The variable being declared, which names an input that has no title. */
  declaring: string | undefined;
  private readonly bindings = new Map<Checked.Variable, Binding>();

  constructor(
    readonly b: Builder,
    readonly module: Checked.Module,
    private readonly top?: Scope,
  ) {
    this.version = module.script.version;
  }

  /** A scope for the code of a function, or for the constants of a library. */
  enter(module: Checked.Module): Scope {
    return new Scope(this.b, module, this.top ?? this);
  }

  /** Errors in what follows are put down to this place. In a library they stay with the script's call. */
  blame({ start }: { readonly start: number }): void {
    if (this.module.id === undefined) this.b.site = start;
  }

  find(variable: Checked.Variable): Binding | undefined {
    return this.owner(variable).bindings.get(variable);
  }

  bind(declared: Checked.Variable, lifetime: Variable['lifetime'] = 'local'): Binding {
    const { b } = this;
    const variable = b.variable(formOf(declared.type), lifetime, naOf(declared.type, this.version).value);
    const binding = { variable, value: variable, history: new Series(b, variable), regular: false };
    this.owner(declared).bindings.set(declared, binding);
    return binding;
  }

  private owner(variable: Checked.Variable): Scope {
    return variable.global ? (this.top ?? this) : this;
  }
}
