import { type BarColumns, FIELDS, MAX_BARS } from '@pyne/runtime';
import { Column } from './column.ts';
import { formatTime } from './dates.ts';
import { describeLack, findLayout, isNumber, isTime, type Layout, PRICES } from './layout.ts';
import { isBlank, markOf, readNumber } from './numbers.ts';
import {
  type Cell,
  type DecimalMark,
  type Origin,
  quote,
  ReadError,
  type ReadOptions,
  type Row,
  textOf,
} from './options.ts';
import { Times } from './times.ts';

/** Bars, oldest first, and what the reader left out or found odd. */
export interface LoadedBars {
  readonly bars: BarColumns;
  readonly notes: readonly string[];
}

/** Takes the rows of a table in batches, each with the line or row number of each row. */
export interface TableReader<T> {
  add(rows: readonly Row[], placeOf: (index: number) => number): void;
  finish(): T;
}

/** The decimal mark of a table, from the first of some cells that can only be read one way. */
export function settleMark(cells: Iterable<[Cell, number]>, origin: Origin, pointIsUsual: boolean): DecimalMark {
  let doubt: [Cell, number] | undefined;
  for (const [cell, place] of cells) {
    const mark = markOf(cell);
    if (mark === 'point' || mark === 'comma') return mark;
    if (mark && !(pointIsUsual && textOf(cell).includes('.'))) doubt ??= [cell, place];
  }
  if (!doubt) return 'point';
  const [cell, place] = doubt;
  const readings = `${readNumber(cell, 'point')} (point) or ${readNumber(cell, 'comma')} (comma)`;
  throw origin.error(place, `${quote(cell)} could be ${readings}, by its decimal mark.`, {
    option: 'decimal',
    values: ['point', 'comma'],
  });
}

/** A spreadsheet's sum under the bars. */
const isTotal = (cell: Cell): boolean => typeof cell === 'string' && /^\s*((grand )?totals?|sum|average)\b/i.test(cell);

/** Counts the rows that share an oddity, for one note about them all. */
class Tally {
  private count = 0;
  private first = 0;

  add(place: number): void {
    if (this.count++ === 0) this.first = place;
  }

  note({ name, unit }: Origin, what: string): string[] {
    const more = this.count > 1 ? ` and ${this.count - 1} more` : '';
    return this.count > 0 ? [`${name}, ${unit} ${this.first}${more}: ${what}`] : [];
  }
}

/** Turns the rows of any format into bars. The first batch must hold the header. */
export class BarTable implements TableReader<LoadedBars> {
  private layout: Layout | undefined;
  private mark: DecimalMark = 'point';
  private unsorted: Float64Array = new Float64Array(0);
  private readonly times: Times;
  private readonly open = new Column();
  private readonly high = new Column();
  private readonly low = new Column();
  private readonly close = new Column();
  private readonly volume = new Column();
  private readonly skipped = new Tally();
  private readonly outOfRange = new Tally();

  constructor(
    private readonly origin: Origin,
    private readonly options: ReadOptions,
    /** False where the separator is a semicolon, as 1.234 may then be a thousand and more. */
    private readonly pointIsUsual = true,
  ) {
    this.times = new Times(origin, options);
  }

  add(rows: readonly Row[], placeOf: (index: number) => number): void {
    const first = !this.layout;
    this.layout ??= this.begin(rows, placeOf);
    for (let i = first ? this.layout.start : 0; i < rows.length; i++)
      this.addRow(rows[i] as Row, placeOf(i), this.layout);
    if (this.open.length > MAX_BARS)
      throw new ReadError(`${this.origin.name} has more than the limit of 10 million bars.`);
  }

  finish(): LoadedBars {
    const { origin, open, high, low, close, volume } = this;
    if (open.length === 0) throw new ReadError(`${origin.name} has no bars.`);
    const time = this.times.finish();
    this.unsorted = time;
    const bars = {
      time,
      open: open.values,
      high: high.values,
      low: low.values,
      close: close.values,
      volume: volume.values,
    };
    const notes = [
      ...this.skipped.note(origin, 'no bar, so left out.'),
      ...this.outOfRange.note(origin, 'the open or close lies outside the range from low to high.'),
    ];
    const rising = time.every((each, i) => i === 0 || each > (time[i - 1] as number));
    return { bars: rising ? bars : this.sorted(bars), notes };
  }

  /** The line or row of each bar, in the table's order, and its time. It is complete after `finish`. */
  get rows(): { readonly places: Float64Array; readonly time: Float64Array } {
    return { places: this.times.places.values, time: this.unsorted };
  }

  private begin(rows: readonly Row[], placeOf: (index: number) => number): Layout {
    const layout = findLayout(rows);
    if (!layout) throw new ReadError(`${this.origin.name} ${describeLack(rows)}`);
    function* numbers({ start, open, high, low, close, volume }: Layout): Generator<[Cell, number]> {
      for (let i = start; i < Math.min(rows.length, 5000); i++) {
        for (const column of [open, high, low, close, volume]) yield [rows[i]?.[column], placeOf(i)];
      }
    }
    this.mark = this.options.decimal ?? settleMark(numbers(layout), this.origin, this.pointIsUsual);
    return layout;
  }

  private addRow(row: Row, place: number, layout: Layout): void {
    const { mark } = this;
    const open = readNumber(row[layout.open], mark);
    const high = readNumber(row[layout.high], mark);
    const low = readNumber(row[layout.low], mark);
    const close = readNumber(row[layout.close], mark);
    if (
      layout.width !== undefined &&
      row.length > layout.width &&
      !row.slice(layout.width).every(isBlank) &&
      isTime(row[layout.time])
    ) {
      const fix = 'Put quotes around any value that holds the separator.';
      throw this.origin.error(place, `there are ${row.length} values under ${layout.width} column names. ${fix}`);
    }
    if (Number.isNaN(open + high + low + close) || isTotal(row[layout.time])) {
      this.passOver(row, place, layout);
      return;
    }
    const volume = layout.volume < 0 ? Number.NaN : readNumber(row[layout.volume], mark);
    if (Number.isNaN(volume) && layout.volume >= 0 && !isBlank(row[layout.volume])) {
      throw this.notANumber('volume', row[layout.volume], place);
    }
    const stamp = row[layout.time];
    this.times.add(layout.clock < 0 ? stamp : `${textOf(stamp)} ${clockOf(row[layout.clock])}`.trim(), place, mark);
    if (open > high || open < low || close > high || close < low) this.oddRange(high, low, place, layout);
    this.open.push(open);
    this.high.push(high);
    this.low.push(low);
    this.close.push(close);
    this.volume.push(volume);
  }

  /** Real feeds do have closes outside the range, such as settlement prices. Without a header it shows another order. */
  private oddRange(high: number, low: number, place: number, { width }: Layout): void {
    if (high < low) {
      throw this.origin.error(place, `the high ${high} is below the low ${low}. Correct the bar, or the column names.`);
    }
    if (width === undefined && this.open.length < 20) {
      const fix = 'If the columns are not time, open, high, low, close, name them in a header.';
      throw this.origin.error(place, `the open or close lies outside the range ${low} to ${high}. ${fix}`);
    }
    this.outOfRange.add(place);
  }

  /** Leaves out an empty row, a day without prices, a footer or a repeated header, and refuses a damaged bar. */
  private passOver(row: Row, place: number, layout: Layout): void {
    if (row.every(isBlank)) return;
    const cells = PRICES.map((price) => row[layout[price]]);
    const dated = isTime(row[layout.time]);
    const complete = row.length > Math.max(...PRICES.map((price) => layout[price]));
    const isText = !dated && !cells.some(isNumber) && !(row.length === 1 && isTime(textOf(row[0]).split(/[,;\t|]/)[0]));
    if (isText || isTotal(row[layout.time]) || (dated && complete && cells.every(isBlank))) {
      this.skipped.add(place);
      return;
    }
    const wrong = cells.findIndex((cell) => Number.isNaN(readNumber(cell, this.mark)));
    throw this.notANumber(PRICES[wrong] ?? 'price', cells[wrong], place);
  }

  private notANumber(field: string, cell: Cell, place: number): ReadError {
    if (isBlank(cell)) return this.origin.error(place, `the bar has no ${field}. Fill it in, or remove the bar.`);
    const problem = isNumber(cell) ? `a number with a decimal ${this.mark}, like the others` : 'a number';
    return this.origin.error(place, `the ${field} ${quote(cell)} is not ${problem}. Correct it, or remove the bar.`);
  }

  private sorted(bars: BarColumns): BarColumns {
    const { time } = bars;
    const order = Array.from(time.keys()).sort((a, b) => (time[a] as number) - (time[b] as number));
    const repeat = order.findIndex((row, i) => i > 0 && time[row] === time[order[i - 1] as number]);
    if (repeat > 0) {
      const [earlier = 0, later = 0] = order.slice(repeat - 1, repeat + 1);
      const { values: places } = this.times.places;
      const same = `the time ${formatTime(time[later] as number)} is also that of ${this.origin.unit} ${places[earlier]}`;
      throw this.origin.error(places[later] as number, `${same}. Keep one bar for each time, of one symbol.`);
    }
    const columns = FIELDS.map((field) => {
      const column = bars[field];
      return [field, column.map((_, i) => column[order[i] as number] as number)];
    });
    return Object.fromEntries(columns);
  }
}

/** A time of day from a column of its own, where 930 and 093000 both mean 09:30. */
function clockOf(cell: Cell): string {
  const text = textOf(cell);
  if (!/^\d{1,6}$/.test(text)) return text;
  return text.padStart(text.length > 4 ? 6 : 4, '0').replace(/(\d\d)(?=\d)/g, '$1:');
}
