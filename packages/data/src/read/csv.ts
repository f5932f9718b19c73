import Papa from 'papaparse';
import { findLayout } from './layout.ts';
import { Origin } from './options.ts';
import type { TableReader } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|', ' '];

/** A row that has not ended after this many characters is taken to have an open quote. */
const MAX_ROW_LENGTH = 2 ** 20;

/** Of the separators under which the text has bars, or else of all, the one that gives the most columns. */
function separatorOf(head: string, newline: '\n' | '\r'): string {
  const scored = SEPARATORS.filter((delimiter) => head.includes(delimiter)).map((delimiter) => {
    const rows = Papa.parse<string[]>(head, { delimiter, newline, preview: 120 }).data;
    const layout = findLayout(rows);
    const width =
      delimiter === ' '
        ? 0
        : Math.min(
            ...rows
              .filter((row) => row.join('').trim())
              .slice(-5, -1)
              .map((row) => row.length),
            99,
          );
    return {
      delimiter,
      score: (layout ? (layout.width ? 2000 : 1000) : 0) + (layout || rows.length > 2 ? width : (rows[0]?.length ?? 0)),
    };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.delimiter ?? ',';
}

/** Feeds CSV text to a table, piece by piece. The first piece must hold the header. */
export class CsvReader<T> {
  private readonly origin: Origin;
  private readonly parser: Papa.Parser;
  private readonly table: TableReader<T>;
  private rest = '';
  private line = 1;

  constructor(name: string, head: string, open: (origin: Origin, separator: string) => TableReader<T>) {
    // Cells are trimmed, so a line feed also ends the lines of a file that mixes LF and CRLF.
    const newline = head.includes('\n') ? '\n' : '\r';
    const delimiter = separatorOf(head.slice(0, 2 ** 15), newline);
    this.origin = new Origin(name, 'line');
    this.parser = new Papa.Parser({ delimiter, newline });
    this.table = open(this.origin, delimiter);
  }

  push(piece: string, last = false): void {
    const text = this.rest + piece;
    const { data, errors, meta }: Papa.ParseResult<string[]> = this.parser.parse(text, 0, !last);
    const first = this.line;
    const quoted = text.includes('"');
    // A quoted cell may hold line ends.
    const lines = data.map((row) => {
      const line = this.line++;
      if (quoted) for (const cell of row) if (cell.includes('\n')) this.line += cell.split('\n').length - 1;
      return line;
    });
    this.rest = text.slice(meta.cursor);
    const broken = errors.find(({ row = 0 }) => row < data.length);
    if (broken || this.rest.length > MAX_ROW_LENGTH) {
      const line = broken ? (lines[broken.row ?? 0] ?? first) : this.line;
      throw this.origin.error(line, 'a quote is out of place, or the line does not end. Close or remove the quote.');
    }
    if (data.length > 0) this.table.add(data, (index) => lines[index] as number);
  }

  finish(piece: string): T {
    this.push(piece, true);
    return this.table.finish();
  }
}
