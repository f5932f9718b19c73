import type * as Syntax from '@pyne/parser';
import { type Builtins, builtinsFor } from './builtins/index.ts';
import type { Message } from './messages.ts';
import type { Pass } from './pass.ts';
import type { Expression, Module, Variable } from './tree.ts';
import { isReference, type Qualifier, stronger, type Type, UNKNOWN } from './types.ts';

/** The top level of a module, or one instance of a function. */
export interface Frame {
  /** Names this frame in every pass. */
  readonly key: string;
  /** Globals and functions are visible if they are declared before this offset. */
  readonly horizon: number;
  readonly inFunction: boolean;
  callSites: number;
  /** How deep the expression being checked lies in the frame, and the deepest so far. */
  depth: number;
  deepest: number;
}

export const newFrame = (key: string, horizon = Infinity): Frame => ({
  key,
  horizon,
  inFunction: horizon !== Infinity,
  callSites: 0,
  depth: 0,
  deepest: 0,
});

/** A block being checked: the names it sees, and where its errors go. */
export class Scope {
  readonly version: Syntax.Version;
  readonly builtins: Builtins;
  readonly variables: Map<string, Variable>;
  /** The statements of a local block, those that are still to come included. */
  statements: readonly Syntax.Statement[] = [];

  constructor(
    readonly pass: Pass,
    readonly module: Module,
    readonly frame: Frame,
    readonly parent?: Scope,
    /** The qualifier of the condition under which the block runs. */
    readonly guard: Qualifier = 'const',
    readonly inLoop = false,
  ) {
    this.version = module.script.version;
    this.builtins = builtinsFor(this.version);
    this.variables = this.global ? module.globals : new Map();
  }

  get global(): boolean {
    return !this.parent && !this.frame.inFunction;
  }

  block(guard: Qualifier, inLoop = this.inLoop): Scope {
    return new Scope(this.pass, this.module, this.frame, this, guard, inLoop);
  }

  /** The top level of the module. */
  top(): Scope {
    return new Scope(this.pass, this.module, newFrame(this.module.id ?? ''));
  }

  lookup(name: string): Variable | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const variable = scope.variables.get(name);
      if (variable) return variable;
    }
    const global = this.module.globals.get(name);
    return global && global.syntax.start < this.frame.horizon ? global : undefined;
  }

  visibleNames(): string[] {
    return [...this.variables.keys(), ...(this.parent?.visibleNames() ?? this.module.globals.keys())];
  }

  /** A variable of this block, with what earlier passes learnt about it. It is not visible until it is added. */
  variable(syntax: Syntax.Identifier, role: Variable['role'], type: Type, qualifier: Qualifier): Variable {
    const learnt = this.pass.learnt.get(syntax)?.get(this.frame.key);
    const variable: Variable = {
      name: syntax.name,
      role,
      module: this.module,
      global: this.global,
      syntax,
      type: learnt?.type ?? type,
      qualifier: isReference(type) ? 'series' : stronger(qualifier, learnt?.qualifier ?? 'const'),
      mutable: false,
      declaration: undefined,
    };
    this.pass.frames.set(variable, this.frame.key);
    return variable;
  }

  /** The strongest condition between this block and the one that declares the variable. */
  guardOf(variable: Variable): Qualifier {
    if (!this.parent || this.variables.get(variable.name) === variable) return 'const';
    return stronger(this.guard, this.parent.guardOf(variable));
  }

  report<Arguments extends unknown[]>(at: Syntax.Span, message: Message<Arguments>, ...values: Arguments): void {
    this.pass.report(this.module, at, message.code, message.text(...values));
  }

  /** Reports a name that does not exist. A suggestion becomes the fix. */
  reportName(at: Syntax.Span, { code }: Message, text: string, suggestion: string | undefined): void {
    const edits = suggestion && [{ start: at.start, end: at.end, text: suggestion }];
    this.pass.report(this.module, at, code, text, edits ? { title: `Change to "${suggestion}"`, edits } : undefined);
  }
}

export const invalid = (syntax: Syntax.Node, parts: readonly Expression[] = []): Expression => ({
  kind: 'invalid',
  syntax,
  type: UNKNOWN,
  qualifier: 'const',
  parts,
});
