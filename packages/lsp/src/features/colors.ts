import { builtinsFor, pathOf } from '@pyne/checker';
import { type Node, visit } from '@pyne/parser';
import type { Color, ColorInformation, ColorPresentation } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';

const unpack = (rgba: number): Color => ({
  red: (rgba >>> 24) / 255,
  green: ((rgba >>> 16) & 255) / 255,
  blue: ((rgba >>> 8) & 255) / 255,
  alpha: (rgba & 255) / 255,
});

/** The colour that an expression spells out: a literal, a named colour, or `color.rgb` or `color.new` of literals. */
function colorOf(analysis: Analysis, node: Node): Color | undefined {
  if (node.kind === 'ColorLiteral') return unpack(node.value);
  if (node.kind !== 'Member' && node.kind !== 'Call') return undefined;
  const builtins = builtinsFor(analysis.document.parsed.script.version);
  const name = pathOf(node.kind === 'Call' ? node.callee : node)?.join('.') ?? '';
  if (node.kind === 'Member') {
    const builtin = builtins.value(name);
    const constant = builtin?.kind === 'constant' && builtin.type.kind === 'color' && builtin.value;
    return typeof constant === 'number' ? unpack(constant) : undefined;
  }
  const builtin = builtins.function(name);
  if ((builtin?.key !== 'color.rgb' && builtin?.key !== 'color.new') || !builtin.overloads[0]) return undefined;
  const values = builtin.overloads[0].parameters.map(
    (parameter, i) =>
      node.arguments.find(({ name }, position) => (name ? name.name === parameter.name : position === i))?.value,
  );
  const share = (value: Node | undefined, of: number) =>
    value?.kind === 'NumberLiteral' ? Math.min(1, value.value / of) : Number.NaN;
  const [first, green, blue] = values;
  const base =
    builtin.key === 'color.new'
      ? first && colorOf(analysis, first)
      : { red: share(first, 255), green: share(green, 255), blue: share(blue, 255) };
  const transparency = values.at(-1);
  const color = base && { ...base, alpha: transparency ? 1 - share(transparency, 100) : 1 };
  return color && Object.values(color).every(Number.isFinite) ? color : undefined;
}

export function documentColors(analysis: Analysis): ColorInformation[] {
  const colors: ColorInformation[] = [];
  visit(analysis.document.parsed.script, {
    enter(node) {
      const color = colorOf(analysis, node);
      if (color) colors.push({ range: analysis.document.range(node), color });
      return !color;
    },
  });
  return colors;
}

/** The ways in which the script's version can write a colour. */
export function colorPresentations({ document }: Analysis, { red, green, blue, alpha }: Color): ColorPresentation[] {
  const bytes = [red, green, blue, ...(alpha < 1 ? [alpha] : [])].map((share) => Math.round(share * 255));
  const hex = `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`.toUpperCase();
  const transparency = alpha < 1 ? [Math.round(100 - alpha * 100)] : [];
  const rgb = `color.rgb(${[...bytes.slice(0, 3), ...transparency].join(', ')})`;
  const hasRgb = builtinsFor(document.parsed.script.version).function('color.rgb');
  return [hex, ...(hasRgb ? [rgb] : [])].map((label) => ({ label }));
}
