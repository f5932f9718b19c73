import { LIMITS } from './limits.ts';
import { Fault, messages } from './messages.ts';
import type { Reader } from './reader.ts';
import type { Block, Span, Statement } from './syntax.ts';

/** Calls `read` on entering each line indented under `level`. It must take the lines under its own too. */
export function eachLineUnder(reader: Reader, level: number, read: () => void): void {
  let reported = false;
  while (reader.hasLineUnder(level)) {
    const line = reader.enterLine();
    if (line.level > level + 1 && !reported) {
      reader.report(reader.token(line.from), messages.overIndented(4 * (level + 1)));
      reported = true;
    }
    read();
  }
}

/** Reads the fields, members or cases under the current line. One with an error is reported and left out. */
export function readEntries<T>(reader: Reader, read: () => T): T[] {
  const entries: T[] = [];
  eachLineUnder(reader, reader.line.level, () => {
    const { level } = reader.line;
    try {
      do entries.push(read());
      while (!reader.atLineEnd);
    } catch (error) {
      reader.caught(error);
      reader.skipLinesUnder(level);
    }
  });
  return entries;
}

/** Reads one level of blocks deeper, within the limit. */
export function nested<T>(reader: Reader, read: () => T): T {
  if (reader.depth >= LIMITS.nesting) {
    const fault = new Fault(reader.token(reader.position), messages.tooNested('Blocks'));
    reader.skipLinesUnder(reader.line.level);
    throw fault;
  }
  reader.depth++;
  try {
    return read();
  } finally {
    reader.depth--;
  }
}

export function block(body: readonly Statement[], inline: boolean): Block {
  return { kind: 'Block', start: body[0]?.start ?? 0, end: endOf(body, 0), inline, body };
}

export const endOf = (nodes: readonly Span[], fallback: number): number => nodes.at(-1)?.end ?? fallback;
