import { realpathSync, statSync } from 'node:fs';
import { ConfigError, DEFAULT_CONFIG } from '@pyne/lint';
import { ConfigFinder, FileError, findScripts, LibraryFolders, readScript } from '@pyne/project';
import { URI } from 'vscode-uri';
import { Analysis } from './analysis.ts';
import { Document } from './document.ts';

export const EXTENSIONS = ['.pine', '.pyne', '.pinev5', '.pinev6', '.pinescript'];

/** Finds imports without a parse. One in a comment only costs the reading of a library. */
const IMPORT = /\bimport[ \t]+([\w.-]{1,100}) *\/ *([\w-]+) *\/ *(\d+)/g;

function pathOf(uri: string): string | undefined {
  return uri.startsWith('file:') ? URI.parse(uri).fsPath : undefined;
}

/** Editors spell one file's URI in several ways, and may reach it through a link. */
function keyOf(uri: string): string {
  const path = pathOf(uri);
  try {
    return path ? realpathSync(path) : uri;
  } catch {
    return path ?? uri;
  }
}

const sameLibraries = (a: Analysis['libraries'], b: Analysis['libraries']): boolean =>
  a.size === b.size && [...a].every(([id, document]) => b.get(id) === document);

/** Runs work on the user's files, and gives back what was wrong with one. */
function attempt<T>(work: () => T, fault: (message: string) => void = () => {}): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FileError || error instanceof ConfigError)) throw error;
    fault(error.message);
    return undefined;
  }
}

/**
 * The scripts of some folders, where the text of an open one stands in for its file. Each question looks at the disk
 * again, so nothing has to tell it of a change there.
 */
export class Workspace {
  /** The URIs of the folders that are searched for scripts. */
  folders: readonly string[] = [];
  private readonly open = new Map<string, { document: Document; analysis?: Analysis }>();
  private readonly keys = new Map<string, string>();
  private readonly onDisk = new Map<string, { readonly stamp: string; readonly document: Document }>();
  private readonly faults = new WeakMap<Analysis, readonly string[]>();

  /** Opens a document, or gives an open one its new text. */
  update(uri: string, source: string): void {
    const key = this.keys.get(uri) ?? keyOf(uri);
    const known = this.open.get(key);
    this.keys.set(uri, key);
    this.open.set(key, { ...known, document: new Document(uri, source, known?.document) });
  }

  close(uri: string): void {
    this.open.delete(this.keys.get(uri) ?? uri);
    this.keys.delete(uri);
  }

  /** Throws a `FileError` if it is not open and its file cannot be read. */
  private read(uri: string): Document {
    const key = this.keys.get(uri) ?? keyOf(uri);
    const open = this.open.get(key)?.document;
    if (open) return open;
    const stats = pathOf(uri) ? statSync(key, { throwIfNoEntry: false }) : undefined;
    if (!stats?.isFile()) throw new FileError(`${uri} is not open, and is no file.`);
    const stamp = `${stats.mtimeMs} ${stats.ctimeMs} ${stats.size}`;
    const known = this.onDisk.get(key);
    if (known?.stamp === stamp) return known.document;
    const document = new Document(uri, readScript(key));
    this.onDisk.set(key, { stamp, document });
    return document;
  }

  document(uri: string): Document | undefined {
    return attempt(() => this.read(uri));
  }

  private librariesOf(root: Document, folders: readonly string[], fault: (message: string) => void) {
    const libraries = new Map<string, Document>();
    const usable = folders.flatMap((folder) => attempt(() => new LibraryFolders([folder]), fault) ?? []);
    const documents = new Set(usable.length > 0 ? [root] : []);
    for (const { source } of documents) {
      for (const [, user, name, version] of source.matchAll(IMPORT)) {
        const id = `${user}/${name}/${Number(version)}`;
        const path = usable.map((folder) => attempt(() => folder.pathOf(id), fault)).find(Boolean);
        const library = path && attempt(() => this.read(URI.file(path).toString()), fault);
        if (!library) continue;
        libraries.set(id, library);
        documents.add(library);
      }
    }
    return libraries;
  }

  /** A script with its project's settings and libraries. That of an open one is kept until any of these changes. */
  analysis(uri: string): Analysis | undefined {
    const document = this.document(uri);
    if (!document) return undefined;
    const faults: string[] = [];
    const fault = (message: string) => void faults.push(message);
    const path = pathOf(uri);
    const config = (path && attempt(() => new ConfigFinder().configFor(path), fault)) || DEFAULT_CONFIG;
    const settings = { rules: config.rules, lineWidth: config.lineWidth };
    const libraries = this.librariesOf(document, config.libraries, fault);
    const entry = this.open.get(this.keys.get(document.uri) ?? '');
    const earlier = entry?.analysis && sameLibraries(entry.analysis.libraries, libraries) ? entry.analysis : undefined;
    const same = earlier?.document === document && JSON.stringify(earlier.settings) === JSON.stringify(settings);
    // A closed script's tree goes with its analysis, so that a large folder does not stay in memory.
    const own = entry ? document : new Document(document.uri, document.source);
    const analysis = same ? earlier : new Analysis(own, settings, libraries, earlier);
    if (entry) entry.analysis = analysis;
    this.faults.set(analysis, faults);
    return analysis;
  }

  /** What was wrong with the `pyne.json` or the library files of an analysis. */
  faultsOf(analysis: Analysis): readonly string[] {
    return this.faults.get(analysis) ?? [];
  }

  /** The URIs of the open scripts and of those in the folders, without those that `pyne.json` excludes. */
  scripts({ excluded = false } = {}): string[] {
    const finder = new ConfigFinder();
    const paths = this.folders
      .flatMap((folder) => pathOf(folder) ?? [])
      .flatMap((folder) => attempt(() => findScripts([folder], EXTENSIONS)) ?? [])
      .filter((path) => excluded || !attempt(() => finder.configFor(path).excludes(path)));
    const uris = [...paths.map((path) => URI.file(path).toString()), ...this.keys.keys()];
    return [...new Map(uris.map((uri) => [this.keys.get(uri) ?? keyOf(uri), uri])).values()];
  }
}
