import { columnsNamed, isColumnName, lacking } from './layout.ts';
import { Origin, ReadError, type ReadOptions, type Row } from './options.ts';
import { type Series, SeriesTable } from './series.ts';
import { BarTable, type LoadedBars } from './table.ts';

type Json = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const namesBars = (value: Json): boolean => lacking(columnsNamed(Object.keys(value))).length < 3;

/** Parses JSON text. `name` stands for it in an error. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message
      .replace(/\s+/g, ' ')
      .replace(/ is not valid JSON$/, '')
      .replace(/ at position (\d+).*/, (_, offset) => {
        return ` on line ${text.slice(0, Number(offset)).split('\n').length}`;
      });
    throw new ReadError(`${name} is not valid JSON: ${cause}.`);
  }
}

/** A header, if the JSON names its values, and the rows. */
interface Grid {
  readonly header?: Row;
  readonly rows: readonly Row[];
}

function fromRecords(records: readonly unknown[]): Grid {
  const keys = new Set(records.slice(0, 1000).flatMap((record) => (isObject(record) ? Object.keys(record) : [])));
  // In Binance's stream `t` is the open time and `T` the close time, and `v` and `V` differ too.
  const header = [...keys].filter(isColumnName).sort((a, b) => Number(/^[A-Z]$/.test(a)) - Number(/^[A-Z]$/.test(b)));
  return { header, rows: records.map((record) => (isObject(record) ? header.map((key) => record[key]) : [record])) };
}

function fromColumns(value: Json, name: string): Grid {
  const columns = Object.entries(value).filter(
    (entry): entry is [string, unknown[]] => Array.isArray(entry[1]) && isColumnName(entry[0]),
  );
  const [firstName, first = []] = columns[0] ?? [];
  for (const [key, { length }] of columns) {
    if (length === first.length) continue;
    throw new ReadError(`${name} has ${length} values of "${key}", but ${first.length} of "${firstName}".`);
  }
  return { header: columns.map(([key]) => key), rows: first.map((_, i) => columns.map(([, column]) => column[i])) };
}

/** Every table of bars in a value, however an API wraps it. */
function findGrids(value: unknown, name: string, depth = 0): Grid[] {
  if (Array.isArray(value)) {
    const first: unknown = value.find((item) => item !== null);
    if (Array.isArray(first)) return [{ rows: value.map((row) => (Array.isArray(row) ? row : [row])) }];
    if (!isObject(first)) return [];
    if (namesBars(first) && !Object.values(first).some(Array.isArray)) return [fromRecords(value)];
  } else if (!isObject(value)) return [];
  else if (namesBars(value) && Object.values(value).some(Array.isArray)) return [fromColumns(value, name)];
  // The `split` form of pandas.
  else if (Array.isArray(value.columns) && Array.isArray(value.data)) {
    const { columns, data, index } = value;
    const rows = data.map((row, i) => [Array.isArray(index) ? index[i] : undefined, row].flat());
    return [{ header: ['index', ...columns], rows }];
  }
  return depth < 4 ? Object.values(value).flatMap((child) => findGrids(child, name, depth + 1)) : [];
}

/** Bars from parsed JSON: objects, arrays in the order of exchanges, or columns, on their own or in a wrapper. */
export function barsFromJson(value: unknown, name: string, options: ReadOptions = {}): LoadedBars {
  const [{ header, rows } = { rows: [] }, another] = findGrids(value, name);
  if (another) throw new ReadError(`${name} holds more than one list of bars. Keep only one.`);
  const table = new BarTable(new Origin(name, 'row'), options);
  table.add(header ? [header, ...rows] : rows, (index) => (header ? index : index + 1));
  return table.finish();
}

/** Dated values from parsed JSON: for each key, a list of `{time, value}` or of `[time, value]`. */
export function seriesFromJson(value: unknown, name: string, options: ReadOptions = {}): Series {
  const wrong = () => new ReadError(`${name} must give each key a list of {"time": ..., "value": ...}.`);
  if (!isObject(value)) throw wrong();
  const series = Object.entries(value).map(([key, list]) => {
    if (!Array.isArray(list)) throw wrong();
    const rows = list.map((entry: unknown) => {
      if (Array.isArray(entry)) return ['values', ...entry];
      if (isObject(entry) && 'value' in entry) return ['values', entry.time ?? entry.date, entry.value];
      throw wrong();
    });
    const table = new SeriesTable(new Origin(`${name} at ${JSON.stringify(key)}`, 'row'), options);
    table.add([['key', 'time', 'value'], ...rows], (index) => index);
    return [key, table.finish().values ?? []];
  });
  return Object.fromEntries(series);
}
