import assert from 'node:assert/strict';
import { check } from '@pyne/checker';
import { convert } from '@pyne/convert';
import { csvOf, parseBars, parseExport, ReadError } from '@pyne/data';
import { fixAll, lintChecked } from '@pyne/lint';
import { format, parse } from '@pyne/parser';
import { Runtime } from '@pyne/runtime';
import { walkBars } from '../../../runtime/test/bars.ts';

const BARS = walkBars(40);

/** Throws unless each stage gives a result or a located error, and the engines agree. Returns how far the script got. */
export function tryScript(source) {
  const parsed = parse(source);
  const checked = check(parsed);
  const findings = lintChecked(source, checked);
  for (const { start, end, message } of [...checked.diagnostics, ...findings])
    assert(start >= 0 && start <= end && end <= source.length, `No place: ${message}`);
  fixAll(source, { unsafe: true });
  const formatted = format(source);
  assert.equal(formatted.diagnostics.length, parsed.diagnostics.length, 'The formatter gave up');
  assert(format(formatted.source).source === formatted.source, 'Formatting twice changes the text');
  convert(source);
  const outcomes = ['interpret', 'compile'].map((mode) => Runtime.run(source, BARS, { mode, timeoutSeconds: 1 }));
  if (outcomes.some(({ timedOut }) => timedOut)) return 'timeout';
  const [interpreted, compiled] = outcomes.map((outcome) => JSON.stringify({ ...outcome, mode: '' }));
  if (!/timenow|math\.random|\brandom\(/.test(source)) assert(compiled === interpreted, 'The engines differ');
  const [{ ok, kind, line, error }] = outcomes;
  assert(ok || kind === 'data' || line >= 1, `No place: ${error}`);
  return ok ? 'ran' : kind;
}

const ECHO = Runtime.prepare('//@version=6\nindicator("Echo")\nplot(close)\nplot(time_close)\nplot(dayofweek)');

/** Throws unless the text is refused by name, or gives bars in order that can be run and written. */
export function tryTable(text) {
  const [loaded] = [parseBars, parseExport].map((read) => {
    try {
      return read(text, {}, 'bars.csv');
    } catch (error) {
      if (!(error instanceof ReadError && error.message.includes('bars.csv'))) throw error;
      return undefined;
    }
  });
  if (!loaded) return 'refused';
  const { time, close } = loaded.bars;
  assert(
    time.every((each, i) => Number.isFinite(each) && (i === 0 || each > time[i - 1])),
    'The times are out of order',
  );
  assert(close.every(Number.isFinite), 'A price is not a number');
  Array.from(csvOf(time, [{ title: 'close', values: close }]));
  ECHO.run(loaded.bars);
  return 'read';
}

const rows = BARS.slice(0, 6);
const table = (header, stamp, separator = ',') =>
  `${header}${rows.map(({ time, ...rest }) => `${[stamp(new Date(time)), ...Object.values(rest)].join(separator)}\n`).join('')}`;

/** Files of bars in each layout, and a list of trades. */
export const TABLES = [
  table('time,open,high,low,close,Volume\n', (date) => date / 1000),
  table('Date,Open,High,Low,Close,Volume\n', (date) => date.toJSON()),
  table('', Number),
  table('', (date) => date.toJSON().slice(0, 16).replaceAll('-', '.').replace('T', '\t'), '\t'),
  table('Prices\n\nDate,Open,High,Low,Close,Vol.\n', (date) => `"Jan 15, 2024 ${date.getUTCHours() + 1}:30 AM"`),
  table('sep=;\nDatum;Open;High;Low;Close;Volume\n', (date) => `15/01/2024 ${date.getUTCHours()}:00`, ';').replaceAll(
    '.',
    ',',
  ),
  JSON.stringify(rows, null, 1),
  JSON.stringify({ bars: rows.map(Object.values) }),
  JSON.stringify(Object.fromEntries(Object.keys(rows[0]).map((key) => [key, rows.map((row) => row[key])]))),
  rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
  `Trade #,Type,Date/Time,Signal,Price USD,Position size (qty),Net P&L USD
1,Exit long,2024-01-02 10:00,Sell,101.5,2,3
1,Entry long,2024-01-01 09:00,Buy,100,2,3
2,Exit short,2024-01-04 10:00,Open,99,1,2.5
2,Entry short,2024-01-02 10:00,Sell,101.5,1,2.5
`,
];
