import type { Diagnostic, Fix, Import, ParseResult, Span } from '@pyne/parser';
import { messages } from './messages.ts';
import type { Module, Variable } from './tree.ts';
import { compareQualifiers, type Qualifier, stronger, type Type } from './types.ts';

/** What a later statement showed about a variable, by its name's node and then by the key of its frame. */
export type Learnt = Map<Span, Map<string, { readonly qualifier: Qualifier; readonly type: Type | undefined }>>;

/**
 * One walk over a script. An assignment can raise the qualifier (in old versions also the type) of a variable that
 * was already read. The pass then records this and is `stale`, and the script is checked again.
 */
export class Pass {
  stale = false;
  readonly diagnostics = new Map<string, Diagnostic>();
  readonly libraries = new Map<string, Module>();
  readonly missingLibraries = new Set<string>();
  /** The import, in the script itself, through which each library was reached. */
  readonly imports = new Map<string, Import>();
  readonly frames = new Map<Variable, string>();
  readonly read = new Set<Variable>();
  /** Up to v5: each variable's qualifier by the statements checked so far. */
  readonly apparent = new Map<Variable, Qualifier>();
  readonly usedBuiltins = new Set<string>();
  /** The first use of something that only a strategy may use. */
  strategyUse: { readonly name: string; readonly at: Span } | undefined;
  /** How deep the expression being checked lies, counted through calls. */
  depth = 0;

  constructor(
    readonly learnt: Learnt,
    readonly parseLibrary: (id: string) => ParseResult | undefined,
  ) {}

  report(module: Module, at: Span, code: string, message: string, fix?: Fix): void {
    const site = module.id === undefined ? undefined : this.imports.get(module.id);
    const key = `${module.id} ${site ? '' : `${at.start} ${code}`}`;
    if (this.diagnostics.has(key)) return;
    const { start, end } = site ?? at;
    const diagnostic = site
      ? {
          code: code === messages.missingLibrary.code ? code : messages.inLibrary.code,
          message: messages.inLibrary.text(module.id ?? '', module.lines.position(at.start).line, message),
        }
      : { code, message, ...(fix && { fix }) };
    this.diagnostics.set(key, { ...diagnostic, severity: 'error', start, end });
  }

  raise(variable: Variable, qualifier: Qualifier, type?: Type): void {
    if (!type && compareQualifiers(qualifier, variable.qualifier) <= 0) return;
    variable.qualifier = stronger(variable.qualifier, qualifier);
    const frame = this.frames.get(variable) ?? '';
    const byFrame = this.learnt.get(variable.syntax) ?? new Map();
    byFrame.set(frame, { qualifier: variable.qualifier, type: type ?? byFrame.get(frame)?.type });
    this.learnt.set(variable.syntax, byFrame);
    if (type || this.read.has(variable)) this.stale = true;
  }
}
