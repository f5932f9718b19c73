import { BOOL, FLOAT } from '@pyne/checker';
import type { Builder } from '../ir/builder.ts';
import { constant, isFixed } from '../ir/emitter.ts';
import { newColumn } from '../ir/history.ts';
import { BAR, CONTEXT, type Expression } from '../ir/program.ts';
import { convertValue } from '../lower/values.ts';
import type { Context } from '../run/context.ts';
import type { Call } from './call.ts';
import { withTransparency } from './color-values.ts';
import type { Family, Implementation } from './define.ts';
import { manifestOf } from './manifest.ts';

/** One call of the `plot*` family, `hline`, `fill`, `bgcolor` or `barcolor`. Its parts go by their parameter's v6 name. */
export interface Plot {
  readonly kind: keyof typeof VALUES;
  readonly title: string;
  /** Its key in `series`, if it has a single series. */
  readonly key: string | undefined;
  /** A value for each bar: `series`, a candle's four prices, or the bounds of a gradient. */
  readonly values: Readonly<Record<string, Float64Array>>;
  /** The colours that the script set, as 0xRRGGBBAA or NaN: one for all bars, or one for each. */
  readonly colors: Readonly<Record<string, number | Float64Array>>;
  /** All other arguments and defaults. `plot1` and `plot2` of a fill are indices into `plots`; `display` is a bit mask. */
  readonly style: Readonly<Record<string, string | number | boolean>>;
}

export interface PlotSpec extends Pick<Plot, 'kind' | 'title' | 'key'> {
  /** Keys of the run's columns. */
  readonly values: Record<string, number>;
  readonly colors: Record<string, number>;
}

const PRICES = ['open', 'high', 'low', 'close'];

/** The parameters of each that take a number for every bar. */
const VALUES = {
  plot: ['series'],
  plotshape: ['series'],
  plotchar: ['series'],
  plotarrow: ['series'],
  plotcandle: PRICES,
  plotbar: PRICES,
  hline: [],
  fill: ['top_value', 'bottom_value'],
  bgcolor: [],
  barcolor: [],
} satisfies Record<string, readonly string[]>;

/** What the arguments that do not go into columns came to, for each plot. */
class Settings {
  readonly plots: { colors: Record<string, number>; style: Record<string, string | number | boolean> }[] = [];
}

function setPart(context: Context, index: number, part: 'colors' | 'style', key: string, value: number): void {
  const { plots } = context.service(Settings);
  plots[index] ??= { colors: {}, style: {} };
  if (part === 'colors' || (value !== null && !Number.isNaN(value))) plots[index][part][key] = value;
}

/** `transp` applies only to a colour that has no transparency of its own. */
const applyTransp = (color: number, transp: number): number =>
  color % 256 === 255 && !Number.isNaN(transp) ? withTransparency(color, transp) : color;

function record(b: Builder, value: Expression): number {
  const { key, column } = newColumn(b, true);
  b.store(column, BAR, value, { observable: true });
  return key;
}

function numberOf(call: Call, b: Builder, key: string): Expression {
  const value = call.get(key);
  return value.form === 'number' ? b.arithmetic('finite', value) : convertValue(b, value, BOOL, FLOAT, 6);
}

const draw =
  (kind: Plot['kind']): Implementation =>
  (call, b) => {
    const manifest = manifestOf(b);
    const index = manifest.plots.length;
    const title = String(call.known('title') ?? '');
    const valueKeys: readonly string[] = VALUES[kind];
    const key = valueKeys.length === 1 ? manifest.uniqueKey('plot', title || `plot_${index}`) : undefined;
    const spec: PlotSpec = { kind, title, key, values: {}, colors: {} };
    manifest.plots.push(spec);
    const set = (part: string, name: string, value: Expression) => {
      const write = () => b.invoke('scalar', setPart, [CONTEXT, index, part, name, value], { observable: true });
      if (isFixed(value)) b.atSetup(write);
      else write();
    };
    for (const { key: name, type, default: fallback } of call.node.overload.parameters) {
      if (name === 'title' || name === 'transp' || !(call.has(name) || fallback)) continue;
      if (valueKeys.includes(name)) spec.values[name] = record(b, numberOf(call, b, name));
      else if (type.kind !== 'color') set('style', name.replace(/^hline(?=\d)/, 'plot'), call.get(name));
      else {
        const faded = call.has('transp') || call.known('transp') !== undefined;
        const color = faded ? b.call('number', applyTransp, call.get(name), call.get('transp')) : call.get(name);
        if (isFixed(color)) set('colors', name, color);
        else spec.colors[name] = record(b, color);
      }
    }
    return constant(index);
  };

/** The plots of a run. `onChart` fits a column of the script's bars to the chart's. */
export function collectPlots(
  specs: readonly PlotSpec[],
  context: Context,
  onChart: (column: Float64Array) => Float64Array,
): Plot[] {
  const columns = (keys: Record<string, number>) =>
    Object.fromEntries(Object.entries(keys).map(([name, key]) => [name, onChart(context.columns.numbers(key))]));
  return specs.map((spec, index) => {
    const { colors, style = {} } = context.service(Settings).plots[index] ?? {};
    return { ...spec, values: columns(spec.values), colors: { ...colors, ...columns(spec.colors) }, style };
  });
}

export const seriesOf = (all: readonly Plot[]): Record<string, Float64Array> =>
  Object.fromEntries(
    all.flatMap(({ key, values }) => (key !== undefined && values.series ? [[key, values.series]] : [])),
  );

export const plots: Family = {
  functions: Object.fromEntries((Object.keys(VALUES) as Plot['kind'][]).map((kind) => [kind, draw(kind)])),
};
