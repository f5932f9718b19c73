import { format } from 'echarts/core';
import { isVisible } from '../description.ts';
import { css, FONT } from '../theme.ts';

export type Point = readonly [x: number, y: number];

export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Font {
  readonly size: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly monospace?: boolean;
}

export interface Lettering extends Font {
  readonly color: number;
  readonly align?: 'left' | 'center' | 'right';
  readonly verticalAlign?: 'top' | 'center' | 'bottom';
}

export interface Pen {
  readonly color: number;
  readonly width?: number;
  readonly style?: unknown;
}

const lineHeight = ({ size }: Font): number => Math.round(size * 1.25);

/**
 * ECharts caches the width of each line in a plain object, so a line such as `__proto__` would have it write to
 * `Object.prototype`. Such a line gets a character of no width.
 */
const cacheable = (text: string): string =>
  text.replace(/^\w+$/gm, (line) => (line in Object.prototype ? `${line}\u200d` : line));

export function measure(text: string, font: Font): { width: number; height: number } {
  const lines = text === '' ? [] : text.split('\n');
  const widthOf = (line: string) =>
    font.monospace
      ? line.length * font.size * 0.61
      : format.getTextRect(cacheable(line), `${font.size}px sans-serif`).width * (font.bold ? 1.15 : 1.04);
  return { width: Math.max(0, ...lines.map(widthOf)), height: lines.length * lineHeight(font) };
}

/** Rasterizers fail on, or spend long on, points that are very far off. */
const near = (pixel: number): number => Math.round(Math.max(-30_000, Math.min(30_000, pixel)) * 10) / 10;

export const pathThrough = (points: readonly Point[]): string =>
  points.map(([x, y], i) => `${i === 0 ? 'M' : 'L'}${near(x)} ${near(y)}`).join('');

export const polygon = (points: readonly Point[]): string => `${pathThrough(points)}Z`;

export const segment = (x1: number, y1: number, x2: number, y2: number): string =>
  `M${near(x1)} ${near(y1)}L${near(x2)} ${near(y2)}`;

export const rectangle = (x1: number, y1: number, x2: number, y2: number): string =>
  `M${near(x1)} ${near(y1)}H${near(x2)}V${near(y2)}H${near(x1)}Z`;

export const circle = (x: number, y: number, r: number): string =>
  `M${near(x - r)} ${near(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** The middle of a pixel, where a thin line is sharp. */
export const crisp = (pixel: number): number => Math.floor(pixel) + 0.5;

/** Collects ECharts graphic elements. Between two calls of `flush`, all shapes of one style become one path. */
export class Sheet {
  private readonly elements: object[] = [];
  private readonly batches = new Map<string, { style: object; parts: string[] }>();
  private texts: object[] = [];
  /** What to show when the pointer is over a place. */
  readonly tooltips: (Rectangle & { readonly text: string })[] = [];

  private add(key: string, path: string, style: () => object): void {
    if (path.includes('NaN')) return;
    const batch = this.batches.get(key);
    if (batch) batch.parts.push(path);
    else this.batches.set(key, { style: style(), parts: [path] });
  }

  fill(color: number, path: string): void {
    if (isVisible(color)) this.add(`${color}`, path, () => ({ fill: css(color) }));
  }

  /** Fills with colours that change from one height to another. */
  shade([y, color]: Point, [y2, color2]: Point, path: string): void {
    if (Number.isNaN(y + y2) || !(isVisible(color) || isVisible(color2))) return;
    const stop = (offset: number, own: number, other: number) => ({
      offset,
      color: css(Number.isNaN(own) ? other - (other % 256) : own),
    });
    const colorStops = [stop(0, color, color2), stop(1, color2, color)];
    const fill = { type: 'linear', global: true, x: 0, x2: 0, y: near(y), y2: near(y2), colorStops };
    this.add(`${fill.y} ${fill.y2} ${color} ${color2}`, path, () => ({ fill }));
  }

  stroke({ color, width: asked = 1, style }: Pen, path: string): void {
    if (!isVisible(color) || !(asked > 0)) return;
    const width = Math.min(asked, 100);
    const lineDash = style === 'dashed' ? [4 + width, 4 + width] : style === 'dotted' ? [width, 2 * width] : undefined;
    const pen = () => ({ fill: 'none', stroke: css(color), lineWidth: width, lineJoin: 'round', lineDash });
    this.add(`${color} ${width} ${style}`, path, pen);
  }

  /** Without `rich` styles and a formatter, ECharts reads no markup in the text. */
  text(text: string, x: number, y: number, lettering: Lettering): void {
    const { color, size, bold, italic, monospace, align = 'center', verticalAlign = 'center' } = lettering;
    if (text.trim() === '' || !isVisible(color) || Number.isNaN(x + y)) return;
    const style = {
      legacy: false,
      text: cacheable(text),
      x: near(x),
      y: near(y),
      fill: css(color),
      fontSize: size,
      fontFamily: monospace ? 'DejaVu Sans Mono, monospace' : FONT,
      fontWeight: bold ? 'bold' : 'normal',
      fontStyle: italic ? 'italic' : 'normal',
      lineHeight: lineHeight(lettering),
      align,
      verticalAlign: verticalAlign === 'center' ? 'middle' : verticalAlign,
    };
    this.texts.push({ type: 'text', style });
  }

  /** Text in a rectangle, at the sides that its alignment names. */
  textIn(text: string, { left, top, width, height }: Rectangle, lettering: Lettering, [padX, padY]: Point): void {
    const x = { left: padX, center: width / 2, right: width - padX }[lettering.align ?? 'center'];
    const y = { top: padY, center: height / 2, bottom: height - padY }[lettering.verticalAlign ?? 'center'];
    this.text(text, left + x, top + y, lettering);
  }

  /** What is painted next lies on top. */
  flush(): readonly object[] {
    for (const { style, parts } of this.batches.values()) {
      this.elements.push({ type: 'path', shape: { pathData: parts.join('') }, style });
    }
    for (const text of this.texts) this.elements.push(text);
    this.batches.clear();
    this.texts = [];
    return this.elements;
  }
}
