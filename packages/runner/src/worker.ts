import { ServiceError } from '@pyne/data';
import { serveJobs } from '@pyne/jobs/worker';
import { StudyError } from '@pyne/optimize/settings';
import { studyJobs } from '@pyne/optimize/worker';
import { DataError } from '@pyne/runtime';
import { advance } from './advance.ts';
import { ApiError } from './errors.ts';
import { check, plan, runBatch, runOne } from './evaluate.ts';

/** An error loses its class between threads, so a refusal travels as data. */
export type Verdict<Value> = { readonly value: Value } | { readonly refusal: ConstructorParameters<typeof ApiError> };

const refusing =
  <Input, Value>(job: (input: Input) => Promise<Value>) =>
  async (input: Input): Promise<Verdict<Value>> => {
    try {
      return { value: await job(input) };
    } catch (error) {
      if (error instanceof ApiError) return { refusal: [error.status, error.code, error.message, error.details] };
      if (error instanceof StudyError) return { refusal: [400, error.code, error.message] };
      if (error instanceof ServiceError) return { refusal: [502, 'DATA_SOURCE_ERROR', error.message] };
      if (error instanceof DataError) return { refusal: [400, 'INVALID_FIELD', error.message] };
      throw error;
    }
  };

const jobs = {
  ...studyJobs,
  advance,
  check: refusing(check),
  run: refusing(runOne),
  batch: refusing(runBatch),
  plan: refusing(plan),
};

export type RunnerJobs = typeof jobs;

/** What the worker file of a runner exports by default. */
export default serveJobs(jobs);
