import { type Diagnostic, type LineMap, type ParseResult, parse } from '@pyne/parser';
import { checkModule } from './modules.ts';
import { type Learnt, Pass } from './pass.ts';
import type { Module } from './tree.ts';

/** The source of a library, for `import namespace/name/version`. */
export interface Library {
  readonly namespace: string;
  readonly name: string;
  readonly version: number;
  readonly source: string;
  /** The parse of `source`, from a caller that checks again and again. */
  readonly parsed?: ParseResult;
}

export interface CheckOptions {
  readonly libraries?: readonly Library[] | undefined;
}

export interface CheckResult {
  readonly module: Module;
  /** The parser's and the checker's, in source order. */
  readonly diagnostics: readonly Diagnostic[];
  readonly lines: LineMap;
  /** Imports that were not supplied, as `namespace/name/version`. */
  readonly missingLibraries: readonly string[];
}

/** Each pass carries a qualifier one assignment further up the script. Beyond this, the weaker one stands. */
const MAX_PASSES = 8;

/** Resolves and types a script, given as text or already parsed. It reports every error and never throws. */
export function check(source: string | ParseResult, { libraries = [] }: CheckOptions = {}): CheckResult {
  const parsed = typeof source === 'string' ? parse(source) : source;
  const sources = new Map(libraries.map((each) => [`${each.namespace}/${each.name}/${each.version}`, each]));
  const trees = new Map<string, ParseResult>();
  const parseLibrary = (id: string) => {
    const library = sources.get(id);
    if (library && !trees.has(id)) trees.set(id, library.parsed ?? parse(library.source));
    return trees.get(id);
  };
  const learnt: Learnt = new Map();
  for (let round = 1; ; round++) {
    const pass = new Pass(learnt, parseLibrary);
    const module = checkModule(pass, parsed);
    if (pass.stale && round < MAX_PASSES) continue;
    const diagnostics = [...parsed.diagnostics, ...pass.diagnostics.values()].sort((a, b) => a.start - b.start);
    return { module, diagnostics, lines: parsed.lines, missingLibraries: [...pass.missingLibraries] };
  }
}
