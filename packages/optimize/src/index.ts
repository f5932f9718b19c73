import type { Study } from './study.ts';

export { Journal } from './journal.ts';
export { type Plan, planStudy } from './plan.ts';
export { type Ranking, rankingOf, runScan, type Scan, type ScanOptions, type ScanRow, type Target } from './scan.ts';
export * from './settings.ts';
export type { Axis, Params, Space } from './space.ts';
export type { Stats } from './stats.ts';
export { type Fold, type Outcome, runStudy, type Study, type StudyOptions, type Trial, type Venue } from './study.ts';
export { rounded, type StudySummary, statsJson, summarize, warningsOf } from './summary.ts';
export { describeStudy, type Table, tablesOf } from './tables.ts';
export type { StudyJobs } from './worker.ts';

/** A study as one HTML file that works offline. The chart's code loads only now. */
export const renderStudy = async (study: Study, notes?: readonly string[]): Promise<string> =>
  (await import('./report.ts')).renderStudy(study, notes);
