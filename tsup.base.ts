import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

/** How a library is built: ESM with types, its dependencies left as imports. */
export const library = (entry: readonly string[] = ['src/index.ts']): Options => ({
  entry: [...entry],
  format: 'esm',
  target: 'es2023',
  dts: true,
  clean: true,
});

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const named = readdirSync(folder, { withFileTypes: true }).filter(({ name }) =>
    /^(licen[cs]e|notice|copying)/i.test(name),
  );
  const files = named.flatMap((entry) =>
    entry.isDirectory() ? readdirSync(join(folder, entry.name)).map((file) => join(entry.name, file)) : entry.name,
  );
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`===== ${name} ${version} (${license}) =====`, ...texts].join('\n\n');
}

/** Writes the licences of the third-party packages in a bundle beside it. */
const notices: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'notices',
  setup({ initialOptions, onEnd }) {
    const { outdir = 'dist' } = Object.assign(initialOptions, { metafile: true });
    onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
      mkdirSync(outdir, { recursive: true });
      writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), `${[...folders].map(noticeOf).sort().join('\n\n')}\n`);
    });
  },
};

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
  minifySyntax: true,
  clean: true,
  removeNodeProtocol: false,
  noExternal: [/^@pyne\//],
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as __requireFrom } from 'node:module'; const require = __requireFrom(import.meta.url);",
  },
  ...options,
  esbuildPlugins: [notices, ...(options.esbuildPlugins ?? [])],
  esbuildOptions(esbuild, context) {
    esbuild.conditions = ['@pyne/source'];
    options.esbuildOptions?.(esbuild, context);
  },
});
