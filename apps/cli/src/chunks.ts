// Loads the bundle's chunks with the bytecode that the build saved for them, as compiling them is a third of a short
// run. Node 20 has no such cache of its own. A Node with another V8 refuses the bytecode and compiles as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

const chunks = new Map<string, { exports: unknown }>();

export function load(id: string): unknown {
  if (!id.startsWith('./')) return require(id);
  const known = chunks.get(id);
  if (known) return known.exports;
  const chunk = { exports: {} };
  chunks.set(id, chunk);
  const filename = join(__dirname, id);
  const cache = `${filename}.v8`;
  const source = `(function (module, exports, require, __url) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
  if (process.env.PYNE_SAVE_BYTECODE) process.once('exit', () => writeFileSync(cache, script.createCachedData()));
  script.runInThisContext()(chunk, chunk.exports, load, pathToFileURL(filename).href);
  return chunk.exports;
}
