import type { Builder } from '../../ir/builder.ts';
import type { Operand } from '../../ir/emitter.ts';
import { BAR, type Expression } from '../../ir/program.ts';
import { PineError } from '../../run/errors.ts';
import { price } from '../bars.ts';
import { type Family, reads } from '../define.ts';

export interface Point {
  readonly time: number;
  readonly index: number;
  readonly price: number;
}

/** A point that is na has na coordinates. */
export const xOf = (point: Point | null, xloc: string): number =>
  point ? Math.trunc(xloc === 'bar_time' ? point.time : point.index) : Number.NaN;

export const yOf = (point: Point | null): number => (point ? point.price : Number.NaN);

const point = (b: Builder, time: Operand, index: Operand, level: Operand): Expression =>
  b.record(['time', 'index', 'price'], [time, index, level]);

function copy(original: Point | null): Point {
  if (!original) throw new PineError('Cannot copy a chart.point that is na.');
  return { time: original.time, index: original.index, price: original.price };
}

export const points: Family = {
  functions: {
    'chart.point.new': (call, b) => point(b, call.get('time'), call.get('index'), call.get('price')),
    'chart.point.from_index': (call, b) => point(b, Number.NaN, call.get('index'), call.get('price')),
    'chart.point.from_time': (call, b) => point(b, call.get('time'), Number.NaN, call.get('price')),
    'chart.point.now': (call, b) =>
      point(b, price(b, 'time'), BAR, call.has('price') ? call.get('price') : price(b, 'close')),
    'chart.point.copy': reads('id', copy),
  },
};
