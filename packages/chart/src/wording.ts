const formats = new Map<string, Intl.NumberFormat>();

function digits(value: number, least: number, most: number): string {
  const key = `${least} ${most}`;
  const options = { minimumFractionDigits: least, maximumFractionDigits: most };
  const format = formats.get(key) ?? new Intl.NumberFormat('en-US', options);
  formats.set(key, format);
  return format.format(value || 0).replace('-', '−');
}

/** With `precision` decimals, or else with as many as its size calls for. */
export function formatNumber(value: number, precision?: number): string {
  if (!Number.isFinite(value)) return '∅';
  const size = Math.abs(value);
  if (size >= 1e15) return value.toExponential(2);
  if (precision !== undefined) return digits(value, precision, precision);
  if (size >= 1e6) return value.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 5 });
  return digits(value, 2, size > 0 && size < 10 ? Math.min(16, 3 - Math.floor(Math.log10(size))) : 2);
}

export const formatCount = (count: number): string => digits(count, 0, 6);

export const formatPercent = (value: number): string => (Number.isFinite(value) ? `${digits(value, 2, 2)}%` : '∅');

export const formatClock = (clock: number, intraday: boolean): string =>
  Number.isNaN(clock)
    ? ''
    : new Date(clock)
        .toISOString()
        .slice(0, intraday ? (clock % 60_000 ? 19 : 16) : 10)
        .replace('T', ' ');

/** At most `limit` characters, and none that XML forbids. */
export function fitText(text: string, limit = 200): string {
  const cut = text.length > limit ? `${text.slice(0, limit)}…` : text;
  return cut.replaceAll('\t', '    ').replace(/(?!\n)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '');
}
