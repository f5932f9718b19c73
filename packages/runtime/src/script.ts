import type { LineMap } from '@pyne/parser';
import type { Input } from './builtins/inputs.ts';
import type { Manifest } from './builtins/manifest.ts';
import { compile, generate, Linker } from './engines/compile.ts';
import { sizeOf } from './engines/cost.ts';
import type { Engine } from './engines/engine.ts';
import { interpret } from './engines/interpret.ts';
import type { Program } from './ir/program.ts';
import { Slicer } from './ir/slice.ts';
import type { Bars } from './market/bars.ts';
import { PineError } from './run/errors.ts';
import { failure } from './run/failure.ts';
import { LiveScript } from './run/live.ts';
import type { Mode, RunOptions } from './run/options.ts';
import type { Declaration, Failure, Result } from './run/result.ts';
import { Run, type Runnable } from './run/run.ts';

/**
 * From about this many bars on, generated code makes up for the time until V8 has optimised it. Until then it is slower
 * than the interpreter, and the functions of a larger script wait for one another.
 */
const barsWorthCompiling = ({ body }: Program) => Math.min(9000, 4000 + 15 * sizeOf(body));

let evalAllowed: boolean | undefined;

/** A content security policy can forbid generated code. */
function canCompile(): boolean {
  try {
    evalAllowed ??= !!new Function('');
  } catch {
    evalAllowed = false;
  }
  return evalAllowed;
}

/** A script that is ready to run, any number of times. Each run starts from fresh state. */
export class PreparedScript {
  readonly ok = true;
  readonly declaration: Declaration;
  readonly inputs: readonly Input[];
  /** The keys of a result's `series`. */
  readonly titles: readonly string[];
  private readonly slicer: Slicer;
  private readonly chart: Program;
  private readonly engines = new Map<string, Engine>();
  private readonly linker = new Linker();
  private readonly runnable: Runnable;
  private readonly worthCompiling: number;
  private barsRun = 0;

  constructor(
    program: Program,
    manifest: Manifest,
    lines: LineMap,
    private readonly mode: Mode,
  ) {
    this.declaration = manifest.declaration;
    this.inputs = manifest.inputs.map(({ input }) => input);
    this.titles = manifest.plots.flatMap(({ key }) => key ?? []);
    this.slicer = new Slicer(program);
    this.chart = this.slicer.slice();
    this.worthCompiling = barsWorthCompiling(this.chart);
    this.runnable = {
      manifest,
      lines,
      pickMode: (bars) => this.pickMode(bars),
      isWorthCompiling: (bars) => this.isWorthCompiling(bars),
      engine: (picked, path) => this.engine(picked, path),
    };
  }

  run(bars: Bars, options: RunOptions = {}): Result | Failure {
    const run = this.begin(bars, options);
    return run instanceof Run ? run.result() : run;
  }

  /** Runs the history, and returns a script that takes live bars. */
  start(bars: Bars, options: RunOptions = {}): LiveScript | Failure {
    const run = this.begin(bars, options);
    return run instanceof Run ? new LiveScript(run) : run;
  }

  /** The JavaScript that the compiled engine runs on the chart's bars. */
  emit(): string {
    return generate(this.chart);
  }

  private begin(bars: Bars, options: RunOptions): Run | Failure {
    try {
      const run = new Run(this.runnable, bars, options);
      return run.catchUp() ?? run;
    } catch (error) {
      return failure(error, 'data');
    }
  }

  private pickMode(bars: number): Result['mode'] {
    if (this.mode === 'compile' && !canCompile())
      throw new PineError('Generated code is forbidden here. Use the mode "interpret".');
    if (this.mode !== 'auto') return this.mode;
    const worth = this.isWorthCompiling(bars);
    this.barsRun += bars;
    return worth ? 'compile' : 'interpret';
  }

  private isWorthCompiling(bars: number): boolean {
    if (this.mode !== 'auto' || this.barsRun + bars < this.worthCompiling || !canCompile()) return false;
    this.barsRun = Infinity;
    return true;
  }

  private engine(mode: Result['mode'], path: readonly number[]): Engine {
    const key = `${mode} ${path}`;
    const build = mode === 'compile' ? compile : interpret;
    const engine = this.engines.get(key) ?? build(path.length > 0 ? this.slicer.slice(path) : this.chart, this.linker);
    this.engines.set(key, engine);
    return engine;
  }
}
