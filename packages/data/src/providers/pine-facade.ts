import type { LibrarySource } from '@pyne/project';
import type { Library } from '@pyne/runtime';
import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { type Access, getJson, type Service } from './http.ts';
import { ServiceError } from './service-error.ts';

const SERVICE: Service = {
  name: 'pine-facade',
  url: 'https://pine-facade.tradingview.com/pine-facade',
  variable: 'PYNE_PINE_FACADE_URL',
  refusal: (_, status) =>
    status === 401 || status === 404
      ? new ServiceError(`pine-facade has no such open script (HTTP ${status}).`, 'unknown')
      : undefined,
};

const listed = v.array(
  v.object({
    scriptName: v.string(),
    scriptIdPart: v.string(),
    version: v.union([v.string(), v.number()]),
    kind: v.nullish(v.string()),
    extra: v.nullish(v.object({ kind: v.nullish(v.string()) })),
  }),
);
const libraries = v.array(v.object({ libId: v.string(), scriptIdPart: v.string() }));

/** One of TradingView's own scripts. `version` is its revision, not that of Pine. */
export interface ListedScript {
  readonly name: string;
  readonly id: string;
  readonly kind: string;
  readonly version: string;
}

/** A published version never changes. */
const cache = new LRUCache<string, Library>({
  max: 256,
  maxSize: 2 ** 24,
  sizeCalculation: ({ source }) => source.length + 1,
});

/** TradingView's undocumented service for published scripts. It is sent names only, never a script. */
export class PineFacade implements LibrarySource {
  constructor(private readonly access: Access = {}) {}

  async list(filter: 'template' | 'standard'): Promise<ListedScript[]> {
    const entries = await getJson(SERVICE, '/list/', { filter }, listed, this.access);
    return entries.map(({ scriptName: name, scriptIdPart: id, version, kind, extra }) => ({
      name,
      id,
      kind: kind ?? extra?.kind ?? '',
      version: String(version),
    }));
  }

  /** The text of a script, if it is open. */
  async source(id: string, version: string): Promise<string | undefined> {
    const path = `/get/${encodeURIComponent(id)}/${encodeURIComponent(version)}`;
    try {
      return (
        (await getJson(SERVICE, path, {}, v.object({ source: v.nullish(v.string()) }), this.access)).source || undefined
      );
    } catch (error) {
      if (error instanceof ServiceError && error.reason === 'unknown') return undefined;
      throw error;
    }
  }

  async find(id: string): Promise<Library | undefined> {
    const key = `${(this.access.env ?? process.env)[SERVICE.variable]} ${id}`;
    if (cache.has(key)) return cache.get(key);
    const [namespace = '', name = '', version = ''] = id.split('/');
    const found = await getJson(
      SERVICE,
      '/lib_list/',
      { lib_id_prefix: id, ignore_case: 'true' },
      libraries,
      this.access,
    );
    const entry = found.find(({ libId }) => libId.toLowerCase() === id.toLowerCase());
    const source = entry && (await this.source(entry.scriptIdPart, version));
    if (!source) return undefined;
    const library = { namespace, name, version: Number(version), source };
    cache.set(key, library);
    return library;
  }
}
