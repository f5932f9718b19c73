/*
 * What a script has drawn, as plain data. Properties go by the v6 name of the parameter that sets them. A colour is
 * 0xRRGGBBAA, a named constant is the end of its name (`line.style_dashed` is "dashed"), and an na number is NaN.
 */

interface Drawn {
  /** Unique in the run. A drawing with a higher one is newer. */
  readonly id: number;
  readonly force_overlay: boolean;
}

interface Placed extends Drawn {
  /** Whether x is an index into the result's `time`, which may lie outside it, or a time in milliseconds. */
  readonly xloc: 'bar_index' | 'bar_time';
}

type Extend = 'none' | 'left' | 'right' | 'both';
type Stroke = 'solid' | 'dotted' | 'dashed' | 'arrow_left' | 'arrow_right' | 'arrow_both';
type Across = 'left' | 'center' | 'right';
type Down = 'top' | 'center' | 'bottom';

/** A name, or a number of points. */
type Size = 'auto' | 'tiny' | 'small' | 'normal' | 'large' | 'huge' | number;

interface Lettered {
  readonly text: string;
  readonly text_font_family: 'default' | 'monospace';
  /** A bit mask: 1 is bold and 2 is italic. */
  readonly text_formatting: number;
}

interface TextBlock extends Lettered {
  readonly text_size: Size;
  readonly text_color: number;
  readonly text_halign: Across;
  readonly text_valign: Down;
  readonly bgcolor: number;
}

export interface DrawnLine extends Placed {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  readonly extend: Extend;
  readonly color: number;
  readonly style: Stroke;
  readonly width: number;
}

export interface DrawnLabel extends Placed, Lettered {
  readonly x: number;
  /** It counts only where `yloc` is "price". */
  readonly y: number;
  readonly yloc: 'price' | 'abovebar' | 'belowbar';
  readonly color: number;
  /** "label_down", "circle", "none" and so on. */
  readonly style: string;
  readonly textcolor: number;
  readonly size: Size;
  readonly textalign: Across;
  readonly tooltip: string;
}

export interface DrawnBox extends Placed, TextBlock {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly border_color: number;
  readonly border_width: number;
  readonly border_style: Stroke;
  readonly extend: Extend;
  readonly text_wrap: 'none' | 'auto';
}

export interface DrawnPolyline extends Placed {
  readonly points: readonly { readonly x: number; readonly y: number }[];
  readonly curved: boolean;
  readonly closed: boolean;
  readonly line_color: number;
  readonly fill_color: number;
  readonly line_style: Stroke;
  readonly line_width: number;
}

export interface DrawnLinefill {
  readonly id: number;
  /** The `id` of each of its lines. */
  readonly line1: number;
  readonly line2: number;
  readonly color: number;
}

export interface DrawnCell extends TextBlock {
  readonly column: number;
  readonly row: number;
  /** A percentage of the pane, or 0 to fit the text. */
  readonly width: number;
  readonly height: number;
  readonly tooltip: string;
}

/** A block of cells, both corners included, that shows as its first cell. */
export interface MergedCells {
  readonly start_column: number;
  readonly start_row: number;
  readonly end_column: number;
  readonly end_row: number;
}

export interface DrawnTable extends Drawn {
  readonly position: `${'top' | 'middle' | 'bottom'}_${Across}`;
  readonly columns: number;
  readonly rows: number;
  readonly bgcolor: number;
  readonly frame_color: number;
  readonly frame_width: number;
  readonly border_color: number;
  readonly border_width: number;
  /** The cells that the script has set, row after row. */
  readonly cells: readonly DrawnCell[];
  readonly merged: readonly MergedCells[];
}

/** The drawings that stand after the last bar, each kind oldest first. One with an na coordinate is listed but unseen. */
export interface Drawings {
  readonly lines: readonly DrawnLine[];
  readonly labels: readonly DrawnLabel[];
  readonly boxes: readonly DrawnBox[];
  readonly polylines: readonly DrawnPolyline[];
  readonly linefills: readonly DrawnLinefill[];
  /** Only those that show: at each position, the newest that has a cell. */
  readonly tables: readonly DrawnTable[];
}
