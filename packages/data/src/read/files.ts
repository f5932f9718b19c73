import { constants } from 'node:buffer';
import { decoderOf, readPieces } from '@pyne/project';
import { CsvReader } from './csv.ts';
import { ExportTable, type TradingViewExport } from './export.ts';
import { barsFromJson, parseJson, seriesFromJson } from './json.ts';
import { type Origin, ReadError, type ReadOptions } from './options.ts';
import { type Series, SeriesTable } from './series.ts';
import { BarTable, type LoadedBars, type TableReader } from './table.ts';

/** Small pieces keep a large file's rows short-lived, which the garbage collector handles best. */
const PIECE = 2 ** 16;

function* piecesOfFile(path: string, encoding = 'utf-8'): Generator<string> {
  const decoder = decoderOf(encoding);
  for (const bytes of readPieces(path)) yield decoder.decode(bytes, { stream: true });
  yield decoder.decode();
}

function* piecesOfText(text: string): Generator<string> {
  for (let from = text.startsWith('\uFEFF') ? 1 : 0; from < text.length; from += PIECE)
    yield text.slice(from, from + PIECE);
}

/** How to read one kind of data from either format. */
interface Kind<T> {
  fromJson(value: unknown, name: string, options: ReadOptions): T;
  readonly Table: new (origin: Origin, options: ReadOptions, pointIsUsual: boolean) => TableReader<T>;
}

const BARS: Kind<LoadedBars> = { fromJson: barsFromJson, Table: BarTable };
const SERIES: Kind<Series> = { fromJson: seriesFromJson, Table: SeriesTable };

const looksLikeJson = (text: string): boolean => /^\s*(\{|\[\s*[[{\]"\dn])/.test(text);

/** JSON, or one JSON value on each line. */
function parseJsonOrLines(text: string, name: string): unknown {
  const lines = /^\s*(\{.*\}|\[.*\])\s*\n\s*[[{]/.test(text.slice(0, PIECE));
  return parseJson(lines ? `[${text.trim().replace(/(?<=\S)(?=[ \t\r]*\n)/g, ',')}]` : text, name);
}

function read<T>(pieces: Iterable<string>, name: string, options: ReadOptions, { fromJson, Table }: Kind<T>): T {
  const openCsv = (head: string) => {
    if (head.startsWith('PK\x03\x04'))
      throw new ReadError(`${name} is a workbook or a ZIP file. Save or unpack it as CSV.`);
    if (head.includes('\0')) {
      throw new ReadError(`${name} is not ${options.encoding ?? 'UTF-8'} text.`, {
        option: 'encoding',
        values: ['utf-16le'],
      });
    }
    if (/^\s*(```|\/[/*]).*\n\s*[[{]/.test(head))
      throw new ReadError(`${name}, line 1: JSON has no comments or code fences. Remove them.`);
    return new CsvReader(name, head, (origin, separator) => new Table(origin, options, separator !== ';'));
  };
  let text = '';
  let json: boolean | undefined;
  let csv: CsvReader<T> | undefined;
  for (const piece of pieces) {
    if (text.length + piece.length > constants.MAX_STRING_LENGTH) {
      throw new ReadError(`${name} is larger than the limit of 512 MB for JSON. Save it as CSV.`);
    }
    text += piece;
    if (text.length < PIECE / 2) continue;
    json ??= looksLikeJson(text);
    if (json) continue;
    csv ??= openCsv(text);
    csv.push(text);
    text = '';
  }
  if (json ?? looksLikeJson(text)) return fromJson(parseJsonOrLines(text, name), name, options);
  return (csv ?? openCsv(text)).finish(text);
}

/** Bars from CSV or JSON text. Throws a `ReadError`. */
export const parseBars = (text: string, options: ReadOptions = {}, name = 'The text'): LoadedBars =>
  read(piecesOfText(text), name, options, BARS);

/** Bars from a CSV or JSON file. Throws a `ReadError`, or a `FileError` if the file cannot be read. */
export const readBarsFile = (path: string, options: ReadOptions = {}): LoadedBars =>
  read(piecesOfFile(path, options.encoding), path, options, BARS);

/** Dated values from a JSON file, or from a CSV file with the columns key, time and value. */
export const readSeriesFile = (path: string, options: ReadOptions = {}): Series =>
  read(piecesOfFile(path, options.encoding), path, options, SERIES);

const EXPORT: Kind<TradingViewExport> = {
  fromJson(_, name) {
    throw new ReadError(`${name} is JSON. Give the CSV file that TradingView exports.`);
  },
  Table: ExportTable,
};

/** TradingView's export of a chart's data or of a list of trades. */
export const readExportFile = (path: string, options: ReadOptions = {}): TradingViewExport =>
  read(piecesOfFile(path, options.encoding), path, options, EXPORT);

/** The same from text. */
export const parseExport = (text: string, options: ReadOptions = {}, name = 'The text'): TradingViewExport =>
  read(piecesOfText(text), name, options, EXPORT);
