import type { Options } from 'tsup';

/** How a library is built: ESM with types, its dependencies left as imports. */
export const library = (entry: readonly string[] = ['src/index.ts']): Options => ({
  entry: [...entry],
  format: 'esm',
  target: 'es2023',
  dts: true,
  clean: true,
});

/**
 * How an app is built: our packages are bundled from their source, so list them under `devDependencies`. So is every
 * other import but the app's own `dependencies`, which is where native modules go. What is behind a dynamic `import()`
 * becomes a chunk that loads only when it is needed.
 */
export const app = (entry: Options['entry'] = ['src/main.ts'], options: Options = {}): Options => ({
  entry,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  noExternal: [/^@pyne\//],
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as __requireFrom } from 'node:module'; const require = __requireFrom(import.meta.url);",
  },
  ...options,
  esbuildOptions(esbuild, context) {
    esbuild.conditions = ['@pyne/source'];
    options.esbuildOptions?.(esbuild, context);
  },
});
