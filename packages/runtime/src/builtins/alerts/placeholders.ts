import { FIELDS } from '../../market/bars.ts';
import { parseTicker } from '../../market/ticker.ts';
import type { Context } from '../../run/context.ts';
import type { PlotSpec } from '../plots.ts';
import { PLAIN } from '../strings/number-format.ts';
import { baseCurrency } from '../symbol.ts';

/** A closed bar on which an alert fired. */
export interface Occasion {
  readonly context: Context;
  readonly plots: readonly PlotSpec[];
  readonly bar: number;
  readonly now: number;
}

const isoTime = (time: number) => `${new Date(time).toISOString().slice(0, -5)}Z`;

/** Messages are often JSON, in which na is `null`. */
const numberText = (value = Number.NaN) => (Number.isNaN(value) ? 'null' : PLAIN.format(value));

const FACTS = new Map<string, (occasion: Occasion) => string>([
  ...FIELDS.map(
    (field) => [field, ({ context, bar }: Occasion) => numberText(context.bars.columns[field][bar])] as const,
  ),
  ['time', ({ context, bar }) => isoTime(context.bars.timeAt(bar))],
  ['timenow', ({ now }) => isoTime(now)],
  ['ticker', ({ context }) => parseTicker(context.symbol.tickerid).name],
  ['exchange', ({ context }) => parseTicker(context.symbol.tickerid).prefix],
  ['interval', ({ context }) => context.timeframe.text],
  ['syminfo.currency', ({ context }) => context.symbol.currency],
  ['syminfo.basecurrency', ({ context }) => String(context.symbol.options.info?.basecurrency ?? baseCurrency(context))],
]);

function plotValue(name: string, { context, plots, bar }: Occasion): string | undefined {
  const [, index, title] = /^plot(?:_(\d+)|\("(.*)"\))$/.exec(name) ?? [];
  const candidates = plots.filter((plot) => plot.kind !== 'fill' && (index !== undefined || plot.title === title));
  const column = candidates.flatMap(({ values }) => Object.values(values))[Number(index ?? 0)];
  return column === undefined ? undefined : numberText(context.columns.numbers(column)[bar]);
}

/** Fills in `{{close}}`, `{{plot("title")}}` and their like. A placeholder that means nothing stays as it is. */
export const fillPlaceholders = (message: string, occasion: Occasion): string =>
  message.replace(
    /\{\{([^{}]*)\}\}/g,
    (whole, name: string) => FACTS.get(name)?.(occasion) ?? plotValue(name, occasion) ?? whole,
  );
