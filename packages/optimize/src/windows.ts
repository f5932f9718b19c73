import { StudyError, type Validation } from './settings.ts';

/** Bar indexes. The script runs from `warm`, and what it enters from `start` up to `end` counts. */
export interface Window {
  readonly warm: number;
  readonly start: number;
  readonly end: number;
}

export interface Split {
  readonly train: Window;
  readonly test?: Window;
}

const MIN_BARS = 8;
const MAX_FOLDS = 1000;

const refuse = (message: string): never => {
  throw new StudyError('INVALID_VALIDATION', message);
};

/** The folds of a study over this many bars, and the settings with their defaults filled in. */
export function splitBars(count: number, given: Validation = {}): { validation: Validation; splits: Split[] } {
  const { mode = 'holdout', warmupBars } = given;
  if (count < MIN_BARS) refuse(`A study needs at least ${MIN_BARS} bars, but there are ${count}.`);
  if (mode !== 'walk-forward' && (given.trainBars ?? given.testBars ?? given.stepBars) !== undefined) {
    refuse(`The train, test and step bars are for the validation walk-forward, but it is ${mode}.`);
  }
  const split = (start: number, end: number): Split => ({
    train: { warm: 0, start: 0, end: start },
    test: { warm: Math.max(0, start - (warmupBars ?? start)), start, end },
  });
  if (mode === 'in-sample') return { validation: { mode }, splits: [{ train: split(count, count).train }] };
  if (mode === 'holdout') {
    const { holdoutFrac = 0.3 } = given;
    if (!(holdoutFrac >= 0.05 && holdoutFrac <= 0.8)) refuse('The holdout must be from 0.05 to 0.8 of the bars.');
    const testBars = Math.max(1, Math.round(count * holdoutFrac));
    const trainBars = count - testBars;
    return { validation: { mode, holdoutFrac, trainBars, testBars, warmupBars }, splits: [split(trainBars, count)] };
  }
  const { trainBars = Math.max(8, Math.floor((2 * count) / 3)), testBars = Math.max(4, Math.floor(count / 6)) } = given;
  const { stepBars = testBars } = given;
  if (stepBars < testBars) refuse('The step must be at least the test window, or bars would be tested twice.');
  const folds = Math.floor((count - trainBars - testBars) / stepBars) + 1;
  if (folds < 1) refuse(`${trainBars} training bars and ${testBars} test bars do not fit in ${count} bars.`);
  if (folds > MAX_FOLDS) refuse(`That makes ${folds} folds, and the limit is ${MAX_FOLDS}. Give a longer step.`);
  return {
    validation: { mode, trainBars, testBars, stepBars, warmupBars },
    splits: Array.from({ length: folds }, (_, i) =>
      split(trainBars + i * stepBars, trainBars + i * stepBars + testBars),
    ),
  };
}
