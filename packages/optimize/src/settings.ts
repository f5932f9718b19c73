// What a study can be asked for. It loads nothing heavy, so that programs can make their flags and schemas from it.

export const SAMPLERS = ['auto', 'grid', 'random', 'tpe'] as const;
export const OBJECTIVES = ['composite', 'net_pnl', 'profit_factor', 'calmar', 'sharpe'] as const;
export const VALIDATIONS = ['holdout', 'walk-forward', 'in-sample'] as const;

export type Objective = (typeof OBJECTIVES)[number];

/** The most trials of a study, over all of its folds. */
export const MAX_TRIALS = 1_000_000;

export interface Validation {
  /** `holdout` by default. */
  readonly mode?: (typeof VALIDATIONS)[number] | undefined;
  /** The share of the bars that a holdout tests on. 0.3 by default. */
  readonly holdoutFrac?: number | undefined;
  /** Of a walk forward: the first training window, each test window, and how far they move. */
  readonly trainBars?: number | undefined;
  readonly testBars?: number | undefined;
  readonly stepBars?: number | undefined;
  /** How many bars run before a test window. All that there are by default. */
  readonly warmupBars?: number | undefined;
}

export interface StudySettings {
  /** As users write it. By default, the script's inputs that have a range or options. */
  readonly space?: unknown;
  /** For each fold. 20 by default, and all of a grid. */
  readonly trials?: number | undefined;
  readonly sampler?: (typeof SAMPLERS)[number] | undefined;
  readonly objective?: Objective | undefined;
  readonly validation?: Validation | undefined;
  /** A trial with fewer closed trades in training has no score. 5 by default, and none for `in-sample`. */
  readonly minTrades?: number | undefined;
  readonly seed?: number | undefined;
  /** Tests every trial, and not only the winner and its neighbours. It never changes the winner. */
  readonly testEveryTrial?: boolean | undefined;
}

/** A study cannot start as it was asked for. */
export class StudyError extends Error {
  constructor(
    readonly code:
      | 'NOT_A_STRATEGY'
      | 'EMPTY_SPACE'
      | 'INVALID_SPACE'
      | 'GRID_TOO_LARGE'
      | 'TOO_MANY_RUNS'
      | 'INVALID_VALIDATION'
      | 'INVALID_STUDY_FILE',
    message: string,
  ) {
    super(message);
  }
}
