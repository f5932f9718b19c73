import { type CheckResult, check, type Library, type Module } from '@pyne/checker';
import { type Finding, type LintOptions, type LintSettings, lintChecked } from '@pyne/lint';
import { Document } from './document.ts';

/** A line that has a say in what the lines above it mean. */
const REACHES_UP = /^(export|type|enum|import)\b|@version/;

export const lineFrom = (source: string, offset: number): string => /^[^\r\n]*/.exec(source.slice(offset))?.[0] ?? '';

/** A document with its settings and libraries. It is checked and linted when that is first needed. */
export class Analysis {
  #checked: CheckResult | undefined;
  #findings: readonly Finding[] | undefined;
  #earlier: Analysis | undefined;

  /**
   * `libraries` are by `user/name/version`, and include what they import in turn. `earlier` is an analysis of another
   * version of the document, with the same libraries.
   */
  constructor(
    readonly document: Document,
    readonly settings: LintSettings = {},
    readonly libraries: ReadonlyMap<string, Document> = new Map(),
    earlier?: Analysis,
  ) {
    this.#earlier = earlier && (earlier.#checked ? earlier : earlier.#earlier);
  }

  /** What the checker, the linter and the converter take. */
  get options(): LintOptions {
    const libraries = [...this.libraries].map(([id, { source, parsed }]): Library => {
      const [namespace = '', name = '', version] = id.split('/');
      return { namespace, name, version: Number(version), source, parsed };
    });
    return { ...this.settings, libraries };
  }

  get checked(): CheckResult {
    this.#checked ??= check(this.document.parsed, this.options);
    this.#earlier = undefined;
    return this.#checked;
  }

  get module(): Module {
    return this.checked.module;
  }

  get findings(): readonly Finding[] {
    this.#findings ??= lintChecked(this.document.source, this.checked, this.settings);
    return this.#findings;
  }

  /** An analysis that holds for the text before a line's start. While only that line is typed, it needs no new check. */
  upTo(offset: number): Analysis {
    const earlier = this.#earlier;
    if (!earlier) return this;
    const [now, before] = [this.document.source, earlier.document.source];
    const [line, old] = [lineFrom(now, offset), lineFrom(before, offset)];
    const alone = now.slice(0, offset) + old + now.slice(offset + line.length) === before;
    return alone && !REACHES_UP.test(line) && !REACHES_UP.test(old) ? earlier : this;
  }

  /** The document that a module of this analysis was checked from. */
  documentOf({ id }: Module): Document {
    return (id === undefined ? undefined : this.libraries.get(id)) ?? this.document;
  }
}

/** Prepares a script for the features, without a workspace. */
export function analyze(source: string, { libraries = [], ...settings }: LintOptions = {}): Analysis {
  const documents = libraries.map(({ namespace, name, version, source }) => {
    const id = `${namespace}/${name}/${version}`;
    return [id, new Document(`pine:${id}`, source)] as const;
  });
  return new Analysis(new Document('pine:script', source), settings, new Map(documents));
}
