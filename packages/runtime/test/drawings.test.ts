import { expect, test } from 'vitest';
import { rampBars } from './bars.ts';
import { indicator, runBoth } from './run.ts';

function drawn(source, count = 3) {
  const result = runBoth(source.startsWith('//@') ? source : indicator(source), rampBars(count));
  expect(result.error).toBeUndefined();
  return result.drawings;
}

test('a line has its arguments, its defaults and its later changes', () => {
  const { lines } = drawn(`var l = line.new(0, low, 1, high, width = 2)
l.set_xy2(bar_index, close), l.set_style(line.style_dashed)`);
  const look = {
    xloc: 'bar_index',
    extend: 'none',
    color: 0x2962ffff,
    style: 'dashed',
    width: 2,
    force_overlay: false,
  };
  expect(lines).toEqual([{ id: 0, x1: 0, y1: 9, x2: 2, y2: 13, ...look }]);
});

test('points are read by the xloc, and copied at the call', () => {
  const { boxes, labels, polylines } = drawn(
    `p = chart.point.new(5000, 7, 1.5)
b = box.new(p, chart.point.now(), xloc = xloc.bar_time)
l = label.new(chart.point.from_index(1, 2), "a")
l.set_point(p)
polyline.new(array.from(p, p.copy()), closed = true)
p.price := 9
b.set_bottom_right_point(p)`,
    1,
  );
  expect(boxes).toMatchObject([{ left: 5000, top: 1.5, right: 5000, bottom: 9 }]);
  expect(labels).toMatchObject([{ x: 7, y: 1.5, text: 'a', tooltip: '' }]);
  expect(polylines).toMatchObject([{ closed: true, points: Array(2).fill({ x: 7, y: 1.5 }) }]);
});

test('an old version has its own defaults, and the properties that came later', () => {
  const { labels } = drawn(indicator('label.new(bar_index, high, style = label.style_labelup)', 4), 1);
  expect(labels).toMatchObject([
    { style: 'label_up', textcolor: 0x363a45ff, text_formatting: 0, force_overlay: false },
  ]);
});

test('the oldest go a few past the limit, wherever the declaration stands', () => {
  const source = '//@version=6\nlabel.new(bar_index, 0)\nindicator("Test", max_labels_count = 10)';
  expect(drawn(source, 15).labels).toHaveLength(15);
  expect(drawn(source, 16).labels.map(({ x }) => x)).toEqual([6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
});

test("x counts the chart's bars when the script runs on the last few", () => {
  const source = '//@version=6\nindicator("Test", calc_bars_count = 2)\nline.new(bar_index - 1, 0, bar_index + 5, 0)';
  expect(drawn(source, 10).lines).toMatchObject([
    { x1: 7, x2: 13 },
    { x1: 8, x2: 14 },
  ]);
});

test('a pair of lines has one fill, which ends with either', () => {
  const source = `var a = line.new(0, 0, 1, 1), var b = line.new(0, 1, 1, 2)
if bar_index % 2 == 0
    linefill.new(a, b, #111111)
else
    linefill.new(b, a, #222222)
if bar_index == 2
    b.delete()`;
  expect(drawn(source, 2).linefills).toMatchObject([{ line1: 1, line2: 0, color: 0x222222ff }]);
  expect(drawn(source, 4).linefills).toEqual([]);
});

test('calls on na drawings do nothing', () => {
  const drawings = drawn(`line l = na, table t = na
l.set_x1(1), l.delete(), l.copy(), linefill.new(l, l, na), t.cell(0, 0), t.cell_set_text(0, 0), t.clear(0, 0)`);
  expect(Object.values(drawings).flat()).toEqual([]);
});

test('cells are set afresh, changed, cleared and merged', () => {
  const { tables } = drawn(`var t = table.new(position.top_right, 3, 2)
t.cell(0, 0, "old", bgcolor = color.red), t.cell(0, 0, str.tostring(bar_index))
t.cell_set_text(2, 1, "set"), t.cell(1, 1, "gone"), t.clear(1, 1), t.merge_cells(0, 0, 2, 0)`);
  expect(tables).toMatchObject([
    {
      cells: [
        { column: 0, row: 0, text: '2', bgcolor: Number.NaN },
        { column: 2, row: 1, text: 'set', text_halign: 'center', tooltip: '' },
      ],
      merged: [{ start_column: 0, start_row: 0, end_column: 2, end_row: 0 }],
    },
  ]);
});

test('a position shows its newest table, and one made on every bar does not pile up', () => {
  const source = `var old = table.new(position.top_left, 1, 1), old.cell(0, 0, "old")
table.new(position.top_left, 1, 1).cell(0, 0, str.tostring(array.size(table.all)))`;
  expect(drawn(source, 50).tables).toMatchObject([{ cells: [{ text: '2' }] }]);
});

test('nor do tables that are moved after they are made', () => {
  const source = `t = table.new(position.top_left, 1, 1)
t.set_position(position.top_right), t.cell(0, 0, str.tostring(array.size(table.all)))`;
  expect(drawn(source, 50).tables).toMatchObject([{ position: 'top_right', cells: [{ text: '9' }] }]);
});
