import type { Section } from '../section.ts';
import { arrays } from './arrays.ts';
import { bars } from './bars.ts';
import { boxes } from './boxes.ts';
import { colors } from './colors.ts';
import { core } from './core.ts';
import { currencies } from './currencies.ts';
import { declarations } from './declarations.ts';
import { drawings } from './drawings.ts';
import { footprints } from './footprints.ts';
import { inputs } from './inputs.ts';
import { labels } from './labels.ts';
import { lines } from './lines.ts';
import { maps } from './maps.ts';
import { math } from './math.ts';
import { matrices } from './matrices.ts';
import { orders } from './orders.ts';
import { plots } from './plots.ts';
import { requests } from './requests.ts';
import { strategy } from './strategy.ts';
import { strings } from './strings.ts';
import { symbol } from './symbol.ts';
import { ta } from './ta.ts';
import { tables } from './tables.ts';
import { tickers } from './tickers.ts';
import { time } from './time.ts';

/** Every built-in of every version. */
export const sections: readonly Section[] = [
  ...arrays,
  ...bars,
  ...boxes,
  ...colors,
  ...core,
  ...currencies,
  ...declarations,
  ...drawings,
  ...footprints,
  ...inputs,
  ...labels,
  ...lines,
  ...maps,
  ...math,
  ...matrices,
  ...orders,
  ...plots,
  ...requests,
  ...strategy,
  ...strings,
  ...symbol,
  ...ta,
  ...tables,
  ...tickers,
  ...time,
];
