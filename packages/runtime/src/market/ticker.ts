/**
 * A ticker id, taken apart. The `ticker.*` functions append modifiers to the symbol, as in
 * `NASDAQ:AAPL;session=extended;chart=heikinashi`. A feed for such bars is supplied under that whole id.
 */
export interface Ticker {
  readonly prefix: string;
  readonly name: string;
  readonly modifiers: ReadonlyMap<string, string>;
}

export function parseTicker(id: string): Ticker {
  const [symbol = '', ...modifiers] = id.trim().split(';');
  const colon = symbol.indexOf(':');
  return {
    prefix: symbol.slice(0, Math.max(0, colon)),
    name: symbol.slice(colon + 1),
    modifiers: new Map(modifiers.map((modifier) => [modifier.split('=')[0] ?? '', modifier.split('=')[1] ?? ''])),
  };
}

/** The id with modifiers set or, where the value is empty, removed. */
export function formatTicker(
  { prefix, name, modifiers }: Ticker,
  changes: Readonly<Record<string, string>> = {},
): string {
  const all = [...new Map([...modifiers, ...Object.entries(changes)])].filter(([, value]) => value !== '');
  return [prefix ? `${prefix}:${name}` : name, ...all.map((pair) => pair.join('=')).sort()].join(';');
}

/** Whether two ids mean the same bars. Letter case does not count, and an id without an exchange fits any. */
export function sameTicker(a: Ticker, b: Ticker): boolean {
  const spell = (ticker: Ticker) =>
    formatTicker(a.prefix && b.prefix ? ticker : { ...ticker, prefix: '' }).toUpperCase();
  return spell(a) === spell(b);
}
