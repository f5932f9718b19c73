import type { Plot } from '@pyne/runtime';
import { type Column, DISPLAY, type Layer } from '../description.ts';
import { fitText } from '../wording.ts';

/** The bars of a run that a chart holds: `count` from `first`, and room for `future` more. */
export interface Held {
  readonly first: number;
  readonly count: number;
  readonly future: number;
  readonly total: number;
}

/** Ten digits hold any price, and halve the size of a page. */
const shorten = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(10)));

export function cut(source: ArrayLike<number> | number, held: Held, style: Plot['style'] = {}): Column {
  const offset = Math.trunc(Number(style.offset ?? 0));
  const oldest = Math.max(0, held.total - Number(style.show_last ?? held.total));
  return Array.from({ length: held.count + held.future }, (_, x) => {
    const bar = held.first + x - offset;
    if (bar < oldest || bar >= held.total) return Number.NaN;
    return typeof source === 'number' ? source : shorten(source[bar] as number);
  });
}

const mapValues = <From, To>(record: Readonly<Record<string, From>>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

export const displayOf = ({ style }: Plot): number =>
  Number(style.display ?? DISPLAY.pane | DISPLAY.dataWindow | DISPLAY.priceScale | DISPLAY.statusLine);

function edgeOf(plot: Plot | undefined, held: Held): Column {
  if (plot?.kind !== 'hline') return cut(plot?.values.series ?? Number.NaN, held, plot?.style);
  return new Array(held.count + held.future).fill(Number(plot.style.price));
}

export function layerOf(plot: Plot, all: readonly Plot[], held: Held): Layer {
  const { kind, style } = plot;
  const [first, second] = [all[Number(style.plot1)], all[Number(style.plot2)]];
  // A fill's colours move with its plots.
  const placing = kind === 'fill' ? { ...style, offset: first?.style.offset ?? 0 } : style;
  const limited = kind === 'bgcolor' || kind === 'barcolor' || style.show_last !== undefined;
  return {
    kind,
    title: fitText(plot.title, 60),
    display: displayOf(plot),
    style: {
      ...mapValues(style, (value) => (typeof value === 'string' ? fitText(value) : value)),
      // A fill between two hlines spans the pane, as they do.
      ...(first?.kind === 'hline' && { level: true }),
    },
    colors: mapValues(plot.colors, (color) =>
      typeof color === 'number' && !limited ? color : cut(color, held, placing),
    ),
    values: {
      ...mapValues(plot.values, (column) => cut(column, held, placing)),
      ...(kind === 'fill' && { first: edgeOf(first, held), second: edgeOf(second, held) }),
    },
  };
}

export const isForcedOverlay = ({ kind, style }: Plot, all: readonly Plot[]): boolean =>
  Boolean((kind === 'fill' ? all[Number(style.plot1)]?.style : style)?.force_overlay);
