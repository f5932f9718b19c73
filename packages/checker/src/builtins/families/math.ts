import type { Section } from '../section.ts';

const OF_NUMBER = '(float number) -> const float';
const OF_ANGLE = '(float angle) -> const float';
const EXTREME = '(N number0, N number1, N ...numbers) -> const N';

export const math: readonly Section[] = [
  {
    functions: {
      'math.abs': ['(N number) -> const N', 'The number without its sign.'],
      'math.acos': [OF_ANGLE, 'The arc cosine in radians, or na outside -1 to 1.'],
      'math.asin': [OF_ANGLE, 'The arc sine in radians, or na outside -1 to 1.'],
      'math.atan': [OF_ANGLE, 'The arc tangent in radians.'],
      'math.avg': [
        '(float number0, float number1, float ...numbers) -> simple float',
        'The mean of the arguments, or na if any is na.',
      ],
      'math.ceil': ['(float number) -> const int', 'Rounds up to a whole number.'],
      'math.cos': [OF_ANGLE, 'The cosine of an angle in radians.'],
      'math.exp': [OF_NUMBER, 'e raised to the power `number`.'],
      'math.floor': ['(float number) -> const int', 'Rounds down to a whole number, so -1.5 gives -2.'],
      'math.log': [OF_NUMBER, 'The natural logarithm, or na for a negative number.'],
      'math.log10': [OF_NUMBER, 'The logarithm to base 10, or na for a negative number.'],
      'math.max': [EXTREME, 'The largest argument, or na if any is na.'],
      'math.min': [EXTREME, 'The smallest argument, or na if any is na.'],
      'math.pow': [
        '(float base, float exponent) -> const float',
        '`base` raised to the power `exponent`; a float even for ints.',
      ],
      'math.round': [
        ['(float number) -> const int', 'v4 (float number, int precision) -> const float'],
        'Rounds to a whole number, or to `precision` decimals. Ties go away from zero.',
      ],
      'math.sign': [OF_NUMBER, '1 for a positive number, -1 for a negative one and 0 for zero.'],
      'math.sin': [OF_ANGLE, 'The sine of an angle in radians.'],
      'math.sqrt': [OF_NUMBER, 'The square root, or na for a negative number.'],
      'math.tan': [OF_ANGLE, 'The tangent of an angle in radians.'],
    },
  },
  {
    usesHistory: true,
    functions: {
      'math.sum': [
        '(float source, int length) -> float',
        'The sum of the last `length` values that are not na; na until there are that many.',
      ],
    },
  },
  {
    since: 4,
    functions: {
      'math.random': [
        '(float min = 0, float max = 1, int seed?) -> float',
        'A pseudo-random number between `min` and `max`. With a seed, each call site repeats its own sequence.',
      ],
      'math.round_to_mintick': [
        '(float number) -> simple float',
        "Rounds to the nearest multiple of the symbol's tick.",
      ],
      'math.todegrees': ['(float radians) -> float', 'Converts an angle from radians to degrees.'],
      'math.toradians': ['(float degrees) -> float', 'Converts an angle from degrees to radians.'],
    },
    constants: {
      'math.e': ['float', Math.E, 'The base of natural logarithms, about 2.718.'],
      'math.phi': ['float', 1.618033988749895, 'The golden ratio, about 1.618.'],
      'math.pi': ['float', Math.PI, "A circle's circumference over its diameter, about 3.142."],
      'math.rphi': ['float', 0.6180339887498948, 'One over the golden ratio, about 0.618.'],
    },
  },
];
