import { Random, type Setup } from '@pyne/data';
import { DataError } from '@pyne/runtime';
import { gridSampler, randomSampler, type Sampler } from './samplers.ts';
import { MAX_TRIALS, type Objective, StudyError, type StudySettings, type Validation } from './settings.ts';
import { readSpace, type Space, sizeOf } from './space.ts';
import { tpeSampler } from './tpe.ts';
import { type Split, splitBars } from './windows.ts';
import { describeFailure, scriptOf } from './worker.ts';

/** A study's settings, checked and with their defaults filled in. */
export interface Plan {
  readonly title: string;
  readonly space: Space;
  /** The inputs that are neither varied nor fixed by the caller. */
  readonly unvaried: readonly string[];
  readonly sampler: 'grid' | 'random' | 'tpe';
  readonly objective: Objective;
  readonly validation: Validation;
  readonly splits: readonly Split[];
  /** For each fold. */
  readonly trials: number;
  readonly minTrades: number;
  readonly seed: number;
  readonly testEveryTrial: boolean;
}

/** Throws a `StudyError` if the study cannot be made, and a `DataError` if the script has errors. */
export function planStudy(setup: Setup, settings: StudySettings = {}): Plan {
  const script = scriptOf(setup);
  if (!script.ok) throw new DataError(describeFailure(script));
  const { kind, title } = script.declaration;
  if (kind !== 'strategy') {
    throw new StudyError('NOT_A_STRATEGY', `Only a strategy() can be optimized, and this script declares ${kind}().`);
  }
  const { inputs: fixed = {} } = setup.options;
  const space = readSpace(settings.space, script.inputs, fixed);
  const { validation, splits } = splitBars(setup.bars.time.length, settings.validation);
  const { sampler = 'auto', objective = 'composite', seed = 0, testEveryTrial = false } = settings;
  const size = sizeOf(space);
  const asked = settings.trials ?? (sampler === 'grid' ? MAX_TRIALS : 20);
  if (sampler === 'grid' && size > asked) {
    const advice = 'Allow more, give larger steps, or use the sampler tpe.';
    throw new StudyError(
      'GRID_TOO_LARGE',
      `The grid has ${size} points, but at most ${asked} trials may run. ${advice}`,
    );
  }
  const trials = Math.min(asked, size);
  if (trials * splits.length > MAX_TRIALS) {
    throw new StudyError('TOO_MANY_RUNS', `That makes ${trials * splits.length} trials, and the limit is a million.`);
  }
  return {
    title,
    space,
    unvaried: script.inputs
      .map((input) => input.title)
      .filter((each) => !Object.hasOwn(fixed, each) && !space.some(({ name }) => name === each)),
    sampler: sampler !== 'auto' ? sampler : trials === size ? 'grid' : trials < 20 ? 'random' : 'tpe',
    objective,
    validation,
    splits,
    trials,
    minTrades: settings.minTrades ?? (validation.mode === 'in-sample' ? 0 : 5),
    seed,
    testEveryTrial,
  };
}

const SAMPLERS = { grid: gridSampler, random: randomSampler, tpe: tpeSampler };

export const samplerOf = ({ sampler, space, seed }: Plan): Sampler =>
  SAMPLERS[sampler](space, new Random(`study ${seed}`));
