import type { Version } from '@pyne/parser';
import type { ConstantValue } from '../model.ts';

export interface OldConstants {
  readonly until: Version;
  /** Their type then, where it was another. */
  readonly type?: string;
  /** The value that each had then, by its newest name. */
  readonly values: Readonly<Record<string, ConstantValue>>;
}

/** Constants whose value changed, oldest first: the first entry that covers a version applies. */
export const oldConstants: readonly OldConstants[] = [
  {
    until: 3,
    values: {
      'color.aqua': 0x00ffffff,
      'color.black': 0x000000ff,
      'color.blue': 0x0000ffff,
      'color.fuchsia': 0xff00ffff,
      'color.gray': 0x808080ff,
      'color.green': 0x008000ff,
      'color.lime': 0x00ff00ff,
      'color.maroon': 0x800000ff,
      'color.navy': 0x000080ff,
      'color.orange': 0xff7f00ff,
      'color.purple': 0x800080ff,
      'color.red': 0xff0000ff,
      'color.silver': 0xc0c0c0ff,
      'color.teal': 0x008080ff,
      'color.yellow': 0xffff00ff,
    },
  },
  { until: 4, values: { 'color.blue': 0x2196f3ff } },
  // Scripts rely on these being bools, as when they pass `barmerge.lookahead_on` in the place of `gaps`.
  {
    until: 4,
    type: 'bool',
    values: {
      'barmerge.gaps_off': false,
      'barmerge.gaps_on': true,
      'barmerge.lookahead_off': false,
      'barmerge.lookahead_on': true,
      'strategy.long': true,
      'strategy.short': false,
    },
  },
  { until: 5, values: { 'color.red': 0xff5252ff, 'color.teal': 0x00897bff, 'color.yellow': 0xffeb3bff } },
];

/** Up to v4 a number or a bool could stand for a named constant: the value that each meant, by family. */
export const numberedChoices: Readonly<Record<string, Readonly<Record<number, string>>>> = {
  plot_style: {
    0: 'line',
    1: 'histogram',
    3: 'cross',
    4: 'area',
    5: 'columns',
    6: 'circles',
    7: 'linebr',
    8: 'areabr',
    9: 'stepline',
  },
  hline_style: ['solid', 'dotted', 'dashed'],
  barmerge_gaps: ['gaps_off', 'gaps_on'],
  barmerge_lookahead: ['lookahead_off', 'lookahead_on'],
  strategy_direction: ['short', 'long'],
  sort_order: ['descending', 'ascending'],
};
