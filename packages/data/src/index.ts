export { type CsvColumn, csvOf, csvRows, tradesCsv } from './csv-output.ts';
export { plain, readable } from './plain.ts';
export { type MockOptions, mockBars, mockCount } from './providers/mock.ts';
export { defaultPeriod, readPeriod } from './providers/period.ts';
export { Random } from './providers/random.ts';
export { ServiceError } from './providers/service-error.ts';
export { formatTime } from './read/dates.ts';
export type { ChartExport, ExportedTrade, TradesExport, TradingViewExport } from './read/export.ts';
export { parseBars, parseExport, readBarsFile, readExportFile, readSeriesFile } from './read/files.ts';
export { barsFromJson, parseJson, seriesFromJson } from './read/json.ts';
export { ReadError, type ReadOptions, type Remedy } from './read/options.ts';
export type { Series } from './read/series.ts';
export type { LoadedBars } from './read/table.ts';
export {
  type Chart,
  type FeedRequest,
  type FeedSource,
  MEMORY_LIMIT_BYTES,
  prepareScript,
  runScript,
  type ScriptOptions,
  type ScriptRun,
  type Setup,
  setUpScript,
} from './run.ts';
export { barAt, barsWithin, readMoment, type Span, sliceBars } from './span.ts';
export type { Cause, Comparison, Difference, Subject } from './verify/comparison.ts';
export { comparePlots } from './verify/plots.ts';
export { compareTrades } from './verify/trades.ts';
