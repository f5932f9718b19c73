import { formatTime } from '@pyne/data';
import type { Params } from './space.ts';
import type { Stats } from './stats.ts';
import type { Outcome, Study } from './study.ts';
import { ranked } from './summary.ts';
import type { Window } from './windows.ts';

/** A table for people, in a terminal or on a page. */
export interface Table {
  readonly heading: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const figure = (value: number | null | undefined, decimals = 2): string =>
  value?.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals }) ?? '-';

const FIGURES: readonly (readonly [title: string, key: keyof Stats, decimals?: number])[] = [
  ['Net profit', 'totalPnl'],
  ['Open profit', 'openPnl'],
  ['Drawdown', 'maxDd'],
  ['Profit factor', 'profitFactor', 3],
  ['Sharpe', 'sharpe', 3],
  ['Win rate, %', 'winRate'],
  ['Closed trades', 'trades', 0],
];

const describeParams = (params: Params): string =>
  Object.entries(params)
    .map(([name, value]) => `${name} = ${value}`)
    .join(', ');

/** One line on how a study was made. */
export const describeStudy = ({ plan, trials, time }: Study): string =>
  `${figure(trials.length, 0)} trials by ${plan.sampler} on ${figure(time.length, 0)} bars, for ${plan.objective}, with validation ${plan.validation.mode}`;

/** The winner, the folds, the winner's neighbours and the `top` trials. */
export function tablesOf(study: Study, top: number): Table[] {
  const { plan, folds, time, best } = study;
  const fold = folds.at(-1);
  if (!fold || !best) return [];
  const ifTested = <Cell>(...cells: Cell[]) => (fold.test ? cells : []);
  const day = (bar: number) => formatTime(time[bar] as number).slice(0, 10);
  const span = (window?: Window) => (window ? `${day(window.start)} to ${day(window.end - 1)}` : '');
  const scoreColumns = ['Training score', 'Training profit', ...ifTested('Test score', 'Test profit')];
  const scores = (outcome?: Outcome) => [
    figure(outcome?.isScore, 3),
    figure(outcome?.isStats?.totalPnl),
    ...ifTested(figure(outcome?.oosScore, 3), figure(outcome?.oosStats?.totalPnl)),
  ];
  const changed = ({ params }: Outcome) =>
    describeParams(Object.fromEntries(Object.entries(params).filter(([name, value]) => value !== best.params[name])));
  const tested = folds.reduce((sum, { winner }) => sum + (winner?.oosStats?.totalPnl ?? 0), 0);
  const tables: Table[] = [
    {
      heading: `Winner${folds.length > 1 ? ' of the last fold' : ''}: ${describeParams(best.params)}`,
      columns: ['', 'Training', ...ifTested('Test')],
      rows: [
        ['Bars', span(fold.train), ...ifTested(span(fold.test))],
        ['Score', figure(best.isScore, 3), ...ifTested(figure(best.oosScore, 3))],
        ...FIGURES.map(([title, key, decimals]) => [
          title,
          ...[best.isStats, ...ifTested(best.oosStats)].map((stats) => figure(stats?.[key], decimals)),
        ]),
      ],
    },
    {
      heading: `Folds, with a test profit of ${figure(tested)} in all`,
      columns: ['Test window', 'Winner', ...scoreColumns],
      rows:
        folds.length < 2
          ? []
          : folds.map(({ test, winner }) => [
              span(test),
              winner ? describeParams(winner.params) : 'none',
              ...scores(winner),
            ]),
    },
    {
      heading: 'Neighbours, one step from the winner',
      columns: ['Change', ...scoreColumns],
      rows: fold.neighbours.map((neighbour) => [changed(neighbour), ...scores(neighbour)]),
    },
    {
      heading: 'Best trials in training',
      columns: ['Trial', ...plan.space.map(({ name }) => name), 'Score', 'Profit', 'Drawdown', 'Trades'],
      rows: ranked(study)
        .slice(0, top)
        .map(({ index, params, isScore, isStats }) => [
          String(index),
          ...plan.space.map(({ name }) => String(params[name])),
          figure(isScore, 3),
          figure(isStats?.totalPnl),
          figure(isStats?.maxDd),
          figure(isStats?.trades, 0),
        ]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
