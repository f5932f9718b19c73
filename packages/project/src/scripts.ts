import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FileError, fileError } from './files.ts';

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

function* below(folder: string, endings: readonly string[]): Generator<string> {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) yield* below(path, endings);
      else if (endings.some((ending) => entry.name.toLowerCase().endsWith(ending))) {
        if (entry.isFile() || statSync(path, { throwIfNoEntry: false })?.isFile()) yield path;
      }
    }
  } catch (error) {
    throw fileError(error, folder);
  }
}

/**
 * The scripts that some paths stand for, each once. A file counts whatever its name. A folder is searched in order of
 * name, leaving out hidden entries, `node_modules` and links to folders.
 */
export function findScripts(paths: readonly string[], extensions: readonly string[] = ['.pine']): string[] {
  const endings = extensions.map((extension) => extension.toLowerCase().replace(/^\.?/, '.'));
  const found = paths.flatMap((path) => (isFolder(path) ? [...below(path, endings)] : [path]));
  if (found.length === 0) throw new FileError(`There is no ${endings.join(' or ')} file in ${paths.join(', ')}.`);
  return [...new Map(found.map((path) => [resolve(path), path])).values()];
}
