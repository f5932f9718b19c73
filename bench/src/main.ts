// Usage: main.ts [engines|auto|scaling|cli ...] [--corpus FOLDER [--sample N]]
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { commandLine } from './cli.ts';
import { auto, engines, firstRuns } from './engine.ts';
import { scaling } from './scaling.ts';

const PARTS = new Map<string, () => unknown>(Object.entries({ engines, auto, scaling, cli: commandLine }));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corpus: { type: 'string' }, sample: { type: 'string', default: '50' } },
});

if (values.corpus) firstRuns(resolve(process.env.INIT_CWD ?? '', values.corpus), Number(values.sample));
else {
  for (const name of positionals.length > 0 ? positionals : PARTS.keys()) {
    const part = PARTS.get(name);
    if (!part) throw new Error(`There is no part "${name}". Choose from ${[...PARTS.keys()].join(', ')}.`);
    await part();
  }
}
