import { alerts } from './alerts/alerts.ts';
import { algebra } from './algebra/algebra.ts';
import { bars } from './bars.ts';
import { arrays } from './collections/arrays.ts';
import { maps } from './collections/maps.ts';
import { matrices } from './collections/matrices.ts';
import { arrayStatistics } from './collections/statistics.ts';
import { colors } from './colors.ts';
import { core } from './core.ts';
import { dates } from './dates.ts';
import { declarations } from './declarations.ts';
import type { Family, Implementation, VariableImplementation } from './define.ts';
import { points } from './drawings/points.ts';
import { shapes } from './drawings/shapes.ts';
import { tables } from './drawings/tables.ts';
import { inputs } from './inputs.ts';
import { math } from './math.ts';
import { periods } from './periods.ts';
import { plots } from './plots.ts';
import { datedRequests } from './requests/dated.ts';
import { footprints } from './requests/footprints.ts';
import { securityRequests } from './requests/security.ts';
import { strategyFigures } from './strategy/figures.ts';
import { strategyOrders } from './strategy/orders.ts';
import { strings } from './strings/strings.ts';
import { symbol } from './symbol.ts';
import { averages } from './ta/averages.ts';
import { bands } from './ta/bands.ts';
import { changes } from './ta/changes.ts';
import { extremes } from './ta/extremes.ts';
import { oscillators } from './ta/oscillators.ts';
import { pivotLevels } from './ta/pivot-levels.ts';
import { statistics } from './ta/statistics.ts';
import { volume } from './ta/volume.ts';

const FAMILIES: readonly Family[] = [
  alerts,
  algebra,
  arrays,
  arrayStatistics,
  averages,
  bands,
  bars,
  changes,
  colors,
  core,
  datedRequests,
  dates,
  declarations,
  extremes,
  footprints,
  inputs,
  maps,
  math,
  matrices,
  oscillators,
  periods,
  pivotLevels,
  plots,
  points,
  securityRequests,
  shapes,
  statistics,
  strategyFigures,
  strategyOrders,
  strings,
  symbol,
  tables,
  volume,
];

const functions = new Map(FAMILIES.flatMap((family) => Object.entries(family.functions ?? {})));
const variables = new Map(FAMILIES.flatMap((family) => Object.entries(family.variables ?? {})));

/** The one implementation of a built-in, by the `key` of its declaration. */
export const functionNamed = (key: string): Implementation | undefined => functions.get(key);
export const variableNamed = (key: string): VariableImplementation | undefined => variables.get(key);
