import { ToolError } from '@pyne/mcp-kit';
import { LibraryFolders, readScript } from '@pyne/project';
import type { SourceArguments } from '../arguments.ts';
import type { Host } from '../host.ts';

/** The name of a call's script in its reply. */
export const nameOf = ({ path }: SourceArguments): string => path || '<mcp>';

export function sourceOf({ source, path, encoding }: SourceArguments, host: Host): string {
  if (source) return source;
  if (path) return readScript(host.allow(path), encoding);
  throw new ToolError('io', 'There is no script. Give its text as source, or its file as path.');
}

export const librariesOf = ({ library_paths: folders = [], encoding }: SourceArguments, host: Host): LibraryFolders =>
  new LibraryFolders(
    folders.map((folder) => host.allow(folder)),
    encoding,
  );

/** Says how to supply libraries that were not found. */
export function askForLibraries(ids: readonly string[], host: Host): string {
  const files = ids.map((id) => `DIR/${id}.pine`).join(', ');
  return `Save the source as ${files} and give ${host.spell('library_paths', ['DIR'])}.`;
}
