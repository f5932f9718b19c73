import { decoderOf, FileError } from './files.ts';

/** A script's bytes in the encoding that it was read in. Text that would not read back the same is refused. */
export async function encodeScript(text: string, name: string, encoding = 'utf-8'): Promise<Uint8Array> {
  const decoder = decoderOf(encoding, { ignoreBOM: true });
  if (decoder.encoding === 'utf-8') return Buffer.from(text);
  const { default: iconv } = await import('iconv-lite');
  const bytes = iconv.encodingExists(decoder.encoding) ? iconv.encode(text, decoder.encoding) : undefined;
  if (bytes && decoder.decode(bytes) === text) return bytes;
  throw new FileError(`${name} cannot be written as ${encoding} without loss, so it is left as it is.`);
}
