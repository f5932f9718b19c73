import type { Builder } from '../../ir/builder.ts';
import type { Expression } from '../../ir/program.ts';
import { PineError } from '../../run/errors.ts';
import type { PineArray } from '../collections/array.ts';
import { argumentsOf, type Family, type Implementation, reads, writes } from '../define.ts';
import {
  allOf,
  change,
  DRAWS,
  each,
  erase,
  getter,
  layerOf,
  recordOf,
  type Settings,
  setter,
  settingsOf,
  targetOf,
} from './access.ts';
import { Canvas, type Drawing, type Kind, type Linefill } from './canvas.ts';
import type { DrawnLine, DrawnPolyline } from './drawn.ts';
import { type Point, xOf, yOf } from './points.ts';

/** The properties that a `chart.point` stands for. */
type Corner = readonly [x: string, y: string];

const cornerAt = (b: Builder, [x, y]: Corner, point: Expression, xloc: Expression): Settings => ({
  [x]: b.invoke('number', xOf, [point, xloc]),
  [y]: b.invoke('number', yOf, [point]),
});

const draw = (b: Builder, kind: Kind, settings: Settings) =>
  b.method('object', 'add', [layerOf(b, kind), recordOf(b, settings)], DRAWS);

/** `corners` go by the parameters that take a point in place of two coordinates. */
const create =
  (kind: Kind, corners: Readonly<Record<string, Corner>>): Implementation =>
  (call, b) => {
    const given = Object.entries(corners).filter(([key]) => call.takes(key));
    const placed = given.map(([key, corner]) => cornerAt(b, corner, call.get(key), call.get('xloc')));
    return draw(b, kind, Object.assign(settingsOf(call, b, Object.keys(corners)), ...placed));
  };

const moveCorner =
  (corner: Corner): Implementation =>
  (call, b) => {
    const data = targetOf(call, b);
    change(b, data, () => cornerAt(b, corner, call.get('point'), b.property('scalar', data, 'xloc')));
  };

const copy = writes('id', (drawing: Drawing<object> | null) =>
  drawing?.data ? drawing.layer.add({ ...drawing.data }) : null,
);

function priceAt(line: Drawing<DrawnLine> | null, x: number): number {
  if (!line?.data) return Number.NaN;
  const { x1, y1, x2, y2, xloc } = line.data;
  if (xloc === 'bar_time') throw new PineError('line.get_price() needs a line that uses xloc.bar_index.');
  return x1 === x2 ? Number.NaN : y1 + ((y2 - y1) * (x - x1)) / (x2 - x1);
}

const MAX_POINTS = 10_000;

function pathOf(points: PineArray<Point | null>, xloc: string): DrawnPolyline['points'] {
  if (points.size > MAX_POINTS)
    throw new PineError(`A polyline would have ${points.size} points; the limit is 10,000.`);
  return points.values().map((point) => ({ x: xOf(point, xloc), y: yOf(point) }));
}

const KINDS = ['line', 'label', 'box', 'polyline', 'linefill'] as const;

/** Lines, labels, boxes, polylines and linefills. */
export const shapes: Family = {
  functions: {
    'line.new': create('line', { first_point: ['x1', 'y1'], second_point: ['x2', 'y2'] }),
    'line.copy': copy,
    'line.delete': writes('id', erase),
    'line.get_price': reads('id x', priceAt),
    ...each('line.get_', 'x1 y1 x2 y2', getter),
    ...each('line.set_', 'x1 y1 x2 y2 color extend style width', setter),
    'line.set_xy1': setter('x1 y1'),
    'line.set_xy2': setter('x2 y2'),
    'line.set_xloc': setter('x1 x2 xloc'),
    'line.set_first_point': moveCorner(['x1', 'y1']),
    'line.set_second_point': moveCorner(['x2', 'y2']),

    'label.new': create('label', { point: ['x', 'y'] }),
    'label.copy': copy,
    'label.delete': writes('id', erase),
    ...each('label.get_', 'x y text', getter),
    ...each('label.set_', 'x y yloc color size style tooltip', setter),
    ...each('label.set_', 'text textalign textcolor text_font_family text_formatting', setter),
    'label.set_xy': setter('x y'),
    'label.set_xloc': setter('x xloc'),
    'label.set_point': moveCorner(['x', 'y']),

    'box.new': create('box', { top_left: ['left', 'top'], bottom_right: ['right', 'bottom'] }),
    'box.copy': copy,
    'box.delete': writes('id', erase),
    ...each('box.get_', 'left top right bottom', getter),
    ...each('box.set_', 'left top right bottom extend bgcolor border_color border_style border_width', setter),
    ...each('box.set_', 'text text_color text_size text_halign text_valign text_wrap', setter),
    ...each('box.set_', 'text_font_family text_formatting', setter),
    'box.set_lefttop': setter('left top'),
    'box.set_rightbottom': setter('right bottom'),
    'box.set_xloc': setter('left right xloc'),
    'box.set_top_left_point': moveCorner(['left', 'top']),
    'box.set_bottom_right_point': moveCorner(['right', 'bottom']),

    'polyline.new': (call, b) => {
      const points = b.invoke('object', pathOf, argumentsOf(call, 'points xloc'), { site: b.site });
      return draw(b, 'polyline', { ...settingsOf(call, b, []), points });
    },
    'polyline.delete': writes('id', erase),

    'linefill.new': (call, b) =>
      b.method('object', 'addFill', [b.service(Canvas), ...argumentsOf(call, 'line1 line2 color')], DRAWS),
    'linefill.delete': writes('id', (fill: Drawing<Linefill> | null) => fill?.layer.canvas.deleteFill(fill)),
    ...each('linefill.get_', 'line1 line2', getter),
    'linefill.set_color': setter('color'),
  },
  variables: Object.fromEntries(KINDS.map((kind) => [`${kind}.all`, allOf(kind)])),
};
