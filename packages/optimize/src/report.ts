import { renderPage, type Section } from '@pyne/chart';
import { type Axis, valueAt } from './space.ts';
import type { Study, Trial } from './study.ts';
import { ranked, warningsOf } from './summary.ts';
import { describeStudy, tablesOf } from './tables.ts';

const MAX_CELLS = 30;
const MAX_POINTS = 4000;
const MAX_MAPS = 6;

const short = (value: number): number => Number(value.toPrecision(5));

/** An axis cut into at most `MAX_CELLS` ranges of values. */
function cellsOf(axis: Axis | undefined, index: number) {
  const size = axis?.size ?? 1;
  const width = Math.ceil(size / MAX_CELLS);
  const labelOf = (cell: number) => {
    const ends = [cell * width, Math.min(size, (cell + 1) * width) - 1];
    return axis ? [...new Set(ends.map((each) => valueAt(axis, each)))].join('–') : '';
  };
  return {
    options: {
      type: 'category',
      name: axis?.name ?? '',
      nameLocation: 'middle',
      nameGap: 32,
      data: Array.from({ length: Math.ceil(size / width) }, (_, cell) => labelOf(cell)),
    },
    cellOf: ({ point }: Trial) => Math.floor((point[index] ?? 0) / width),
  };
}

/** The best training score in each cell of two axes. `trials` has the best first. */
function heatMap({ plan }: Study, trials: readonly Trial[], first: number, second: number): Section {
  const [x, y] = [cellsOf(plan.space[first], first), cellsOf(plan.space[second], second)];
  const cells = new Map<string, [number, number, number]>();
  for (const trial of trials) {
    const place = [x.cellOf(trial), y.cellOf(trial)] as const;
    if (!cells.has(place.join())) cells.set(place.join(), [...place, short(trial.isScore as number)]);
  }
  const [winner, ...others] = [...cells.values()];
  const reach = Math.max(...[...cells.values()].map(([, , score]) => Math.abs(score))) || 1;
  return {
    kind: 'echarts',
    heading: `Best training score by ${[x, y].flatMap(({ options }) => options.name || []).join(' and ')}`,
    height: Math.min(520, 150 + 22 * y.options.data.length),
    options: {
      animation: false,
      tooltip: { renderMode: 'richText' },
      grid: { left: 80, right: 130, top: 10, bottom: 56 },
      xAxis: x.options,
      yAxis: { ...y.options, nameGap: 60 },
      visualMap: {
        min: -reach,
        max: reach,
        precision: reach < 100 ? 2 : 0,
        calculable: true,
        right: 10,
        top: 'middle',
        itemHeight: 110,
        inRange: { color: ['#b2182b', '#ef8a62', '#ece9e4', '#67a9cf', '#2166ac'] },
      },
      series: [
        { type: 'heatmap', data: [...others, { value: winner, itemStyle: { borderColor: '#000', borderWidth: 2 } }] },
      ],
    },
  };
}

/** How far the mean score moves along an axis. */
function effectOf(trials: readonly Trial[], axis: Axis, index: number): number {
  const parts = Math.min(axis.size, 5);
  const groups = Array.from({ length: parts }, () => ({ sum: 0, count: 0 }));
  for (const { point, isScore } of trials) {
    const group = groups[Math.floor(((point[index] as number) * parts) / axis.size)] as (typeof groups)[number];
    group.sum += isScore as number;
    group.count++;
  }
  return groups.reduce((total, { sum, count }) => total + (count ? (sum * sum) / count : 0), 0);
}

/** A map for each pair of axes, those that matter most first. */
function heatMaps(study: Study): Section[] {
  const trials = ranked(study).filter(({ isScore }) => isScore !== null);
  if (trials.length === 0) return [];
  const order = study.plan.space
    .map((axis, index) => ({ index, effect: effectOf(trials, axis, index) }))
    .sort((a, b) => b.effect - a.effect)
    .map(({ index }) => index);
  const pairs = order.flatMap((second, i) => order.slice(0, i).map((first) => [first, second] as const));
  const text = "The winner's cell is outlined. A white cell has no trial with a score.";
  const maps = (pairs.length > 0 ? pairs.slice(0, MAX_MAPS) : [[0, 1] as const]).map((pair) =>
    heatMap(study, trials, ...pair),
  );
  return maps.toSpliced(1, 0, { kind: 'text', text });
}

/** Each fold's winner on its test window, starting where the one before ended. */
function equity({ folds, time }: Study): Section {
  const stride = Math.ceil(folds.reduce((sum, { curve }) => sum + curve.length, 0) / MAX_POINTS);
  let before = 0;
  const series = folds.map(({ test, train, curve }, fold) => {
    const { start } = test ?? train;
    const data: [number, number][] = [];
    for (const [i, profit] of curve.entries()) {
      if (i % stride === 0 || i === curve.length - 1)
        data.push([time[start + i] as number, Number((before + profit).toFixed(2))]);
    }
    before += curve.at(-1) ?? 0;
    const name = folds.length > 1 ? `Fold ${fold}` : 'Profit';
    return { type: 'line', name, data, showSymbol: false, lineStyle: { width: 1.5 }, areaStyle: { opacity: 0.08 } };
  });
  return {
    kind: 'echarts',
    heading: `${folds[0]?.test ? 'Out-of-sample' : 'In-sample'} equity: the profit so far, with open trades`,
    height: 340,
    options: {
      animation: false,
      useUTC: true,
      tooltip: { trigger: 'axis', renderMode: 'richText' },
      grid: { left: 80, right: 130, top: 16, bottom: 36 },
      xAxis: { type: 'time' },
      yAxis: { type: 'value' },
      series,
    },
  };
}

/** A study as one HTML file that works offline. */
export function renderStudy(study: Study, notes: readonly string[] = []): Promise<string> {
  const [winner = [], ...tables] = tablesOf(study, 50).map(
    ({ rows, ...table }): Section => ({ kind: 'table', ...table, rows: rows.map((cells) => ({ cells })) }),
  );
  const texts = [`${describeStudy(study)}.`, ...warningsOf(study), ...notes].map(
    (text): Section => ({ kind: 'text', text }),
  );
  const figures = study.best ? [equity(study), ...heatMaps(study)] : [];
  return renderPage({ title: study.plan.title, sections: [texts, winner, figures, tables].flat() });
}
