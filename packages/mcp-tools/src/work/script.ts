import { type Config, ConfigError, DEFAULT_CONFIG } from '@pyne/lint';
import { ToolError } from '@pyne/mcp-kit';
import { ConfigFinder, LibraryFolders, readScript } from '@pyne/project';
import type { SourceArguments } from '../arguments.ts';
import type { Host } from '../host.ts';

/** The name of a call's script in its reply. */
export const nameOf = ({ path }: SourceArguments): string => path || '<mcp>';

export function sourceOf({ source, path, encoding }: SourceArguments, host: Host): string {
  if (source) return source;
  if (path) return readScript(host.allow(path), encoding);
  throw new ToolError('io', 'There is no script. Give its text as source, or its file as path.');
}

/** The settings of the nearest pyne.json that the caller may read. A script without a path has the defaults. */
export function configOf({ path }: SourceArguments, host: Host): Config {
  const mayRead = (file: string) => {
    try {
      return Boolean(host.allow(file));
    } catch {
      return false;
    }
  };
  try {
    return path && mayRead(path) ? new ConfigFinder(mayRead).configFor(host.allow(path)) : DEFAULT_CONFIG;
  } catch (error) {
    throw error instanceof ConfigError ? new ToolError('io', error.message) : error;
  }
}

/** The folders that the call names, and then those of the script's pyne.json. */
export const librariesOf = (args: SourceArguments, host: Host): LibraryFolders =>
  new LibraryFolders(
    [...(args.library_paths ?? []), ...configOf(args, host).libraries].map((folder) => host.allow(folder)),
    args.encoding,
  );

/** Says how to supply libraries that were not found. */
export function askForLibraries(ids: readonly string[], host: Host): string {
  const files = ids.map((id) => `DIR/${id}.pine`).join(', ');
  return `Save the source as ${files} and give ${host.spell('library_paths', ['DIR'])}.`;
}
