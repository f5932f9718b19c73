import type { Variable } from '../ir/program.ts';
import type { Context } from '../run/context.ts';
import { CONTEXT_SLOT, type Frame, type Layout, type RunBars } from './engine.ts';

/** By this bar most averages have their seeds and most windows are full. */
const SETTLED = 512;

/** A script that has had this many bars is likely to get as many again, which pays for compiling it once more. */
const BARS_WORTH_SPECIALISING = 500_000;

type Known = ReadonlyMap<Variable, unknown>;

/**
 * Gives a script that is run again and again, or on very many bars, a second function for the settled part of each
 * history. It is not split unless it is very large. The inputs and other `given` values that have been the same in
 * every run are constants there, and V8 leaves out of it the branches that only the first bars take. A run that it does
 * not fit gets the `general` function.
 */
export function specialising(
  general: RunBars,
  layout: Layout,
  given: ReadonlySet<Variable>,
  build: (known: Known) => RunBars,
): RunBars {
  let unchanged: Map<Variable, unknown> | undefined;
  let special: { readonly known: Known; readonly run: RunBars } | undefined;
  let bars = 0;

  const fits = (frame: Frame, known: Known) => {
    for (const [variable, value] of known) if (!Object.is(layout.read(frame, variable), value)) return false;
    return true;
  };
  const observe = (frame: Frame): Known => {
    unchanged ??= new Map(
      [...given]
        .map((variable) => [variable, layout.read(frame, variable)] as const)
        .filter(([, value]) => typeof value === 'number' || typeof value === 'boolean'),
    );
    for (const [variable, value] of unchanged)
      if (!Object.is(layout.read(frame, variable), value)) unchanged.delete(variable);
    return unchanged;
  };
  const pick = (frame: Frame): RunBars => {
    if (special && fits(frame, special.known)) return special.run;
    const known = observe(frame);
    const { count } = (frame.values[CONTEXT_SLOT] as Context).bars;
    if (bars + count / 2 < BARS_WORTH_SPECIALISING) {
      bars += count;
      return general;
    }
    special = { known: new Map(known), run: build(known) };
    bars = 0;
    return special.run;
  };
  /** What was picked for the frame of each run. The `given` values hold throughout its history. */
  const picked = new WeakMap<object, RunBars>();
  return (numbers, values, from, to, commit) => {
    const settled = commit && from >= SETTLED && to - from > 1;
    if (settled && !picked.has(numbers)) picked.set(numbers, pick({ numbers, values }));
    ((settled && picked.get(numbers)) || general)(numbers, values, from, to, commit);
  };
}
