import type { Span } from './syntax.ts';

export interface TextEdit extends Span {
  readonly text: string;
}

export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

/** A problem in a script, as the parser, the checker and the linter report it. */
export interface Diagnostic extends Span {
  /** Stable across releases. */
  readonly code: string;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly fix?: Fix;
}
