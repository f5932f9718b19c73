import { type CheckResult, messages } from '@pyne/checker';
import { ToolError } from '@pyne/mcp-kit';
import { type Diagnostic, type LineMap, SYNTAX_ERROR } from '@pyne/parser';
import { FileError } from '@pyne/project';
import { MAX_ERRORS } from '../envelope.ts';
import type { Host } from '../host.ts';
import { askForLibraries } from './script.ts';

/** Work whose files may be unusable, which is a failure of the kind `io`. */
export const reading =
  <Arguments extends unknown[], Reply>(work: (...values: Arguments) => Reply | Promise<Reply>) =>
  async (...values: Arguments): Promise<Reply> => {
    try {
      return await work(...values);
    } catch (error) {
      throw error instanceof FileError ? new ToolError('io', error.message) : error;
    }
  };

/** The failure of a call whose script has errors. */
export function errorsFailure(
  diagnostics: readonly Diagnostic[],
  lines: LineMap,
  file: string,
  kind?: string,
): ToolError {
  const errors = diagnostics
    .slice(0, MAX_ERRORS)
    .map(({ code, message, start }) => ({ code, message, ...lines.position(start) }));
  const { code, message = '', line, column } = errors[0] ?? {};
  const details = { file, line, column, errors, error_count: diagnostics.length };
  return new ToolError(kind ?? (code === SYNTAX_ERROR ? 'parse' : 'compile'), message, details);
}

/** The errors of a script, where that of a missing library says how to supply it. */
export const withLibraryAdvice = ({ diagnostics, missingLibraries }: CheckResult, host: Host): Diagnostic[] =>
  diagnostics.map((error) => {
    const lacking = missingLibraries.filter((id) => error.message.includes(messages.missingLibrary.text(id)));
    return lacking.length > 0 ? { ...error, message: `${error.message} ${askForLibraries(lacking, host)}` } : error;
  });
