import { type Alignment, Alignments } from '../../market/alignment.ts';
import type { Feed } from '../../market/feed.ts';
import { Context } from '../../run/context.ts';
import { Session } from '../../run/session.ts';
import { arrayBy, type PineArray } from '../collections/array.ts';
import { snapshot } from './snapshot.ts';

/** Where a request's values are kept: a key of the requested context's columns, and whether they are numbers. */
export type Outputs = readonly { readonly key: number; readonly numeric: boolean }[];

export interface Merging {
  readonly gaps: boolean;
  readonly lookahead: boolean;
}

/** The values of one request's expression on one feed, as the asking context sees them. */
export class Requested {
  private readonly session: Session;
  private readonly alignment: Alignment;
  private numbers: Float64Array[] = [];
  private rows: Int32Array = new Int32Array(0);
  private revision = -1;

  constructor(
    private readonly asking: Context,
    feed: Feed,
    id: number,
    private readonly outputs: Outputs,
    { gaps, lookahead }: Merging,
  ) {
    const { environment } = asking;
    const path = [...asking.path, id];
    asking.meter.check();
    this.session = new Session(new Context(environment, feed, path), environment.engineFor(path));
    this.alignment = asking.service(Alignments).find(feed, lookahead, gaps);
  }

  /** The requested bar that the current bar sees, or -1. */
  row(): number {
    const { bar } = this.asking;
    return bar < this.rows.length ? (this.rows[bar] as number) : this.latestRow();
  }

  private latestRow(): number {
    this.catchUp();
    this.rows = this.alignment.settledRows();
    return this.alignment.rowAt(this.asking.bar);
  }

  number(output: number, row: number): number {
    return (this.numbers[output] as Float64Array)[row] as number;
  }

  /** Each read gets objects of its own, so that the script cannot change what later bars see. */
  value(output: number, row: number): unknown {
    return snapshot(this.asking, this.session.context.columns.values(this.outputs[output]?.key ?? 0)[row]);
  }

  /** The values of all the requested bars that open within the current one. */
  intrabars(output: number): PineArray<unknown> {
    const { asking, alignment } = this;
    this.catchUp();
    const numeric = this.outputs[output]?.numeric === true;
    const [from, to] = [alignment.countBefore(asking.bar, 'open'), alignment.countBefore(asking.bar, 'close')];
    return arrayBy(asking, numeric, to - from, (i) =>
      numeric ? this.number(output, from + i) : this.value(output, from + i),
    );
  }

  private catchUp(): void {
    const { columns, environment } = this.session.context;
    if (this.revision === environment.revision) return;
    this.session.catchUp();
    this.revision = environment.revision;
    this.numbers = this.outputs.map(({ key, numeric }) => (numeric ? columns.numbers(key) : new Float64Array(0)));
  }
}
