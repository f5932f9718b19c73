import { ReadError, ServiceError } from '@pyne/data';
import { ToolError } from '@pyne/mcp-kit';
import { FileError } from '@pyne/project';
import { DataError } from '@pyne/runtime';
import type { Host } from '../host.ts';

const REMEDIES = { dateOrder: 'date_order', decimal: 'decimal', encoding: 'data_encoding' } as const;

/** The failure of a call whose files, options or services cannot be used. Any other error is returned as it is. */
export function refusal(error: unknown, file: string | undefined, host: Host): unknown {
  if (error instanceof ServiceError) return new ToolError('network', error.message, { file });
  if (!(error instanceof FileError || error instanceof DataError)) return error;
  const remedy = error instanceof ReadError ? error.remedy : undefined;
  const choices = remedy?.values.map((value) => host.spell(REMEDIES[remedy.option], value));
  const kind = error instanceof FileError || error instanceof ReadError ? 'io' : 'data';
  return new ToolError(kind, error.message + (choices ? ` Give ${choices.join(' or ')}.` : ''), { file });
}
