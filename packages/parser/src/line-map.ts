import { firstWhere } from './search.ts';

export interface Position {
  /** From 1. */
  readonly line: number;
  /** From 0, in UTF-16 code units. */
  readonly column: number;
}

/** Converts between offsets and positions. Lines end at LF, CRLF or CR. */
export class LineMap {
  readonly #source: string;
  #starts: number[] | undefined;

  constructor(source: string) {
    this.#source = source;
  }

  /** An offset outside the source counts as its nearest end. */
  position(offset: number): Position {
    const starts = this.#lineStarts();
    const target = Math.max(0, Math.min(offset, this.#source.length));
    const low = firstWhere(starts, (start) => start > target) - 1;
    return { line: low + 1, column: target - (starts[low] ?? 0) };
  }

  /** A column past its line counts as the end of that line, and a line past the source as the end of the source. */
  offset({ line, column }: Position): number {
    const starts = this.#lineStarts();
    const start = starts[line - 1];
    if (start === undefined) return line < 1 ? 0 : this.#source.length;
    const next = starts[line];
    const end = next === undefined ? this.#source.length : next - (this.#source.endsWith('\r\n', next) ? 2 : 1);
    return Math.min(start + Math.max(0, column), end);
  }

  #lineStarts(): number[] {
    if (!this.#starts) {
      this.#starts = [0];
      for (const lineBreak = /\r\n?|\n/g; lineBreak.test(this.#source); ) this.#starts.push(lineBreak.lastIndex);
    }
    return this.#starts;
  }
}
