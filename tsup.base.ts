import type { Options } from 'tsup';

/** How a library is built: ESM with types, its dependencies left as imports. */
export const library = (entry: readonly string[] = ['src/index.ts']): Options => ({
  entry: [...entry],
  format: 'esm',
  target: 'es2023',
  dts: true,
  clean: true,
});
