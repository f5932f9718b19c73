import { type Cell, type DecimalMark, textOf } from './options.ts';

const BLANK = /^(|-+|–|—|null|nan|na|n\/a|#n\/a|none)$/i;

/** Whether a cell says that there is no value. */
export const isBlank = (cell: Cell): boolean => BLANK.test(textOf(cell));

/** Without currency signs, the spaces and apostrophes that group digits, and a spreadsheet's `="..."`. */
const bare = (cell: Cell): string =>
  textOf(cell)
    .replace(/[０-９．，－]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^="(.*)"$/, '$1')
    .replace(/\p{Sc}|(?<=\d)[\s'’](?=\d{3}(?!\d))|^'/gu, '')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/^\((.*)\)$/, '-$1');

const FORMS: Readonly<Record<DecimalMark, RegExp>> = {
  point: /^([+-]?(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}))(?:\.(\d*))?(?:e([+-]?\d+)|\s?([kmb]))?$/i,
  comma: /^([+-]?(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+))(?:,(\d*))?(?:e([+-]?\d+)|\s?([kmb]))?$/i,
};

const NINE = '9'.charCodeAt(0);

const POWERS: Readonly<Record<string, number>> = { k: 3, m: 6, b: 9 };

function readWritten(cell: Cell, mark: DecimalMark): number {
  const [, whole = '', fraction = '', exponent, suffix = ''] = FORMS[mark].exec(bare(cell)) ?? [];
  return Number(`${whole.replace(/[.,]/g, '')}.${fraction}e${exponent ?? POWERS[suffix.toLowerCase()] ?? 0}`);
}

/** The number in a cell, or NaN. */
export function readNumber(cell: Cell, mark: DecimalMark): number {
  let value = typeof cell === 'number' ? cell : Number.NaN;
  if (typeof cell === 'string') {
    if (mark === 'point') value = Number(cell);
    else if (!cell.includes('.')) value = Number(cell.replace(',', '.'));
    // `Number` reads a blank as 0, and takes 0x10.
    if (Number.isNaN(value) || (value === 0 && cell !== '0') || cell.charCodeAt(1) > NINE)
      value = readWritten(cell, mark);
  }
  return Number.isFinite(value) ? value : Number.NaN;
}

/** The one decimal mark with which a cell is a number; `either` if it is a different number with each. */
export function markOf(cell: Cell): DecimalMark | 'either' | undefined {
  if (typeof cell !== 'string' || !/[.,]/.test(cell)) return undefined;
  const [point, comma] = [readWritten(cell, 'point'), readWritten(cell, 'comma')].map((value) => !Number.isNaN(value));
  if (point && comma) return 'either';
  return point ? 'point' : comma ? 'comma' : undefined;
}
