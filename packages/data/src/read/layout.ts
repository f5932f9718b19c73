import { readDate, splitStamp } from './dates.ts';
import { readNumber } from './numbers.ts';
import { type Cell, type Row, textOf } from './options.ts';

export const PRICES = ['open', 'high', 'low', 'close'] as const;

/** Which column holds what; -1 where there is none. */
export type Columns = Readonly<Record<'time' | 'clock' | (typeof PRICES)[number] | 'volume', number>>;

export interface Layout extends Columns {
  /** The index of the first row of data. */
  readonly start: number;
  /** The header's number of cells, if there is a header. */
  readonly width: number | undefined;
}

/** The names of each column, best first, as `nameOf` spells them. */
const NAMES = {
  time: /^(unix|unixtime|unixtimestamp|timestamp|timestamps|opentime|starttime|datetime|time|ts|t|epoch|gmttime|localtime|timeopen|zeit|uhrzeit|heure|hora)$/,
  date: /^(date|day|tradedate|dtyyyymmdd|datum|fecha|data)$/,
  open: /^(open|openprice|priceopen|opening|o|eröffnung|ouverture|apertura)$/,
  high: /^(high|highprice|pricehigh|highest|h|max|hoch|haut|máximo)$/,
  low: /^(low|lowprice|pricelow|lowest|l|min|tief|bas|mínimo)$/,
  close: /^(close|closeprice|priceclose|closing|closelast|c|schluss|schlusskurs|clôture|cierre)$/,
  last: /^(last|lastprice|latest|price|settle)$/,
  volume: /^(volume|vol|v|volumen)$/,
  ticks: /^(tickvol|tickvolume)$/,
  traded: /^(volume(?!ma$|sma$|ema$)[a-z]+|basevolume|totalvolume|realvolume|sharestraded)$/,
};

/** Without case, units in brackets, numbering, spaces and punctuation. */
export const nameOf = (cell: Cell): string =>
  textOf(cell)
    .slice(0, 100)
    .toLowerCase()
    .replace(/\(.*\)|\[.*\]|[ _](utc|gmt|ms)$|[^\p{L}]/gu, '');

/** Whether a name is that of a price or a time. */
export const isColumnName = (name: string): boolean => Object.values(NAMES).some((form) => form.test(nameOf(name)));

export const isNumber = (cell: Cell): boolean =>
  !Number.isNaN(readNumber(cell, 'point')) || !Number.isNaN(readNumber(cell, 'comma'));

export const isTime = (cell: Cell): boolean => isNumber(cell) || !Number.isNaN(readDate(splitStamp(textOf(cell)).date));

const isClock = (cell: Cell): boolean => /^\d{1,2}:\d\d/.test(textOf(cell));

/** The columns that a row names. `sample` is a row of data. */
export function columnsNamed(header: Row, sample: Row = []): Columns {
  const names = header.map(nameOf);
  const find = (...kinds: (keyof typeof NAMES)[]) =>
    kinds.map((kind) => names.findIndex((name) => NAMES[kind].test(name))).find((index) => index >= 0) ?? -1;
  const [date, time] = [find('date'), find('time')];
  const split = date >= 0 && time >= 0 && (isClock(sample[time]) || /^\d{1,6}$/.test(textOf(sample[time])));
  const prices = { open: find('open'), high: find('high'), low: find('low'), close: find('close', 'last') };
  // A pandas index has no name, or that of the header's own level.
  const index = /^(|price|index)$/.test(names[0] ?? '-') && prices.close !== 0 ? 0 : -1;
  // MetaTrader's real volume is 0 for forex and CFDs, where charts show tick volume.
  const real = find('volume', 'traded');
  const ticks = find('ticks');
  const volume = ticks >= 0 && !(readNumber(sample[real], 'point') > 0) ? ticks : real;
  return { time: split || time < 0 ? (date < 0 ? index : date) : time, clock: split ? time : -1, ...prices, volume };
}

/** The columns without which there are no bars. */
export const lacking = (columns: Columns): string[] => (['time', ...PRICES] as const).filter((key) => columns[key] < 0);

/** Time, open, high, low, close and volume, as exchanges and MetaTrader write them without a header. */
function columnsInOrder(row: Row, following: readonly Row[]): Columns | undefined {
  const open = isClock(row[1]) ? 2 : 1;
  if (!isTime(row[0]) || !PRICES.every((_, i) => isNumber(row[open + i]))) return undefined;
  // Kraken puts the average price before the volume.
  const isAverage = (each: Row) =>
    Number(each[5]) === 0 || (Number(each[5]) <= Number(each[2]) && Number(each[5]) >= Number(each[3]));
  const volume = open + (open === 1 && row.length === 8 && following.every(isAverage) ? 5 : 4);
  return { time: 0, clock: open === 2 ? 1 : -1, open, high: open + 1, low: open + 2, close: open + 3, volume };
}

/** How many rows of titles may stand above the bars. */
const MAX_TITLE_ROWS = 100;

/** Finds the header, or else the first row that reads as a bar. */
export function findLayout(rows: readonly Row[]): Layout | undefined {
  let named = false;
  for (const [index, row] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const following = rows.slice(index + 1, index + 20);
    const sample = following.find((each) => each.filter(isNumber).length >= PRICES.length);
    const columns = columnsNamed(row, sample);
    const absent = lacking(columns).length;
    if (absent === 0) return { ...columns, start: index + 1, width: row.length };
    // Under a header that lacks a column, the usual order would be a guess.
    named ||= absent < PRICES.length;
    const unnamed = named ? undefined : columnsInOrder(row, [row, ...following]);
    if (unnamed) return { ...unnamed, start: index, width: undefined };
  }
  return undefined;
}

/** Why `findLayout` found nothing. */
export function describeLack(rows: readonly Row[]): string {
  const [best] = rows
    .slice(0, MAX_TITLE_ROWS)
    .map((row) => ({ row, absent: lacking(columnsNamed(row)) }))
    .filter(({ absent }) => absent.length < PRICES.length)
    .sort((a, b) => a.absent.length - b.absent.length);
  const wanted = 'Bars need the columns time, open, high, low and close, and may have volume.';
  if (!best) return `has no bars. ${wanted}`;
  const found = JSON.stringify(best.row.map(textOf).join(', ').slice(0, 120));
  return `has no column for ${best.absent.join(' or ')} among ${found}. ${wanted}`;
}
