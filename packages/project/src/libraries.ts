import { existsSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { Library } from '@pyne/checker';
import { FileError, fileError, readScript } from './files.ts';

/** Where the libraries that scripts import come from. */
export interface LibrarySource {
  /** The library `user/name/version`, if this source has it. */
  find(id: string): Library | undefined | Promise<Library | undefined>;
}

/** No part can be `..` or hold a separator. */
const ID = /^([\p{L}\p{N}_][\p{L}\p{N}_.-]*)\/([\p{L}\p{N}_]+)\/(\d+)$/u;

function realFolder(folder: string): string {
  try {
    if (!statSync(folder).isDirectory()) throw new FileError(`${folder} is not a folder of libraries.`);
    return realpathSync(folder);
  } catch (error) {
    throw fileError(error, folder);
  }
}

/** Folders that hold libraries as `<user>/<name>/<version>.pine`. The first that has a library wins. */
export class LibraryFolders implements LibrarySource {
  private readonly roots: readonly string[];

  constructor(
    folders: readonly string[],
    private readonly encoding?: string,
  ) {
    this.roots = folders.map(realFolder);
  }

  find(id: string): Library | undefined {
    const path = this.pathOf(id);
    const [namespace = '', name = '', version] = id.split('/');
    return path ? { namespace, name, version: Number(version), source: readScript(path, this.encoding) } : undefined;
  }

  /** The real path of a library's file. */
  pathOf(id: string): string | undefined {
    const [, namespace, name, version] = ID.exec(id) ?? [];
    if (!namespace || !name) return undefined;
    for (const root of this.roots) {
      const path = join(root, namespace, name, `${version}.pine`);
      if (!existsSync(path)) continue;
      const real = realpathSync(path);
      const inside = relative(root, real);
      if (inside.split(sep)[0] === '..' || isAbsolute(inside)) {
        throw new FileError(`${path} is a link that leads out of the library folder, so it is not read.`);
      }
      if (statSync(real).isFile()) return real;
    }
    return undefined;
  }
}

/**
 * Repeats an attempt, such as a check, with the libraries that it lacked, until it lacks none that the source has.
 * That also loads what those libraries import.
 */
export async function withLibraries<T>(
  source: LibrarySource | undefined,
  attempt: (libraries: readonly Library[]) => T,
  lacking: (outcome: T) => readonly string[] | undefined,
): Promise<T> {
  const libraries: Library[] = [];
  const asked = new Set<string>();
  for (;;) {
    const outcome = attempt(libraries);
    const before = libraries.length;
    for (const id of lacking(outcome) ?? []) {
      const library = asked.has(id) ? undefined : await source?.find(id);
      asked.add(id);
      if (library) libraries.push(library);
    }
    if (libraries.length === before) return outcome;
  }
}
