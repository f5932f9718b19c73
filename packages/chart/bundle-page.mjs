// Bundles page/ with ECharts into a string, so that an app that bundles this package has no file to find.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

const echarts = createRequire(import.meta.url).resolve('echarts/package.json');
const zrender = createRequire(echarts).resolve('zrender/package.json');
const notices = [join(dirname(echarts), 'NOTICE'), join(dirname(zrender), 'LICENSE')].map((file) =>
  readFileSync(file, 'utf8'),
);

const { outputFiles } = await build({
  entryPoints: ['page/main.ts'],
  bundle: true,
  minify: true,
  write: false,
  target: 'es2023',
  define: { 'process.env.NODE_ENV': '"production"' },
  banner: {
    js: `/*! Apache ECharts is under https://www.apache.org/licenses/LICENSE-2.0\n${notices.join('\nZRender: ')}*/`,
  },
});
// A browser hashes the script with its line ends made LF.
const script = outputFiles[0].text.replaceAll('\r\n', '\n');
if (/<\/script|<!--/i.test(script)) throw new Error('The script cannot stand inside a page.');
mkdirSync('src/generated', { recursive: true });
writeFileSync('src/generated/page-script.ts', `export const SCRIPT: string = ${JSON.stringify(script)};\n`);
