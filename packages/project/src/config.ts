import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Config, ConfigError, DEFAULT_CONFIG, parseConfig } from '@pyne/lint';
import ignore from 'ignore';
import { readScript } from './files.ts';

export const CONFIG_FILE = 'pyne.json';

/** The settings that hold for a script. Its `libraries` are absolute paths. */
export interface ProjectConfig extends Config {
  /** The file that they come from, unless they are the defaults. */
  readonly path: string | undefined;
  excludes(script: string): boolean;
}

const DEFAULTS: ProjectConfig = { ...DEFAULT_CONFIG, path: undefined, excludes: () => false };

/** Reads and validates a configuration file. Whatever is wrong with it is a `ConfigError` that names it. */
export function readConfig(path: string): ProjectConfig {
  try {
    const config = parseConfig(JSON.parse(readScript(path)));
    const root = resolve(dirname(path));
    const patterns = ignore().add([...config.exclude]);
    return {
      ...config,
      path,
      libraries: config.libraries.map((folder) => resolve(root, folder)),
      excludes(script) {
        const inside = relative(root, resolve(script));
        return inside !== '' && inside.split(sep)[0] !== '..' && !isAbsolute(inside) && patterns.ignores(inside);
      },
    };
  } catch (error) {
    throw new ConfigError(`${path}: ${(error as Error).message}`);
  }
}

/** Finds the nearest `pyne.json` above each script. It reads each once, so make a new finder when one changes. */
export class ConfigFinder {
  private readonly byFolder = new Map<string, ProjectConfig>();

  /** The search ends at a folder that `mayRead` refuses. */
  constructor(private readonly mayRead: (path: string) => boolean = () => true) {}

  /** The script need not exist. */
  configFor(script: string): ProjectConfig {
    return this.within(dirname(resolve(script)));
  }

  private within(folder: string): ProjectConfig {
    let config = this.byFolder.get(folder);
    if (!config) {
      const [path, parent] = [join(folder, CONFIG_FILE), dirname(folder)];
      if (!this.mayRead(path)) return DEFAULTS;
      config = existsSync(path) ? readConfig(path) : parent === folder ? DEFAULTS : this.within(parent);
      this.byFolder.set(folder, config);
    }
    return config;
  }
}
