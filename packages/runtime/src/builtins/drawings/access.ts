import type { Builder } from '../../ir/builder.ts';
import { constant } from '../../ir/emitter.ts';
import { CONTEXT, type Expression } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';
import type { Call } from '../call.ts';
import type { Implementation, VariableImplementation } from '../define.ts';
import { type Manifest, manifestOf } from '../manifest.ts';
import { Canvas, type Drawing, type Kind, type Layer } from './canvas.ts';

/** The properties of a drawing and their values. */
export type Settings = Readonly<Record<string, Expression>>;

export const DRAWS = { observable: true, mutates: true };

const LIMITS: Partial<Record<Kind, readonly [property: string, most: number]>> = {
  line: ['max_lines_count', 500],
  label: ['max_labels_count', 500],
  box: ['max_boxes_count', 500],
  polyline: ['max_polylines_count', 100],
};

/** The declaration can follow the first drawing, so it is read only when the run starts. */
function openLayer(context: Context, manifest: Manifest, kind: Kind): Layer {
  const layer = context.service(Canvas)[kind];
  const [property, most] = LIMITS[kind] ?? [];
  if (property && most)
    layer.limit = Math.min(most, Math.max(1, Number(manifest.declaration.properties[property] ?? 50)));
  return layer as Layer;
}

export const layerOf = (b: Builder, kind: Kind): Expression =>
  b.shared(`layer ${kind}`, () => b.call('scalar', openLayer, CONTEXT, constant(manifestOf(b)), kind));

/** An argument as it is stored. Dividing ints can leave a fraction, which a position or a width drops. */
export function stored(call: Call, b: Builder, key: string): Expression {
  const { parameters, laterParameters } = call.node.overload;
  const whole = [...parameters, ...laterParameters].some((each) => each.key === key && each.type.kind === 'int');
  return whole ? b.arithmetic('trunc', call.get(key)) : call.get(key);
}

/** All the parameters of a call but some, with those that later versions added. */
export function settingsOf(call: Call, b: Builder, except: readonly string[]): Settings {
  const { parameters, laterParameters } = call.node.overload;
  const keys = [...parameters, ...laterParameters].map(({ key }) => key).filter((key) => !except.includes(key));
  return Object.fromEntries(keys.map((key) => [key, stored(call, b, key)]));
}

/** Its keys are in one order for every overload and version, so that V8 sees one shape for each kind. */
export function recordOf(b: Builder, settings: Settings): Expression {
  const entries = Object.entries(settings).sort(([x], [y]) => (x < y ? -1 : 1));
  return b.record(
    entries.map(([key]) => key),
    entries.map(([, value]) => value),
  );
}

/** A call, so that it is never moved out of a loop: any new drawing may delete this one. */
const dataOf = ({ data }: Drawing) => data;

const drawingOf = (call: Call) => call.get(call.node.overload.parameters[0]?.key ?? 'id');

/** The data of the drawing that is the call's first argument: null if that is na or deleted. */
export function targetOf(call: Call, b: Builder): Expression {
  const drawing = drawingOf(call);
  return b.either(
    b.present(drawing),
    () => b.invoke('object', dataOf, [drawing]),
    () => null,
  );
}

/** Sets properties of a record, unless it is null. */
export function change(b: Builder, data: Expression, settings: () => Settings): void {
  b.when(b.present(data), () => {
    const values = settings();
    b.beforeChange(data, Object.keys(values));
    for (const [key, value] of Object.entries(values)) b.store(data, key, value, DRAWS);
  });
}

/** Sets the properties, separated by spaces, to the call's arguments after the first. */
export const setter =
  (properties: string): Implementation =>
  (call, b) => {
    const keys = call.node.overload.parameters.slice(1).map(({ key }) => key);
    const settings = () =>
      Object.fromEntries(properties.split(' ').map((property, i) => [property, stored(call, b, keys[i] ?? property)]));
    const drawing = drawingOf(call);
    b.when(b.present(drawing), () => change(b, b.invoke('object', dataOf, [drawing]), settings));
  };

/** A drawing that is na or deleted gives na. */
export const getter =
  (property: string): Implementation =>
  (call, b) => {
    const data = targetOf(call, b);
    return b.either(
      b.present(data),
      () => b.property(call.form, data, property),
      () => call.na(),
    );
  };

/** `prefix + name` for each of the names, which are separated by spaces. */
export const each = (prefix: string, names: string, make: (name: string) => Implementation) =>
  Object.fromEntries(names.split(' ').map((name) => [prefix + name, make(name)]));

export function erase(drawing: Drawing | null): void {
  if (drawing !== null) drawing.layer.delete(drawing);
}

/** The variable `kind.all`. */
export const allOf =
  (kind: Kind): VariableImplementation =>
  (b) =>
    b.method('object', 'all', [layerOf(b, kind)], { site: b.site });
