import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { install, LIBRARIES, manifestAt, ROOT, run, tarballOf, withDependencies } from './workspace.ts';

const scratch = inject('scratch');
const tool = (folder, name) => join(ROOT, folder, 'node_modules/.bin', name);

test.concurrent.each(LIBRARIES)(
  '$name installs with those it uses, imports and type-checks',
  async ({ name, exports }) => {
    const tarballs = withDependencies(name).map((each) => tarballOf(scratch, each));
    const nodeTypes = `@types/node@${manifestAt(ROOT).devDependencies['@types/node']}`;
    const folder = await install(scratch, ...tarballs, nodeTypes);
    const lines = Object.keys(exports).flatMap((path, i) => [
      `import * as entry${i} from '${name}${path.slice(1)}';`,
      `console.log(typeof entry${i});`,
    ]);
    for (const file of ['use.js', 'use.ts']) writeFileSync(join(folder, file), lines.join('\n'));
    expect(await run(folder, process.execPath, 'use.js')).toMatch(/^(object\n)+$/);

    const flags = ['--noEmit', '--strict', '--target', 'es2023', '--module', 'nodenext'];
    const errors = await run(folder, tool('.', 'tsc'), ...flags, 'use.ts').catch(({ message }) => message);
    // What is wrong in other projects' declarations is not ours to mend.
    expect(errors.split('\n').filter((line) => /^(use\.ts|node_modules\/@pyne\/|error)/.test(line))).toEqual([]);

    await run(folder, tool('release', 'publint'), '--strict', tarballs[0]);
    await run(folder, tool('release', 'attw'), '--profile', 'esm-only', tarballs[0]);
  },
);

test('the bridge installs with pip, offline', async () => {
  const [source, target] = [join(scratch, 'bridge'), join(scratch, 'site-packages')];
  cpSync(join(ROOT, 'packages/yade-bridge'), source, { recursive: true, filter: (path) => !/node_modules/.test(path) });
  const flags = ['--no-index', '--no-build-isolation', '--target', target];
  await run(scratch, '/usr/bin/python3', '-m', 'pip', 'install', ...flags, source);
  const code = 'import yade_mcp_bridge as bridge; print(bridge.version.VERSION, callable(bridge.start))';
  expect(await run(target, '/usr/bin/python3', '-c', code)).toBe(`${manifestAt(source).version} True\n`);
});
