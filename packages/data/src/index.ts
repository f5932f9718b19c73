export { type CsvColumn, csvOf } from './csv-output.ts';
export { type MockOptions, mockBars } from './providers/mock.ts';
export { formatTime } from './read/dates.ts';
export { parseBars, readBarsFile, readSeriesFile } from './read/files.ts';
export { barsFromJson, parseJson, seriesFromJson } from './read/json.ts';
export { ReadError, type ReadOptions, type Remedy } from './read/options.ts';
export type { Series } from './read/series.ts';
export type { LoadedBars } from './read/table.ts';
export { type Chart, runScript, type ScriptOptions, type ScriptRun } from './run.ts';
