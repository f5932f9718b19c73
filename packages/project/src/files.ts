import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap, TextDecoder } from 'node:util';

/** A file or folder cannot be used. The message names it and the cause. */
export class FileError extends Error {}

/** The longest script that the parser takes, at three bytes for each character. */
const MAX_SCRIPT_BYTES = 3 * 5 * 2 ** 20;

/** Words an error of the file system for users. Any other error is returned as it is. */
export function fileError(error: unknown, path: string): unknown {
  const { errno, code } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return new FileError(`${path} is a folder, not a file.`);
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1];
  return cause ? new FileError(`Cannot read ${path}: ${cause}.`) : error;
}

/** A decoder for an encoding that a user named. */
export function decoderOf(encoding: string, options?: { fatal: boolean }): TextDecoder {
  try {
    return new TextDecoder(encoding, options);
  } catch {
    throw new FileError(`"${encoding}" is not an encoding. Use a name such as utf-8, utf-16le or windows-1252.`);
  }
}

/** The text of a script, without a byte-order mark. `name` stands for it in an error. */
export function decodeScript(bytes: Uint8Array, name: string, encoding = 'utf-8'): string {
  const decoder = decoderOf(encoding, { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    throw new FileError(`${name} is not ${encoding} text. Save it as UTF-8, or name its encoding.`);
  }
}

/** Reads a script, and stops at the size limit even where the file is a pipe. */
export function readScript(name: string, encoding?: string): string {
  const pieces: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(name, 'r');
    for (let total = 0, size = 1; size > 0; ) {
      const piece = Buffer.allocUnsafe(2 ** 16);
      size = readSync(descriptor, piece);
      pieces.push(piece.subarray(0, size));
      total += size;
      if (total > MAX_SCRIPT_BYTES) throw new FileError(`${name} is larger than the limit of 5 MB for a script.`);
    }
  } catch (error) {
    throw fileError(error, name);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  return decodeScript(Buffer.concat(pieces), name, encoding);
}
