import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Runtime } from '../src/index.ts';
import { HOUR, walkBars } from './bars.ts';
import { programs } from './programs.ts';
import { MODES, plotsOf } from './run.ts';

const bars = walkBars(80);
const options = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 80) };
const valuesOf = ({ series }, count?) => Object.values(series).map((plot) => [...plot].slice(0, count));

test('generated programs give the same bits on both engines', () =>
  fc.assert(
    fc.property(programs({ requests: true }), (source) => {
      expect(Object.keys(plotsOf(source, bars))).toHaveLength(6);
    }),
    options,
  ));

test('going over to generated code in mid-run changes nothing', () =>
  fc.assert(
    fc.property(programs({ requests: true }), (program) => {
      const source = `${program}\nwork = 0\nfor pass = 0 to bar_index == 15 ? 1000000 : 0\n    work += 1\nplot(work)`;
      const result = Runtime.run(source, bars);
      expect(valuesOf(result)).toEqual(valuesOf(Runtime.run(source, bars, { mode: 'compile' })));
      expect(result.mode).toBe('compile');
    }),
    { ...options, numRuns: options.numRuns / 4 },
  ));

test('later bars never change an earlier value', () =>
  fc.assert(
    fc.property(programs({ requests: true }), fc.integer({ min: 1, max: 79 }), (source, count) => {
      const script = Runtime.prepare(source);
      const run = (given) => script.run(given, { timeframe: '60' });
      expect(valuesOf(run(bars.slice(0, count)))).toEqual(valuesOf(run(bars), count));
    }),
    options,
  ));

test('bars fed one at a time, with ticks between, give the historical result', () =>
  fc.assert(
    fc.property(
      programs({ requests: false }),
      fc.integer({ min: 1, max: 40 }),
      fc.constantFrom(...MODES),
      (source, count, mode) => {
        const script = Runtime.prepare(source, { mode });
        const live = script.start(bars.slice(0, count), { timeframe: '60' });
        for (const [i, bar] of bars.slice(count).entries()) {
          for (let tick = 0; tick < i % 3; tick++)
            live.tick({ ...bar, close: tick ? bar.low : bar.high, volume: tick });
          live.close(bar);
        }
        expect(valuesOf(live.result())).toEqual(valuesOf(script.run(bars)));
      },
    ),
    options,
  ));

test('a script that has had many bars gives the same bits as the interpreter, with the same inputs or others', () => {
  const many = walkBars(1000);
  const flat = new Float64Array(1_000_000).fill(100);
  const long = { time: flat.map((_, i) => i * HOUR), open: flat, high: flat, low: flat, close: flat };
  fc.assert(
    fc.property(programs({ requests: true }), (program) => {
      const source = `${program}\nplot(input.bool(true, "On") ? ta.highest(close, input.int(700, "Length")) : 0)`;
      const [compiled, interpreted] = ['compile', 'interpret'].map((mode) => Runtime.prepare(source, { mode }));
      for (const inputs of [{}, { Length: 5 }, { On: false }]) {
        const want = valuesOf(interpreted.run(many, { inputs }));
        expect(valuesOf(compiled.run(many, { inputs }))).toEqual(want);
        // The start of a long run is enough to have it compiled for these inputs.
        if (inputs.On === undefined) compiled.run(long, { inputs, onProgress: (done) => done < 1000 });
        expect(valuesOf(compiled.run(many, { inputs }))).toEqual(want);
      }
    }),
    { ...options, numRuns: options.numRuns / 20 },
  );
});
