export type { Access } from './providers/http.ts';
export { type BarsRequest, type FetchedBars, MarketData, type ProviderName } from './providers/market-data.ts';
export { type ListedScript, PineFacade } from './providers/pine-facade.ts';
export type { Provider, ProviderOptions } from './providers/provider.ts';
export { feedsFrom } from './providers/provider-feeds.ts';
