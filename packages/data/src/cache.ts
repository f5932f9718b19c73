import { createHash } from 'node:crypto';
import { Runtime } from '@pyne/runtime';
import { LRUCache } from 'lru-cache';

/** A prepared script takes some hundred times the room of its text, so the texts are what is counted. */
const MAX_CHARACTERS = 1_000_000;

/** The scripts that were prepared last, so that running one again skips the parser, the checker and V8's warm-up. */
export class ScriptCache {
  private readonly scripts = new LRUCache<string, ReturnType<typeof Runtime.prepare>>({
    max: 128,
    maxSize: MAX_CHARACTERS,
  });
  private hits = 0;
  private misses = 0;

  /** `Runtime.prepare`, from the cache where it can. */
  readonly prepare: typeof Runtime.prepare = (source, { mode = 'auto', libraries = [] } = {}) => {
    const text = JSON.stringify([mode, libraries, source]);
    const key = createHash('sha256').update(text).digest('base64');
    const known = this.scripts.get(key);
    this[known ? 'hits' : 'misses']++;
    if (known) return known;
    const script = Runtime.prepare(source, { mode, libraries });
    this.scripts.set(key, script, { size: text.length });
    return script;
  };

  clear(): void {
    this.scripts.clear();
  }

  get stats(): { entries: number; capacity: number; hits: number; misses: number } {
    return { entries: this.scripts.size, capacity: this.scripts.max, hits: this.hits, misses: this.misses };
  }
}
