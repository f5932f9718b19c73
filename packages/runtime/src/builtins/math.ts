import { callRemembered } from '../ir/memo.ts';
import type { Arithmetic } from '../ir/operators.ts';
import { CONTEXT } from '../ir/program.ts';
import type { Context } from '../run/context.ts';
import { argumentsOf, type Family, type Implementation, pure } from './define.ts';
import { Random } from './random.ts';
import { round, roundTo, roundToTick, ticksPerUnit } from './rounding.ts';
import { rollingSum } from './ta/sum.ts';

const unary =
  (operator: Arithmetic): Implementation =>
  (call, b) =>
    b.arithmetic(operator, call.get('number'));

/** A loop mostly looks for a record, which a processor guesses well. Elsewhere it cannot tell which price is larger. */
const folded =
  (guessed: Arithmetic, unguessed: Arithmetic): Implementation =>
  (call, b) => {
    const operator = b.loops === 0 && call.node.type.kind === 'float' ? unguessed : guessed;
    return argumentsOf(call, 'number0 number1 ...').reduce((result, value) => b.arithmetic(operator, result, value));
  };

/** For functions that take tens of nanoseconds. */
const costly =
  (parameters: string, native: (...values: number[]) => number): Implementation =>
  (call, b) =>
    callRemembered(b, native, argumentsOf(call, parameters));

const power = (base: number, exponent: number): number => (exponent === 0 ? base - base + 1 : base ** exponent);

const symbolTicks = ({ symbol }: Context) => ticksPerUnit(symbol.mintick);

export const math: Family = {
  functions: {
    'math.abs': unary('abs'),
    'math.sqrt': unary('sqrt'),
    'math.floor': unary('floor'),
    'math.max': folded('max', 'larger'),
    'math.min': folded('min', 'smaller'),
    'math.ceil': pure('number', Math.ceil),
    'math.sign': pure('number', Math.sign),
    'math.sin': costly('angle', Math.sin),
    'math.cos': costly('angle', Math.cos),
    'math.tan': costly('angle', Math.tan),
    'math.asin': costly('angle', Math.asin),
    'math.acos': costly('angle', Math.acos),
    'math.atan': costly('angle', Math.atan),
    'math.exp': costly('number', Math.exp),
    'math.log': costly('number', Math.log),
    'math.log10': costly('number', Math.log10),
    'math.pow': (call, b) => {
      const base = call.get('base');
      return call.known('exponent') === 2 ? b.multiply(base, base) : costly('base exponent', power)(call, b);
    },
    'math.todegrees': (call, b) => b.multiply(call.get('radians'), 180 / Math.PI),
    'math.toradians': (call, b) => b.multiply(call.get('degrees'), Math.PI / 180),
    'math.avg': (call, b) => {
      const values = argumentsOf(call, 'number0 number1 ...');
      return b.divide(
        values.reduce((sum, value) => b.add(sum, value)),
        values.length,
      );
    },
    'math.round': (call, b) =>
      (call.has('precision') ? pure('number precision', roundTo) : pure('number', round))(call, b),
    'math.round_to_mintick': (call, b) =>
      b.call('number', roundToTick, call.get('number'), b.call('number', symbolTicks, CONTEXT)),
    'math.sum': (call, b) => rollingSum(b, call.get('source'), call.length()),
    'math.random': (call, b) => {
      const fraction = b.method('number', 'draw', [b.create(Random, CONTEXT), call.get('seed')], { mutates: true });
      return b.add(call.get('min'), b.multiply(fraction, b.subtract(call.get('max'), call.get('min'))));
    },
  },
};
