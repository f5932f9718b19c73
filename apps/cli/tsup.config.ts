import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { type Plugin, transform } from 'esbuild';
import { app } from '../../tsup.base.ts';

const EXAMPLE = '../../examples/pine/trend-bands.pine';
const BARS = '[["2025-01-02",2,3,1,2],["2025-01-03",2,3,1,2]]';

/** The functions that these runs call are those whose bytecode is saved. */
const WARM_UP = [
  ['check', EXAMPLE],
  ['format', EXAMPLE],
  ['lint', '../../examples/pine', '--enable', 'C002'],
  ['execute', EXAMPLE],
  ['execute', EXAMPLE, '--mode', 'compile', '--format', 'table', '--ohlcv', BARS],
];

/** Yargs needs these only to print help or to fail an assertion, and they take longer to load than the rest of it. */
const lazyHelp: Plugin = {
  name: 'lazy-help',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(cliui|string-width)$/ }, ({ path, importer, resolveDir }) =>
      /platform-shims/.test(importer) ? { path, namespace: 'lazy', pluginData: resolveDir } : undefined,
    );
    onResolve({ filter: /^(node:)?assert$/ }, ({ importer }) =>
      /platform-shims/.test(importer) ? { path: 'yargs', namespace: 'lazy-assert' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'lazy-assert' }, () => ({
      contents: `export const strictEqual = (a, b, text) => Object.is(a, b) || require('assert').strictEqual(a, b, text);
export const notStrictEqual = (a, b, text) => !Object.is(a, b) || require('assert').notStrictEqual(a, b, text);`,
    }));
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path, pluginData }) => ({
      contents: `export default (...values) => require('${path}').default(...values);`,
      resolveDir: pluginData,
    }));
  },
};

// src/chunks.ts can give bytecode only to CommonJS, and esbuild splits only ES modules, so each chunk is converted.
export default app(
  ['src/main.ts', 'src/program.ts', 'src/worker.ts', 'src/worker-jobs.ts', 'src/serve-worker.ts', 'src/serve-jobs.ts'],
  {
    banner: {},
    external: ['bullmq', 'ioredis'],
    esbuildPlugins: [lazyHelp],
    plugins: [
      {
        name: 'commonjs',
        async renderChunk(code) {
          const supported = { 'dynamic-import': false };
          return {
            code: (await transform(code, { format: 'cjs', supported, define: { 'import.meta.url': '__url' } })).code,
          };
        },
      },
    ],
    async onSuccess() {
      writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
      const env = { ...process.env, PYNE_SAVE_BYTECODE: '1' };
      for (const args of WARM_UP) spawnSync(process.execPath, ['dist/main.js', ...args], { env });
    },
  },
);
