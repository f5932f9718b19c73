import { packColor, withTransparency } from './color-values.ts';
import { type Family, pure } from './define.ts';

/** An na colour has the components of transparent black. */
const component = (color: number, shift: number) => (color >>> shift) & 255;

const byte = (value: number) => Math.min(255, Math.max(0, value)) | 0;

const rgb = (red: number, green: number, blue: number, transparency: number) =>
  withTransparency(packColor((byte(red) << 16) | (byte(green) << 8) | byte(blue), 255), transparency);

/** An end that is na is the other end's colour, fully transparent. */
function gradient(value: number, bottom: number, top: number, bottomColor: number, topColor: number): number {
  if (Number.isNaN(value + bottom + top) || (Number.isNaN(bottomColor) && Number.isNaN(topColor))) return Number.NaN;
  const from = Number.isNaN(bottomColor) ? withTransparency(topColor, 100) : bottomColor;
  const to = Number.isNaN(topColor) ? withTransparency(bottomColor, 100) : topColor;
  const share = Math.min(1, Math.max(0, (value - bottom) / (top - bottom) || 0));
  let color = 0;
  for (let shift = 24; shift >= 0; shift -= 8) {
    const start = component(from, shift);
    color = color * 256 + Math.round(start + share * (component(to, shift) - start));
  }
  return color;
}

export const colors: Family = {
  functions: {
    'color.new': pure('color transp', withTransparency),
    'color.rgb': pure('red green blue transp', rgb),
    'color.from_gradient': pure('value bottom_value top_value bottom_color top_color', gradient),
    'color.r': pure('color', (color: number) => component(color, 24)),
    'color.g': pure('color', (color: number) => component(color, 16)),
    'color.b': pure('color', (color: number) => component(color, 8)),
    // Opacity has 256 levels, so rounding gives back any whole transparency that was set.
    'color.t': pure('color', (color: number) => Math.round(100 - component(color, 0) / 2.55)),
  },
};
