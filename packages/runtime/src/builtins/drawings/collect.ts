import type { Context } from '../../run/context.ts';
import { Canvas } from './canvas.ts';
import type { Drawings, DrawnTable } from './drawn.ts';

function shownTables(canvas: Canvas): DrawnTable[] {
  const filled = canvas.table.contents().flatMap((table) => {
    const set = Object.values(table.cells).filter((cell) => cell !== undefined);
    const cells = set.map((cell) => ({ ...cell, column: cell.column || 0, row: cell.row || 0 }));
    return cells.length > 0 ? { ...table, cells } : [];
  });
  return [...new Map(filled.map((table) => [table.position, table])).values()].sort((a, b) => a.id - b.id);
}

/** Copies of a run's drawings. `chartBar` turns an index of the script's bars into one of the chart's. */
export function collectDrawings(context: Context, chartBar: (bar: number) => number): Drawings {
  const canvas = context.service(Canvas);
  const onChart = ({ xloc }: { readonly xloc: string }, x: number) => (xloc === 'bar_time' ? x : chartBar(x));
  return {
    lines: canvas.line.contents().map((line) => ({ ...line, x1: onChart(line, line.x1), x2: onChart(line, line.x2) })),
    labels: canvas.label.contents().map((label) => ({ ...label, x: onChart(label, label.x) })),
    boxes: canvas.box
      .contents()
      .map((box) => ({ ...box, left: onChart(box, box.left), right: onChart(box, box.right) })),
    polylines: canvas.polyline.contents().map((polyline) => ({
      ...polyline,
      points: polyline.points.map(({ x, y }) => ({ x: onChart(polyline, x), y })),
    })),
    linefills: canvas.linefill.contents().map((fill) => ({ ...fill, line1: fill.line1.id, line2: fill.line2.id })),
    tables: shownTables(canvas),
  };
}
