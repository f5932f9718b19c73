/** A colour is the number 0xRRGGBBAA, where AA is opacity, or NaN for na. */
export const packColor = (rgb: number, alpha: number): number => rgb * 256 + alpha;

/** The same colour with a transparency from 0 (solid) to 100 (invisible). */
export function withTransparency(color: number, transparency: number): number {
  const clamped = Number.isNaN(transparency) ? 100 : Math.min(100, Math.max(0, transparency));
  return packColor(Math.floor(color / 256), Math.round(255 * (1 - clamped / 100)));
}

/** `#RRGGBBAA`, or null for na. */
export const formatColor = (color: number): string | null =>
  Number.isNaN(color) ? null : `#${color.toString(16).padStart(8, '0').toUpperCase()}`;

/** Reads `#RRGGBB` or `#RRGGBBAA`. */
export function parseColor(text: string): number | undefined {
  return /^#([\da-f]{6}|[\da-f]{8})$/i.test(text) ? Number.parseInt(text.slice(1).padEnd(8, 'f'), 16) : undefined;
}
