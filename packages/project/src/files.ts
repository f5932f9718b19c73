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
export function decoderOf(encoding: string, options?: { fatal?: boolean; ignoreBOM?: boolean }): TextDecoder {
  try {
    return new TextDecoder(encoding, options);
  } catch {
    throw new FileError(`"${encoding}" is not an encoding. Use a name such as utf-8, utf-16le or windows-1252.`);
  }
}

/** The bytes of a file or pipe in pieces, each valid until the next is asked for. */
export function* readPieces(path: string): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(2 ** 16);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      yield buffer.subarray(0, size);
    }
  } catch (error) {
    throw fileError(error, path);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Gathers the bytes of a script, up to the size limit. */
class ScriptBytes {
  private readonly pieces: Buffer[] = [];
  private size = 0;

  constructor(private readonly name: string) {}

  add(piece: Uint8Array): void {
    this.size += piece.length;
    if (this.size > MAX_SCRIPT_BYTES)
      throw new FileError(`${this.name} is larger than the limit of 5 MB for a script.`);
    this.pieces.push(Buffer.from(piece));
  }

  text(encoding = 'utf-8', keepBom = false): string {
    const decoder = decoderOf(encoding, { fatal: true, ignoreBOM: keepBom });
    try {
      return decoder.decode(Buffer.concat(this.pieces));
    } catch {
      throw new FileError(`${this.name} is not ${encoding} text. Save it as UTF-8, or name its encoding.`);
    }
  }
}

/** The text of a script, by default without its byte-order mark. Bytes that are not valid in the encoding are refused. */
export function readScript(path: string, encoding?: string, keepBom?: boolean): string {
  const bytes = new ScriptBytes(path);
  for (const piece of readPieces(path)) bytes.add(piece);
  return bytes.text(encoding, keepBom);
}

/** The same from a stream. `name` stands for it in an error. */
export async function readScriptStream(
  stream: AsyncIterable<Uint8Array>,
  name: string,
  encoding?: string,
  keepBom?: boolean,
): Promise<string> {
  const bytes = new ScriptBytes(name);
  for await (const piece of stream) bytes.add(piece);
  return bytes.text(encoding, keepBom);
}
