import type { ThemeName } from './description.ts';

export type Theme = Readonly<Record<'background' | 'text' | 'muted' | 'grid' | 'border', number>>;

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  light: { background: 0xffffffff, text: 0x131722ff, muted: 0x6a6d78ff, grid: 0xf0f3faff, border: 0xd1d4dcff },
  dark: { background: 0x131722ff, text: 0xd1d4dcff, muted: 0x9598a1ff, grid: 0x1f2431ff, border: 0x363a45ff },
};

export const UP = 0x089981ff;
export const DOWN = 0xf23645ff;
export const BLUE = 0x2962ffff;

export const FONT = 'Arial, Helvetica, sans-serif';

export const withAlpha = (color: number, alpha: number): number => color - (color % 256) + alpha;

function channels(color: number): [red: number, green: number, blue: number] {
  return [color >>> 24, (color >>> 16) & 255, (color >>> 8) & 255];
}

export const css = (color: number): string => `rgba(${channels(color)},${+((color & 255) / 255).toFixed(3)})`;

function brightness(color: number): number {
  const [red, green, blue] = channels(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Black or white, whichever can be read on the colour. */
export const inkOn = (color: number): number => (brightness(color) > 160 ? 0x000000ff : 0xffffffff);

/** A script is often written for the other theme. Its text that would vanish in the background takes the theme's colour. */
export function legible(color: number, plate: number, name: ThemeName): number {
  const { background, text } = THEMES[name];
  const vanishes = !(plate % 256 >= 100) && Math.abs(brightness(color) - brightness(background)) < 40;
  return vanishes ? withAlpha(text, color % 256) : color;
}
