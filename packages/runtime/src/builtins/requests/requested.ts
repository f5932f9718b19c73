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
    this.session = new Session(new Context(environment, feed, path));
    this.alignment = asking.service(Alignments).find(feed, lookahead, gaps);
  }

  /** For each bar of the asking context, the requested bar that it sees, or -1. */
  rows(): Int32Array {
    this.catchUp();
    return this.alignment.rows();
  }

  /** The values of an output that is a number, as of the latest `rows`. */
  column(output: number): Float64Array {
    return this.numbers[output] as Float64Array;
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
      numeric ? this.column(output)[from + i] : this.value(output, from + i),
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
