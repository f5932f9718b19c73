import type { CheckResult } from '@pyne/checker';
import type { LineMap } from '@pyne/parser';
import { DataError, PineError, TimeoutError } from './errors.ts';
import type { Failure } from './result.ts';

/** The failure of a script that the parser or the checker refuses. */
export function refusal(
  { diagnostics, lines, missingLibraries }: CheckResult,
  syntaxErrors: number,
): Failure | undefined {
  const errors = diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ code, message, start }) => ({ code, message, ...lines.position(start) }));
  const first = errors.find(({ code }) => code === 'E001') ?? errors[0];
  if (!first) return undefined;
  const { message, line, column } = first;
  if (syntaxErrors > 0) return { ok: false, kind: 'parse', error: message, line, column, errors };
  if (missingLibraries.length === 0) return { ok: false, kind: 'compile', error: message, line, column, errors };
  const error = `The script imports ${missingLibraries.join(', ')}. Supply the source of each as a library.`;
  return { ok: false, kind: 'data', error, line, column, errors, missing: { libraries: missingLibraries } };
}

/** Where a run stopped. */
export interface Place {
  readonly lines: LineMap;
  readonly site: number;
  readonly bar?: number;
}

/** The failure that a `PineError` stands for. Any other error is a fault of ours, and is thrown on. */
export function failure(error: unknown, kind: Failure['kind'], place?: Place): Failure {
  if (!(error instanceof PineError)) throw error;
  return {
    ok: false,
    kind: error instanceof DataError ? 'data' : kind,
    error: error.message,
    ...place?.lines.position(place.site),
    ...(place?.bar !== undefined && { bar: place.bar }),
    ...(error instanceof TimeoutError && { timedOut: true }),
    ...(error instanceof DataError && error.missing && { missing: error.missing }),
  };
}
