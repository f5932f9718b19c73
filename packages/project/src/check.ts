import { type CheckResult, check, type Library } from '@pyne/checker';
import { type LibrarySource, withLibraries } from './libraries.ts';

/** Checks a script with the libraries that it imports, and gives those too, for checking it again after an edit. */
export const checkWithLibraries = (
  source: string,
  librarySource: LibrarySource | undefined,
): Promise<CheckResult & { readonly libraries: readonly Library[] }> =>
  withLibraries(
    librarySource,
    (libraries) => ({ ...check(source, { libraries }), libraries }),
    (result) => result.missingLibraries,
  );
