/** Pine's comparisons ignore differences up to this size. */
export const TOLERANCE = 1e-10;

/** A register file. Its accesses are within bounds by construction. */
export type Registers = Float64Array;

/** One step of the interpreter: it works on the registers and returns the index of the next step. */
export type Step = (numbers: Registers, values: unknown[]) => number;

interface Operator {
  /** Its JavaScript, for the compiler. An operand that it repeats is a variable or a constant. */
  readonly source: (a: string, b: string) => string;
  /** Its closure, for the interpreter. `x` and `y` are the result and the next step, or the next step if true and if false. */
  readonly step: (a: number, b: number, x: number, y: number) => Step;
  readonly repeats?: boolean;
}

// Each closure is spelt out because V8 specialises by source position: one shared body would serve none of them well.
// biome-ignore format: a table
export const ARITHMETIC = {
  add: { source: (a, b) => `${a} + ${b}`, step: (a, b, to, next) => (n) => { n[to] = (n[a] as number) + (n[b] as number); return next; } },
  subtract: { source: (a, b) => `${a} - ${b}`, step: (a, b, to, next) => (n) => { n[to] = (n[a] as number) - (n[b] as number); return next; } },
  multiply: { source: (a, b) => `${a} * ${b}`, step: (a, b, to, next) => (n) => { n[to] = (n[a] as number) * (n[b] as number); return next; } },
  divide: { source: (a, b) => `${a} / ${b}`, step: (a, b, to, next) => (n) => { n[to] = (n[a] as number) / (n[b] as number); return next; } },
  remainder: { source: (a, b) => `${a} % ${b}`, step: (a, b, to, next) => (n) => { n[to] = (n[a] as number) % (n[b] as number); return next; } },
  mask: { source: (a, b) => `${a} & ${b}`, step: (a, b, to, next) => (n) => { n[to] = (n[a] as number) & (n[b] as number); return next; } },
  /** An index so many whole places after or before another. V8 need not test these for overflow. */
  after: { source: (a, b) => `(${a} + (${b} | 0)) | 0`, step: (a, b, to, next) => (n) => { n[to] = ((n[a] as number) + ((n[b] as number) | 0)) | 0; return next; } },
  before: { source: (a, b) => `(${a} - (${b} | 0)) | 0`, step: (a, b, to, next) => (n) => { n[to] = ((n[a] as number) - ((n[b] as number) | 0)) | 0; return next; } },
  /** The index at which so many rows of a width end. */
  rows: { source: (a, b) => `(${a} * ${b}) | 0`, step: (a, b, to, next) => (n) => { n[to] = ((n[a] as number) * (n[b] as number)) | 0; return next; } },
  max: { source: (a, b) => `Math.max(${a}, ${b})`, step: (a, b, to, next) => (n) => { n[to] = Math.max(n[a] as number, n[b] as number); return next; } },
  min: { source: (a, b) => `Math.min(${a}, ${b})`, step: (a, b, to, next) => (n) => { n[to] = Math.min(n[a] as number, n[b] as number); return next; } },
  /** `max` and `min` without a branch: both operands go into the generated code's `pair`, and one comes out. */
  larger: { repeats: true, source: (a, b) => `pair[0] = ${a} - ${a} + ${b}, pair[1] = ${a}, pair[(${b} <= ${a}) | 0]`, step: (a, b, to, next) => (n) => { const x = n[a] as number, y = n[b] as number; n[to] = y <= x ? x : x - x + y; return next; } },
  smaller: { repeats: true, source: (a, b) => `pair[0] = ${a} - ${a} + ${b}, pair[1] = ${a}, pair[(${a} <= ${b}) | 0]`, step: (a, b, to, next) => (n) => { const x = n[a] as number, y = n[b] as number; n[to] = x <= y ? x : x - x + y; return next; } },
  abs: { source: (a) => `Math.abs(${a})`, step: (a, _, to, next) => (n) => { n[to] = Math.abs(n[a] as number); return next; } },
  sqrt: { source: (a) => `Math.sqrt(${a})`, step: (a, _, to, next) => (n) => { n[to] = Math.sqrt(n[a] as number); return next; } },
  floor: { source: (a) => `Math.floor(${a})`, step: (a, _, to, next) => (n) => { n[to] = Math.floor(n[a] as number); return next; } },
  /** For what V8 knows to be an integer, the test and the call both fall away. */
  trunc: { repeats: true, source: (a) => `(${a} | 0) === ${a} ? ${a} : Math.trunc(${a})`, step: (a, _, to, next) => (n) => { n[to] = Math.trunc(n[a] as number); return next; } },
  /** Turns an infinity into na. */
  finite: { repeats: true, source: (a) => `${a} - ${a} + ${a}`, step: (a, _, to, next) => (n) => { const x = n[a] as number; n[to] = x - x + x; return next; } },
} as const satisfies Record<string, Operator>;

// biome-ignore format: a table
export const COMPARISONS = {
  less: { source: (a, b) => `${a} < ${b}`, step: (a, b, yes, no) => (n) => ((n[a] as number) < (n[b] as number) ? yes : no) },
  atMost: { source: (a, b) => `${a} <= ${b}`, step: (a, b, yes, no) => (n) => ((n[a] as number) <= (n[b] as number) ? yes : no) },
  equal: { source: (a, b) => `${a} === ${b}`, step: (a, b, yes, no) => (n) => (n[a] === n[b] ? yes : no) },
  clearlyLess: { source: (a, b) => `${b} - ${a} > ${TOLERANCE}`, step: (a, b, yes, no) => (n) => ((n[b] as number) - (n[a] as number) > TOLERANCE ? yes : no) },
  roughlyAtMost: { source: (a, b) => `${a} - ${b} <= ${TOLERANCE}`, step: (a, b, yes, no) => (n) => ((n[a] as number) - (n[b] as number) <= TOLERANCE ? yes : no) },
  /** Neither na nor infinite. `===` would take a processor two branches. */
  present: { repeats: true, source: (a) => `${a} - ${a} >= 0`, step: (a, _, yes, no) => (n) => ((n[a] as number) - (n[a] as number) >= 0 ? yes : no) },
} as const satisfies Record<string, Operator>;

export type Arithmetic = keyof typeof ARITHMETIC;
export type Comparison = keyof typeof COMPARISONS;

const scratch = new Float64Array(3);

export function foldArithmetic(operator: Arithmetic, a: number, b: number): number {
  scratch.set([a, b]);
  ARITHMETIC[operator].step(0, 1, 2, 0)(scratch);
  return scratch[2] as number;
}

export function foldComparison(operator: Comparison, a: number, b: number): boolean {
  scratch.set([a, b]);
  return COMPARISONS[operator].step(0, 1, 1, 0)(scratch) === 1;
}
