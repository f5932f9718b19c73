import type { Builder } from '../ir/builder.ts';
import { constant } from '../ir/emitter.ts';
import { ColumnHistory, type History } from '../ir/history.ts';
import { BAR, CONTEXT, type Expression, type Form } from '../ir/program.ts';
import { FIELDS, type Field } from '../market/bars.ts';
import type { Context } from '../run/context.ts';
import { current, type Family, perBar, type VariableImplementation } from './define.ts';

const barColumn = (context: Context, field: Field) => context.bars.columns[field];

const column = (b: Builder, field: Field): Expression =>
  b.shared(`column ${field}`, () => b.atEnter(() => b.invoke('object', barColumn, [CONTEXT, field])));

/** A field of the current bar. */
export const price = (b: Builder, field: Field): Expression =>
  b.shared(`price ${field}`, () => b.atBarStart(() => b.element('number', column(b, field), BAR)));

/** A field of an earlier bar of the chart, whether or not the calling code ran on it. */
export const priceAgo = (b: Builder, field: Field, bars = 1): Expression =>
  b.shared(`price ${field} ${bars}`, () => b.atBarStart(() => b.series(price(b, field)).at(constant(bars))));

const BLENDS = {
  hl2: ['high', 'low'],
  hlc3: ['high', 'low', 'close'],
  ohlc4: ['open', 'high', 'low', 'close'],
  hlcc4: ['high', 'low', 'close', 'close'],
} satisfies Record<string, [Field, ...Field[]]>;

export function blend(b: Builder, name: keyof typeof BLENDS): Expression {
  const [first, ...rest] = BLENDS[name];
  const mean = () => b.divide(b.add(price(b, first), ...rest.map((field) => price(b, field))), rest.length + 1);
  return b.shared(`price ${name}`, () => b.atBarStart(() => b.hold(mean())));
}

/** What a source input can be set to. */
export const SOURCES: readonly string[] = [...FIELDS.slice(1), ...Object.keys(BLENDS)];

function sourceValue({ bars: { columns }, bar }: Context, name: string): number {
  const fields: readonly Field[] = BLENDS[name as keyof typeof BLENDS] ?? [name];
  let sum = 0;
  for (const field of fields) sum += columns[field][bar] as number;
  return sum / fields.length;
}

/** The current value of one of the `SOURCES`. */
export const readSource = (b: Builder, name: Expression): Expression =>
  b.invoke('number', sourceValue, [CONTEXT, name]);

/** A variable that holds for a whole range of bars. */
const perRange =
  (form: Form, native: (context: Context) => unknown): VariableImplementation =>
  (b) =>
    b.shared(native, () => b.atEnter(() => b.invoke(form, native, [CONTEXT])));

const lastBar = perRange('number', ({ bars }) => bars.count - 1);
const lastOfHistory = perRange('number', ({ bars }) => bars.history - 1);

/** Scripts ask for the bar before again and again, so they share one variable for it. */
const historyOf = (b: Builder, field: Field): History => ({
  at: (offset) =>
    offset.kind === 'constant' && offset.value === 1
      ? priceAgo(b, field)
      : new ColumnHistory(b, column(b, field)).at(offset),
});

const fieldVariable = (field: Field): VariableImplementation =>
  Object.assign((b: Builder) => price(b, field), { history: (b: Builder) => historyOf(b, field) });

export const bars: Family = {
  variables: {
    ...Object.fromEntries(FIELDS.map((field) => [field, fieldVariable(field)])),
    ...Object.fromEntries(
      (Object.keys(BLENDS) as (keyof typeof BLENDS)[]).map((name) => [name, (b: Builder) => blend(b, name)]),
    ),
    bar_index: () => BAR,
    last_bar_index: lastBar,
    last_bar_time: perRange('number', ({ bars }) => bars.timeAt(bars.count - 1)),
    'barstate.isfirst': perBar((b) => b.compare('equal', BAR, 0)),
    'barstate.islast': (b, version) => b.compare('equal', BAR, lastBar(b, version)),
    'barstate.islastconfirmedhistory': (b, version) => b.compare('equal', BAR, lastOfHistory(b, version)),
    'barstate.ishistory': perRange('scalar', ({ realtime }) => !realtime),
    'barstate.isrealtime': perRange('scalar', ({ realtime }) => realtime),
    'barstate.isnew': perRange('scalar', ({ isNew }) => isNew),
    'barstate.isconfirmed': perRange('scalar', ({ confirmed }) => confirmed),
    // Quotes exist only on tick charts, and bars carry none.
    bid: () => constant(Number.NaN),
    ask: () => constant(Number.NaN),
    timenow: current('number', () => Date.now()),
  },
};
