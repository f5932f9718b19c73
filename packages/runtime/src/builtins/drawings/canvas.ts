import type { Context } from '../../run/context.ts';
import { arrayOf } from '../collections/array.ts';
import { Chain, type Link } from '../collections/chain.ts';
import { restorer } from '../collections/map.ts';
import type { DrawnBox, DrawnLabel, DrawnLine, DrawnLinefill, DrawnPolyline } from './drawn.ts';
import type { Table } from './tables.ts';

export type Properties<Drawn> = Omit<Drawn, 'id'>;

/** What a script holds of a line, label or other drawing. */
export class Drawing<Data = unknown> implements Link<Drawing<Data>> {
  previous: Drawing<Data> | null = null;
  next: Drawing<Data> | null = null;
  /** For a line, its fills by the line on their other side. */
  fills: Map<Drawing, Drawing> | null = null;

  constructor(
    readonly layer: Layer<Data>,
    readonly id: number,
    /** Null once it is deleted. */
    public data: Data | null,
  ) {}
}

/** TradingView's limits are approximate: it lets a few more drawings gather before it deletes the oldest. */
const SLACK = 5;

/** The drawings of one kind, oldest first. */
export class Layer<Data = unknown> {
  limit = Infinity;
  private readonly chain = new Chain<Drawing<Data>>();

  constructor(readonly canvas: Canvas) {}

  add(data: Data): Drawing<Data> {
    const { chain, canvas } = this;
    const { journal } = canvas.context;
    const drawing = new Drawing<Data>(this, canvas.nextId(), null);
    // A `varip` can outlive the tick that drew it, and must then hold a deleted drawing.
    if (journal.open) journal.remember(drawing, 'data');
    drawing.data = data;
    chain.append(drawing, journal);
    if (chain.size > this.limit + SLACK) this.trim();
    return drawing;
  }

  private trim(): void {
    const { chain } = this;
    while (chain.first && chain.size > this.limit) this.delete(chain.first);
  }

  delete(drawing: Drawing<Data>): void {
    if (drawing.data === null) return;
    const { journal } = this.canvas.context;
    if (drawing.fills !== null) this.canvas.deleteFills(drawing.fills);
    if (journal.open) journal.remember(drawing, 'data');
    drawing.data = null;
    this.chain.remove(drawing, journal);
  }

  /** The script's `*.all`. */
  all() {
    return arrayOf(this.canvas.context, false, this.chain.items());
  }

  /** Copies of the drawings' data, with their ids. */
  contents(): (Data & { readonly id: number })[] {
    return this.chain.items().map(({ id, data }) => ({ id, ...(data as Data) }));
  }
}

export interface Linefill extends Pick<DrawnLinefill, 'color'> {
  readonly line1: Drawing;
  readonly line2: Drawing;
}

/** All the drawings of a run. */
export class Canvas {
  readonly line = new Layer<Properties<DrawnLine>>(this);
  readonly label = new Layer<Properties<DrawnLabel>>(this);
  readonly box = new Layer<Properties<DrawnBox>>(this);
  readonly polyline = new Layer<Properties<DrawnPolyline>>(this);
  readonly linefill = new Layer<Linefill>(this);
  readonly table = new Layer<Table>(this);
  /** How many have been drawn. */
  count = 0;

  constructor(readonly context: Context) {}

  nextId(): number {
    if (this.context.journal.open) this.context.journal.remember<Canvas>(this, 'count');
    return this.count++;
  }

  /** A pair of lines has one fill, so this replaces any other. Without both lines there is none. */
  addFill(line1: Drawing | null, line2: Drawing | null, color: number): Drawing<Linefill> | null {
    if (!line1?.data || !line2?.data) return null;
    this.deleteFill((line1.fills?.get(line2) ?? null) as Drawing<Linefill> | null);
    const fill = this.linefill.add({ line1, line2, color });
    this.pair(line1, line2, fill);
    this.pair(line2, line1, fill);
    return fill;
  }

  deleteFills(fills: ReadonlyMap<Drawing, Drawing>): void {
    for (const fill of fills.values()) this.deleteFill(fill as Drawing<Linefill>);
  }

  deleteFill(fill: Drawing<Linefill> | null): void {
    if (!fill?.data) return;
    const { line1, line2 } = fill.data;
    this.pair(line1, line2, null);
    this.pair(line2, line1, null);
    this.linefill.delete(fill);
  }

  private pair(line: Drawing, other: Drawing, fill: Drawing | null): void {
    const { journal } = this.context;
    line.fills ??= new Map();
    if (journal.open) journal.onUndo(restorer(line.fills, other));
    if (fill) line.fills.set(other, fill);
    else line.fills.delete(other);
  }
}

export type Kind = 'line' | 'label' | 'box' | 'polyline' | 'linefill' | 'table';
