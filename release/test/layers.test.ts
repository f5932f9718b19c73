import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { LIBRARIES, ROOT } from './workspace.ts';

const page = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
const ORDER = [...page.matchAll(/^\| \[`(@pyne\/[\w-]+)`\]/gm)].map(([, name]) => name);
const WITHOUT_NODE = /\/(parser|checker|lint|convert|runtime)$/;

function importsOf(folder) {
  const files = readdirSync(join(folder, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  return files.flatMap((name) => {
    const path = join(folder, 'src', name);
    const found = readFileSync(path, 'utf8').matchAll(
      /(?:^import |^(?:import|export|\}).* from |\bimport\()'([^']+)'/gm,
    );
    return [...found].map(([, target]) =>
      target.startsWith('.') ? relative(folder, join(path, '..', target)) : target,
    );
  });
}

test.each(LIBRARIES)('$name imports only what docs/architecture.md allows', ({ name, folder }) => {
  expect(ORDER).toContain(name);
  const above = ORDER.slice(0, ORDER.indexOf(name));
  const allowed = (target) => {
    const [ours] = /^@pyne\/[\w-]+/.exec(target) ?? [];
    if (ours) return above.includes(ours) && (!name.includes('yade') || /yade|mcp-kit/.test(ours));
    if (target.startsWith('node:')) return !WITHOUT_NODE.test(name);
    return target.startsWith('@modelcontextprotocol/') ? name === '@pyne/mcp-kit' : !target.startsWith('..');
  };
  expect(importsOf(folder).filter((target) => !allowed(target))).toEqual([]);
});
