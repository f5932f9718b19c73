import { accessSync, constants } from 'node:fs';
import { ConfigError } from '@pyne/lint';
import {
  ConfigFinder,
  encodeScript,
  findScripts,
  LibraryFolders,
  type ProjectConfig,
  readConfig,
  readScript,
  readScriptStream,
} from '@pyne/project';
import type { ScriptFlags } from './script-flags.ts';
import { STDIN, UsageError, warn } from './terminal.ts';

const BOM = '\ufeff';

/** One of the scripts that a command line names. */
export interface Script {
  readonly path: string;
  readonly piped: boolean;
  /** Without a byte-order mark. */
  readonly source: string;
  readonly config: ProjectConfig;
  readonly folders: readonly string[];
  readonly libraries: LibraryFolders;
  /** Writes new text with the script's encoding and byte-order mark: by default over its file, or else to standard output. */
  save(text: string, target?: string): Promise<void>;
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The scripts that a command line names. Each has its settings before any is touched. */
export class Scripts {
  readonly entries: readonly { readonly path: string; readonly piped: boolean; readonly config: ProjectConfig }[];
  /** Whether the command line names one script by itself, and not a folder or a list. */
  readonly single: boolean;
  /** Those that could not be used, with the causes. */
  readonly failures: { readonly path: string; readonly message: string }[] = [];

  constructor(private readonly flags: ScriptFlags) {
    const given = flags._.map(String);
    if (given.length === 0 && process.stdin.isTTY) throw new UsageError('Name the files or folders to read');
    const named = new Set(given.filter((path) => path !== '-'));
    const found = named.size > 0 ? findScripts([...named], flags.ext?.split(/\s*,\s*/)) : [];
    const piped =
      given.length === 0 || given.includes('-') ? [{ path: flags['stdin-filename'] ?? STDIN, piped: true }] : [];
    try {
      const [fixed, finder] = [flags.config ? readConfig(flags.config) : undefined, new ConfigFinder()];
      this.entries = [...piped, ...found.map((path) => ({ path, piped: false }))]
        .map((entry) => ({ ...entry, config: fixed ?? finder.configFor(entry.path) }))
        .filter(({ path, piped, config }) => piped || named.has(path) || !config.excludes(path));
    } catch (error) {
      throw error instanceof ConfigError ? new UsageError(error.message) : error;
    }
    this.single = given.length <= 1 && found.every((path) => named.has(path));
  }

  private async open({ path, piped, config }: Scripts['entries'][number]): Promise<Script> {
    const { encoding, lib = [] } = this.flags;
    const text = piped
      ? await readScriptStream(process.stdin, 'Standard input', encoding, true)
      : readScript(path, encoding, true);
    const bom = text.startsWith(BOM) ? BOM : '';
    const folders = [...lib, ...config.libraries];
    async function save(changed: string, target = piped ? '-' : path): Promise<void> {
      const { writeOutput } = await import('./output-file.ts');
      if (target === path && !mayWrite(path)) throw new Error(`${path} is read-only, so it is left as it is.`);
      await writeOutput(target, [await encodeScript(bom + changed, path, encoding)]);
    }
    return {
      path,
      piped,
      source: text.slice(bom.length),
      config,
      folders,
      libraries: new LibraryFolders(folders, encoding),
      save,
    };
  }

  /** A script that fails is reported, and the others go on. */
  async each(work: (script: Script) => Promise<void> | void): Promise<void> {
    for (const entry of this.entries) {
      try {
        await work(await this.open(entry));
      } catch (error) {
        if (error instanceof UsageError) throw error;
        const { message } = error as Error;
        warn(`pyne: ${message.includes(entry.path) ? '' : `${entry.path}: `}${message}`);
        this.failures.push({ path: entry.path, message });
        process.exitCode = 1;
      }
    }
  }
}

function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
