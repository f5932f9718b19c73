import Papa from 'papaparse';
import { formatTime } from './read/dates.ts';

export interface CsvColumn {
  readonly title: string;
  readonly values: Float64Array;
}

const ROWS_PER_PIECE = 2000;

/** CSV with a row for each time, in pieces. na is an empty cell, and no title can act as a spreadsheet's formula. */
export function* csvOf(time: Float64Array, columns: readonly CsvColumn[]): Generator<string> {
  const titles = ['time', ...columns.map(({ title }) => title)];
  yield `${Papa.unparse([titles], { escapeFormulae: /^(\s*[=+\-@]|[\t\r])/, quotes: (title: string) => /[;\t]/.test(title) })}\n`;
  for (let from = 0; from < time.length; from += ROWS_PER_PIECE) {
    let piece = '';
    for (let bar = from; bar < Math.min(time.length, from + ROWS_PER_PIECE); bar++) {
      piece += formatTime(time[bar] as number);
      for (const { values } of columns) piece += Number.isNaN(values[bar]) ? ',' : `,${values[bar]}`;
      piece += '\n';
    }
    yield piece;
  }
}
