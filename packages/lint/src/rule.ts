import type { Module, Sites } from '@pyne/checker';
import type { Diagnostic, Fix, LineMap, Span } from '@pyne/parser';

export type Severity = Diagnostic['severity'];

/** What a rule or an error means. The reference page and `pyne rule` are made from these. */
export interface RuleInfo {
  /** Stable across releases, as is `name`. */
  readonly code: string;
  readonly name: string;
  /** Without configuration. */
  readonly level: Severity | 'off';
  readonly explanation: string;
  /** Code that the rule reports, and the same put right. A v6 indicator, unless it has its own declaration. */
  readonly example?: { readonly bad: string; readonly good: string };
  /** The best kind of fix that it offers. */
  readonly fix?: 'safe' | 'unsafe';
}

export interface LintFix extends Fix {
  /** A safe fix leaves what the script does as it is. Any other is a guess at what was meant. */
  readonly safe: boolean;
}

export interface Finding extends Diagnostic {
  /** The name that goes with `code`. */
  readonly rule: string;
  readonly fix?: LintFix;
}

/** What a rule looks at. */
export interface Context {
  readonly source: string;
  readonly module: Module;
  readonly lines: LineMap;
  readonly sites: Sites;
  readonly lineWidth: number;
  /** The compiler's errors. Parts of the script are missing from the tree where there are any. */
  readonly errors: readonly Diagnostic[];
  /** The imports of libraries that were not supplied. */
  readonly missingImports: readonly Diagnostic[];
  report(at: Span, message: string, fix?: LintFix): void;
}

export interface Rule extends RuleInfo {
  /** It reasons from what the script lacks, so it is silent while the script has errors. */
  readonly needsWholeScript?: true;
  check(context: Context): void;
}

/** A fix that writes one text in the place of a span. */
export const replacing = ({ start, end }: Span, text: string, title: string, safe: boolean): LintFix => ({
  title,
  safe,
  edits: [{ start, end, text }],
});
