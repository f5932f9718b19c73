interface V8 {
  getHeapStatistics(): { readonly used_heap_size: number; readonly heap_size_limit: number };
  setFlagsFromString(flags: string): void;
}

interface Host {
  readonly versions?: { readonly v8?: string };
  getBuiltinModule?(id: 'v8'): V8;
  getBuiltinModule?(id: 'worker_threads'): { readonly resourceLimits: { maxYoungGenerationSizeMb?: number } };
  getBuiltinModule?(id: 'vm'): { runInNewContext(code: 'gc'): () => void };
}

// Asked for and not imported, as a browser has none of this.
const { process: host } = globalThis as { process?: Host };

/** V8 ends the whole process once it cannot free a heap that is fuller than this. */
const FULL = 0.8;

const V8_VERSION = Number.parseInt(host?.versions?.v8 ?? '', 10);

/** The part of V8's limit that is for new objects only. A worker is told; these are Node 20 and 22, 24, and 26. */
const nurseryMb = (): number =>
  host?.getBuiltinModule?.('worker_threads').resourceLimits.maxYoungGenerationSizeMb ??
  (V8_VERSION < 13 ? 48 : V8_VERSION < 14 ? 192 : 96);

/** The bytes on this thread's heap, garbage included, and how many it can safely hold. Only Node tells. */
export function measureHeap(): { readonly used: number; readonly capacity: number } | undefined {
  const heap = host?.getBuiltinModule?.('v8').getHeapStatistics();
  return heap && { used: heap.used_heap_size, capacity: FULL * (heap.heap_size_limit - nurseryMb() * 2 ** 20) };
}

let collect: (() => void) | undefined;

export function collectGarbage(): void {
  if (!collect) host?.getBuiltinModule?.('v8').setFlagsFromString('--expose-gc');
  collect ??= host?.getBuiltinModule?.('vm').runInNewContext('gc');
  collect?.();
}
