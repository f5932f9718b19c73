import type { Program, Variable } from '../ir/program.ts';
import type { Engine, RunBars } from './engine.ts';
import { Generator } from './generate.ts';
import { interpretPreamble } from './interpret.ts';
import { specialising } from './specialise.ts';
import { narrow } from './steps.ts';

/** The JavaScript that `compile` runs on each bar. */
export const generate = (program: Program): string =>
  new Generator(program, interpretPreamble(program).layout, new Map()).source;

/** Turns source into functions. The requests of a scanner often come to the same code, which V8 then optimises once. */
export class Linker {
  private readonly linked = new Map<string, { readonly imports: readonly unknown[]; readonly run: RunBars }>();

  link({ source, imports: names }: Generator): RunBars {
    const imports = [...names.keys()];
    const known = this.linked.get(source);
    if (known?.imports.every((value, i) => value === imports[i])) return known.run;
    const loop = (new Function('imports', source) as (values: readonly unknown[]) => RunBars)(imports);
    // V8 can settle for a slow form of a function that it enters from within the loop. A call that never gets to the
    // loop's end has it go on to optimise the whole.
    const run: RunBars = (numbers, values, from, to, commit) => {
      loop(numbers, values, from, from + 1, commit);
      if (from + 1 < to) loop(numbers, values, from + 1, to, commit);
    };
    this.linked.set(source, { imports, run });
    return run;
  }
}

/** An engine that runs specialised JavaScript. */
export function compile(program: Program, linker: Linker): Engine {
  const preamble = interpretPreamble(program);
  const { layout } = preamble;
  const fixed = new Map<Variable, number>();
  const general = new Generator(program, layout, fixed);
  const resume: Engine['resume'] = (numbers, values) => {
    for (const [variable, slot] of fixed) values[slot] = narrow(numbers[layout.slotOf(variable)] as number);
  };
  const run = specialising(linker.link(general), layout, general.given, (known) =>
    linker.link(new Generator(program, layout, fixed, known)),
  );
  return { ...preamble, resume, run };
}
