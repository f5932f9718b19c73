import type { Version } from '@pyne/parser';

/** Names that were last used in the version `until`. */
export interface Renames {
  readonly until: Version;
  /** The newest name for each old one. */
  readonly keys: ReadonlyMap<string, string>;
}

/** Old names that only gained a prefix. */
function moved(prefix: string, names: string): [string, string][] {
  return names.split(/\s+/).map((name) => [name, prefix + name]);
}

/** Renamed functions, oldest first. */
export const renamedFunctions: readonly Renames[] = [
  { until: 3, keys: new Map([['color', 'color.new']]) },
  {
    until: 4,
    keys: new Map([
      ['study', 'indicator'],
      ['tickerid', 'ticker.new'],
      ...moved(
        'math.',
        `abs acos asin atan avg ceil cos exp floor log log10 max min pow random round round_to_mintick sign sin sqrt
        sum tan todegrees toradians`,
      ),
      ...moved(
        'ta.',
        `alma atr barssince bb bbw cci change cmo cog correlation cross crossover crossunder cum dev dmi ema falling
        highest highestbars hma kc kcw linreg lowest lowestbars macd median mfi mode mom
        percentile_linear_interpolation percentile_nearest_rank percentrank pivothigh pivotlow range rising rma roc rsi
        sar sma stdev stoch supertrend swma tr tsi valuewhen variance vwap vwma wma wpr`,
      ),
      ...moved('request.', 'dividends earnings financial quandl security splits'),
      ...moved('str.', 'tonumber tostring'),
      ...moved('ticker.', 'heikinashi kagi linebreak pointfigure renko'),
    ]),
  },
];

/** Renamed variables and constants, oldest first. */
export const renamedValues: readonly Renames[] = [
  {
    until: 3,
    keys: new Map([
      ['n', 'bar_index'],
      ['interval', 'timeframe.multiplier'],
      ...moved(
        'color.',
        'aqua black blue fuchsia gray green lime maroon navy olive orange purple red silver teal white yellow',
      ),
      ...moved('dayofweek.', 'sunday monday tuesday wednesday thursday friday saturday'),
      ...moved('hline.style_', 'dashed dotted solid'),
      ...moved('input.', 'bool float integer resolution session source string symbol'),
      ...moved('plot.style_', 'area areabr circles columns cross histogram line linebr stepline'),
      ...moved('syminfo.', 'ticker tickerid'),
      ...moved('timeframe.', 'isdaily isdwm isintraday isminutes ismonthly isseconds isweekly period'),
    ]),
  },
  { until: 4, keys: new Map(moved('ta.', 'accdist iii nvi obv pvi pvt tr vwap wad wvad')) },
];

/** Second spellings, which were valid beside the usual name. */
export const valueAliases: readonly Renames[] = [
  {
    until: 4,
    keys: new Map([
      ['label.style_labelup', 'label.style_label_up'],
      ['label.style_labeldown', 'label.style_label_down'],
    ]),
  },
];

const functionAliases: readonly Renames[] = [{ until: 4, keys: new Map([['heikenashi', 'ticker.heikinashi']]) }];

export interface RenamedParameters {
  readonly until: Version;
  /** The functions, by their newest names. */
  readonly functions: readonly string[];
  /** The old name for each newest one. */
  readonly names: Readonly<Record<string, string>>;
}

/** Renamed parameters, oldest first. */
export const renamedParameters: readonly RenamedParameters[] = [
  { until: 3, functions: ['math.avg', 'math.max', 'math.min'], names: { number0: 'x', number1: 'y' } },
  { until: 4, functions: ['math.avg', 'math.max', 'math.min'], names: { number0: 'x1', number1: 'x2' } },
  {
    until: 4,
    functions: moved('math.', 'abs ceil exp floor log log10 round round_to_mintick sign sqrt').map(([, key]) => key),
    names: { number: 'x' },
  },
  {
    until: 4,
    functions: ['math.acos', 'math.asin', 'math.atan', 'math.cos', 'math.sin', 'math.tan'],
    names: { angle: 'x' },
  },
  { until: 4, functions: ['fixnan', 'ta.cum', 'ta.swma', 'ta.vwap'], names: { source: 'x' } },
  { until: 4, functions: ['nz'], names: { source: 'x', replacement: 'y' } },
  { until: 4, functions: ['ta.rsi'], names: { source: 'x', length: 'y' } },
  { until: 4, functions: ['ta.correlation'], names: { source1: 'source_a', source2: 'source_b' } },
  { until: 4, functions: ['ta.cross', 'ta.crossover', 'ta.crossunder'], names: { source1: 'x', source2: 'y' } },
  { until: 4, functions: ['str.tonumber'], names: { string: 'x' } },
  { until: 4, functions: ['str.tostring'], names: { value: 'x', format: 'y' } },
  { until: 4, functions: ['strategy.entry', 'strategy.order'], names: { direction: 'long' } },
  {
    until: 4,
    functions: ['indicator', 'request.security', 'time', 'time_close'],
    names: { timeframe: 'resolution', timeframe_gaps: 'resolution_gaps' },
  },
];

const oldNames = new Map<Renames, Map<string, string>>();

function nameIn(tables: readonly Renames[], version: Version, key: string): string {
  for (const table of tables) {
    if (version > table.until) continue;
    const names = oldNames.get(table) ?? new Map(Array.from(table.keys, ([name, newest]) => [newest, name]));
    oldNames.set(table, names);
    const name = names.get(key);
    if (name !== undefined) return name;
  }
  return key;
}

function renamed(tables: readonly Renames[], version: Version, name: string): string | undefined {
  return tables.find(({ until, keys }) => version <= until && keys.has(name))?.keys.get(name);
}

function keyOf(tables: readonly Renames[], version: Version, name: string): string | undefined {
  return renamed(tables, version, name) ?? (nameIn(tables, version, name) === name ? name : undefined);
}

/** How `version` spells the function whose newest name is `key`. */
export function functionNameIn(version: Version, key: string): string {
  return nameIn(renamedFunctions, version, key);
}

/** How `version` spells the variable or constant whose newest name is `key`. */
export function valueNameIn(version: Version, key: string): string {
  return nameIn(renamedValues, version, key);
}

/** How `version` spells a parameter; the function and the parameter are given by their newest names. */
export function parameterNameIn(version: Version, functionKey: string, key: string): string {
  const entry = renamedParameters.find(
    ({ until, functions, names }) => version <= until && functions.includes(functionKey) && Object.hasOwn(names, key),
  );
  return entry?.names[key] ?? key;
}

/** The newest spelling of a function's name, or nothing if `name` is a spelling that came after `version`. */
export function keyOfFunction(version: Version, name: string): string | undefined {
  return renamed(functionAliases, version, name) ?? keyOf(renamedFunctions, version, name);
}

/** The newest spelling of a value's name, or nothing if `name` is a spelling that came after `version`. */
export function keyOfValue(version: Version, name: string): string | undefined {
  return renamed(valueAliases, version, name) ?? keyOf(renamedValues, version, name);
}
