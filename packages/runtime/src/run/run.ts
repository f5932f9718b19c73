import type { LineMap } from '@pyne/parser';
import { Broker } from '../broker/broker.ts';
import { reportBacktest } from '../broker/report.ts';
import { readProperties } from '../broker/settings.ts';
import { type Messages, Notices, type Tally } from '../builtins/alerts/notices.ts';
import { collectDrawings } from '../builtins/drawings/collect.ts';
import { readOverrides, reportInputs } from '../builtins/inputs.ts';
import type { Manifest } from '../builtins/manifest.ts';
import { collectPlots, seriesOf } from '../builtins/plots.ts';
import type { Engine } from '../engines/engine.ts';
import type { Bars } from '../market/bars.ts';
import { Context } from './context.ts';
import { type Engines, Environment } from './environment.ts';
import { PineError } from './errors.ts';
import { failure } from './failure.ts';
import { Feeds, openFeed } from './feeds.ts';
import { checkOptions, type RunOptions } from './options.ts';
import type { Failure, Result } from './result.ts';
import { Session } from './session.ts';
import { View } from './view.ts';

/** A lowered script, and how to get its engines. */
export interface Runnable {
  readonly manifest: Manifest;
  readonly lines: LineMap;
  pickMode(bars: number): Result['mode'];
  /** Whether `auto` should compile with the work of this many bars ahead. If so, it does from now on. */
  isWorthCompiling(bars: number): boolean;
  engine(mode: Result['mode'], path: readonly number[]): Engine;
}

/** One run of a script: its history and, if the caller goes on, its live bars. */
export class Run implements Engines {
  readonly environment: Environment;
  private mode: Result['mode'];
  private readonly view: View;
  private readonly context: Context;
  private session: Session | undefined;

  /** Throws a `DataError` where the bars or options cannot be used. */
  constructor(
    private readonly script: Runnable,
    bars: Bars,
    options: RunOptions,
  ) {
    const { manifest } = script;
    checkOptions(options);
    // The broker checks these too, but only once the script runs, and a line of it would be blamed.
    if (options.strategy && manifest.declaration.kind === 'strategy')
      readProperties(manifest.declaration.properties, options.strategy);
    const feeds = new Feeds(
      openFeed({ bars, timeframe: options.timeframe }, options.symbol ?? {}, 'the chart'),
      options.feeds,
    );
    this.mode = script.pickMode(feeds.chart.bars.count);
    const inputs = readOverrides(manifest.inputs, options.inputs);
    this.environment = new Environment(options, manifest.declaration, feeds, inputs, this);
    this.view = new View(feeds, manifest.declaration);
    this.context = new Context(this.environment, this.view.feed);
  }

  engineFor(path: readonly number[]): Engine {
    return this.script.engine(this.mode, path);
  }

  faster(path: readonly number[], bars: number): Engine | undefined {
    if (!this.script.isWorthCompiling(bars)) return undefined;
    this.mode = 'compile';
    return this.engineFor(path);
  }

  /** Runs whatever bars have not run yet. */
  catchUp(): Failure | undefined {
    const { environment, context } = this;
    const { meter, options } = environment;
    const stopIfLacking = () => {
      if (environment.missing()) throw new PineError();
    };
    try {
      meter.restart();
      this.session ??= new Session(context);
      this.session.catchUp((done) => {
        stopIfLacking();
        if (options.onProgress?.(done) === false) throw new PineError('The run was cancelled.');
      });
      stopIfLacking();
      return undefined;
    } catch (thrown) {
      // What goes wrong after a request came back empty is only a consequence of that.
      const { error, site } = (thrown instanceof PineError && environment.missing()) || {
        error: thrown,
        site: meter.site,
      };
      return failure(error, 'runtime', {
        lines: this.script.lines,
        site,
        ...(error === thrown && { bar: context.bar }),
      });
    }
  }

  /** The value of each series on the chart's last bar. */
  lastValues(): Record<string, number> {
    const plots = collectPlots(this.script.manifest.plots, this.context, (column) => this.view.onChart(column, true));
    return Object.fromEntries(Object.entries(seriesOf(plots)).map(([title, [value = Number.NaN]]) => [title, value]));
  }

  /** How many alerts and logs there have been. */
  tally(): Tally {
    return this.context.service(Notices).total;
  }

  /** The alerts and logs since a `tally`. */
  messages(seen: Tally = { alerts: 0, logs: 0 }): Messages {
    return this.context.service(Notices).after(seen, this.script.manifest.plots, (bar) => this.view.chartBar(bar));
  }

  result(): Result {
    const { context, environment, view } = this;
    const { manifest } = this.script;
    const { bars, timeframe } = environment.feeds.chart;
    const plots = collectPlots(manifest.plots, context, (column) => view.onChart(column));
    return {
      ok: true,
      mode: this.mode,
      declaration: manifest.declaration,
      timeframe: timeframe.text,
      time: bars.columns.time.subarray(0, bars.count),
      series: seriesOf(plots),
      plots,
      drawings: collectDrawings(context, (bar) => view.chartBar(bar)),
      ...this.messages(),
      dropped: context.service(Notices).dropped,
      inputs: reportInputs(manifest.inputs, environment.inputs),
      ignored: [...environment.ignored],
      ...(manifest.declaration.kind === 'strategy' ? reportBacktest(context, context.service(Broker)) : { trades: [] }),
    };
  }
}
