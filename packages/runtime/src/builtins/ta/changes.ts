import { BOOL, FLOAT } from '@pyne/checker';
import type { Builder } from '../../ir/builder.ts';
import type { Expression } from '../../ir/program.ts';
import { convertValue, lowerEquality } from '../../lower/values.ts';
import { PineError } from '../../run/errors.ts';
import type { Call } from '../call.ts';
import type { Family, Implementation } from '../define.ts';
import { checkCount } from './extremes.ts';
import { Occurrences } from './scans.ts';
import { windowed } from './window.ts';

const earlier = (call: Call) => call.history('source').at(call.get('length'));

/** The running total, which skips na and is na until its first value. */
export const cumulative = (b: Builder, given: Expression): Expression => {
  const value = b.hold(given);
  return b.recurrence(Number.NaN, (total) => b.select(b.present(value), b.add(b.orElse(total, 0), value), total));
};

/** Crossings compare exactly, unlike the operators. */
const crossing =
  (rising: string, falling: string): Implementation =>
  (call, b) => {
    const [x, y] = [call.get(rising), call.get(falling)];
    const wasAtOrBelow = b.previous(b.compare('atMost', x, y));
    return b.and(wasAtOrBelow, b.compare('less', y, x));
  };

const steady =
  (direction: 1 | -1): Implementation =>
  (call, b) => {
    const source = call.get('source');
    const last = b.previous(b.recurrence(Number.NaN, (before) => b.orElse(source, before)));
    const moved = direction > 0 ? b.compare('clearlyLess', last, source) : b.compare('clearlyLess', source, last);
    const run = b.recurrence(0, (before) => b.select(b.present(source), b.select(moved, b.add(before, 1), 0), before));
    return b.compare('atMost', call.length(), run);
  };

export const changes: Family = {
  functions: {
    'ta.change': (call, b) => {
      const [source, before] = [call.get('source'), earlier(call)];
      return source.form === 'number' ? b.subtract(source, before) : lowerEquality(b, source, before, [BOOL], false);
    },
    'ta.mom': (call, b) => b.subtract(call.get('source'), earlier(call)),
    'ta.roc': (call, b) => {
      const before = earlier(call);
      return b.divide(b.multiply(100, b.subtract(call.get('source'), before)), before);
    },
    'ta.cum': (call, b) => cumulative(b, call.get('source')),
    'ta.crossover': crossing('source1', 'source2'),
    'ta.crossunder': crossing('source2', 'source1'),
    // It needs an earlier bar on which one was strictly above the other, however long they were equal since.
    'ta.cross': (call, b) => {
      const gap = b.hold(b.call('number', Math.sign, b.subtract(call.get('source1'), call.get('source2'))));
      const side = b.recurrence(Number.NaN, (before) =>
        b.select(b.compare('less', 0, b.arithmetic('abs', gap)), gap, before),
      );
      return b.compare('less', b.multiply(b.previous(side), gap), 0);
    },
    'ta.rising': steady(1),
    'ta.falling': steady(-1),
    'ta.barssince': (call, b) => b.recurrence(Number.NaN, (bars) => b.select(call.get('condition'), 0, b.add(bars, 1))),
    'ta.valuewhen': (call, b) => {
      const [source, condition] = [call.get('source'), call.get('condition')];
      if (call.known('occurrence') === 0) return b.recurrence(call.na(), (last) => b.select(condition, source, last));
      const type = call.typeOf('source');
      if (source.form !== 'number' && type.kind !== 'bool')
        throw new PineError(`${call.name}() takes a number, a bool or a colour.`);
      const occurrence = b.attempt('number', checkCount, call.get('occurrence'), 'occurrence', call.name);
      const value = windowed(b, Occurrences, [
        convertValue(b, source, type, FLOAT, call.version),
        occurrence,
        condition,
      ]);
      return convertValue(b, value, FLOAT, type, call.version);
    },
  },
};
