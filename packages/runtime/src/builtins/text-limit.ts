import { PineError } from '../run/errors.ts';

export const MAX_STRING_LENGTH = 40_960;

/** Stops the script before it makes a string of this length, if that is past Pine's limit. */
export function checkStringLength(length: number): void {
  if (length > MAX_STRING_LENGTH) throw new PineError(`A string would have ${length} characters; the limit is 40,960.`);
}

export function concatenate(a: string, b: string): string {
  checkStringLength(a.length + b.length);
  return a + b;
}
