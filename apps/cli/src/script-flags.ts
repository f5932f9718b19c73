import type { Argv, Options } from 'yargs';
import type { Values } from './flags.ts';

/** A flag that takes a value, of which the last counts. */
export const single = (describe: string, options: Options = { type: 'string' }): Options => ({
  describe,
  requiresArg: true,
  coerce: (value) => [value].flat().at(-1),
  ...options,
});

export const OUTPUT_FILE = {
  'output-file': single('Write to this file in place of standard output', { type: 'string', alias: 'o' }),
};

export const LIBRARIES = {
  lib: {
    type: 'string',
    array: true,
    requiresArg: true,
    describe: 'A folder that holds libraries as <user>/<name>/<version>.pine. Repeatable',
  },
} satisfies Record<string, Options>;

/** Declares a command over files, folders and standard input. */
export const overScripts = (yargs: Argv): Argv =>
  // Yargs drops a lone "-" from a declared list of positionals, so the paths are left undeclared.
  yargs
    .example('$0 scripts/ other.pine', 'Files and folders')
    .example('$0 < draft.pine', 'Standard input, also named -')
    .strict(false)
    .strictOptions()
    .options({
      encoding: single('The encoding of Pine files', { type: 'string', defaultDescription: 'utf-8' }),
      ext: single('The endings of the files to take from folders, with commas between them', {
        type: 'string',
        defaultDescription: '.pine',
      }),
      config: single('A configuration file to use in place of the nearest pyne.json'),
      'stdin-filename': single('The path that standard input stands for, in messages and for finding pyne.json'),
    });

/** The flags of `overScripts` and `LIBRARIES`, and the paths. */
export interface ScriptFlags extends Values {
  readonly _: readonly (string | number)[];
  readonly encoding?: string;
  readonly ext?: string;
  readonly config?: string;
  readonly 'stdin-filename'?: string;
  readonly lib?: readonly string[];
}
