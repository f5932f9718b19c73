import {
  type BuiltinCall,
  type Builtins,
  builtinsFor,
  type CheckedNode,
  conditionsOf,
  type Expression,
  hasEffects,
  type Module,
  type Site,
  Sites,
} from '@pyne/checker';
import { type Node, type Span, type Version, visit } from '@pyne/parser';
import { CallEdit } from './call-edit.ts';
import { atom, type Code, call, textOf } from './code.ts';
import { Layer, Rewriter } from './rewriter.ts';

/** `inexact`: the new script may behave differently. `advice`: it behaves the same, which may not be what is wanted. */
export type NoteKind = 'inexact' | 'advice';

/** One pass over a checked script, toward a newer version. */
export class Step {
  readonly out: Rewriter;
  readonly sites: Sites;
  readonly from: Version;
  /** The built-ins of the version that it leads to. */
  readonly builtins: Builtins;
  readonly notes: { readonly at: number; readonly kind: NoteKind; readonly message: string }[] = [];
  readonly edits = new Map<Node, CallEdit>();
  private readonly names = new Set<string>();
  private readonly counts = new Map<string, number>();
  private readonly helpers = new Map<string, string>();

  constructor(
    source: string,
    readonly module: Module,
    readonly to: Version,
  ) {
    this.out = new Rewriter(source, module.script);
    this.sites = new Sites(module);
    this.from = module.script.version;
    this.builtins = builtinsFor(to);
    visit(module.script, { Identifier: ({ name }) => this.names.add(name) });
  }

  note(at: Span, kind: NoteKind, message: string): void {
    this.notes.push({ at: at.start, kind, message });
  }

  code({ syntax }: Expression, layer?: Layer): Code {
    return this.out.code(syntax, layer);
  }

  /** The changes to a call, to add to. */
  edit(node: BuiltinCall): CallEdit {
    const edit = this.edits.get(node.syntax) ?? new CallEdit(node);
    this.edits.set(node.syntax, edit);
    return edit;
  }

  /** A name like this one that nothing has. */
  freshName(base: string): string {
    let name = base;
    while (this.names.has(name) || this.builtins.value(name) || this.builtins.function(name)) {
      const count = (this.counts.get(base) ?? 1) + 1;
      this.counts.set(base, count);
      name = base + count;
    }
    this.names.add(name);
    return name;
  }

  /** A call of a small function that the script gains. `definition` is all that follows its name. */
  callHelper(base: string, definition: string, ...values: Code[]): Code {
    const name = this.helpers.get(base) ?? this.freshName(base);
    this.helpers.set(base, name);
    this.out.define(name + definition);
    return call(name, ...values);
  }

  /** Whether a part of a statement would do the same on a line of its own above it. */
  canHoist(site: Site): boolean {
    const statement = this.out.statementOf(site.node.syntax);
    let part = site;
    let top: CheckedNode = site.node;
    for (; part.parent && part.parent.node.syntax !== statement; part = part.parent) {
      const { node } = part.parent;
      if (node.kind === 'while') return false;
      if (!('body' in node) && node.kind !== 'branching') top = node;
    }
    const guard = conditionsOf(site, false).next().value;
    if (guard && guard.syntax.start >= statement.start) return false;
    if (statement.kind === 'FunctionDeclaration' || (statement.kind === 'VariableDeclaration' && statement.mode))
      return false;
    // What an outermost call changes, it changes after all its arguments are computed.
    const earlier = top.kind === 'builtinCall' ? [...top.arguments.values(), ...top.rest] : [top];
    return !earlier.some(hasEffects);
  }

  /** Computes a value in a variable above its statement. */
  hoist({ syntax }: Expression, base = 'value'): void {
    const move = (inner: () => Code) => {
      const value = inner();
      const name = this.freshName(base);
      this.out.addAbove(syntax, `${name} = ${textOf(value)}`);
      return atom(name);
    };
    this.out.change(syntax, 'hoist', move, Layer.place);
    const parent = this.out.parentOf(syntax);
    if (parent?.kind === 'Parenthesized') this.out.change(parent, 'hoist', () => this.out.code(syntax));
  }
}

export type Rewrite = (step: Step) => void;
