import { expect, test } from 'vitest';
import { parseExport } from '../src/index.ts';

const trades = (size, price) => `Trade #,Type,Date and time,Price USD,${size}
1,Exit long,2024-01-15 10:00,${price},2
1,Entry long,2024-01-14 09:00,100,2`;

test('a header may have full-width brackets', () =>
  expect(parseExport(trades('Size （qty）', 101)).trades).toMatchObject([{ qty: 2, exitPrice: 101 }]));

test('a fill without a price is refused', () =>
  expect(() => parseExport(trades('Size', ''))).toThrow('line 2: the exit has no price'));

test("a column of the user's remarks is passed over, but a plot of only na is not", () => {
  const text = 'time,open,high,low,close,Mean,Remark\n2024-01-15,2,3,1,2,NaN,checked\n2024-01-16,2,3,1,2,NaN,';
  expect(parseExport(text).columns.map(({ title }) => title)).toEqual(['Mean']);
});
