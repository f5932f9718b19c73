import { setUpScript } from '@pyne/data';
import type { Library } from '@pyne/runtime';
import type { SourceArguments } from '../arguments.ts';
import type { Host } from '../host.ts';
import { refusal } from './refusal.ts';
import { librariesOf, nameOf, sourceOf } from './script.ts';

/** A script's text and the libraries that it imports, as a runner has no files of ours. */
export async function scriptWithLibraries(
  args: SourceArguments,
  host: Host,
): Promise<{ script: string; libraries: readonly Library[] }> {
  try {
    const script = sourceOf(args, host);
    if (!/\bimport\b/.test(script)) return { script, libraries: [] };
    const { setup } = await setUpScript(script, { mock: { count: 1 } }, { librarySource: librariesOf(args, host) });
    return { script, libraries: setup.libraries };
  } catch (error) {
    throw refusal(error, nameOf(args), host);
  }
}
