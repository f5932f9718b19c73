import { constantOf, type Expression } from '@pyne/checker';
import { atom, call } from '../code.ts';
import type { Rewrite, Step } from '../step.ts';

const FADED =
  '(tint, transparency) => color.t(tint) == 0 ? color.new(tint, transparency) : tint // transp applied only to solid colours.';

/** Whether a colour has no transparency of its own, where that is certain. */
function isSolid(step: Step, value: Expression): boolean | undefined {
  const verdicts = new Set(
    step.sites.outcomes(value).flatMap((outcome): (boolean | undefined)[] => {
      if (outcome.kind === 'constant') return outcome.value === null ? [] : [Number(outcome.value) % 256 === 255];
      if (outcome.kind !== 'builtinCall' || !/^color\.(new|rgb)$/.test(outcome.builtin.key)) return [undefined];
      const own = outcome.arguments.has('transp') ? constantOf(outcome.arguments.get('transp')) : 0;
      return [typeof own === 'number' ? own === 0 : undefined];
    }),
  );
  return verdicts.size === 0 ? false : verdicts.size === 1 ? [...verdicts][0] : undefined;
}

/** `transp`, also where it was a hidden default, moves into the colours. */
export const moveTransparency: Rewrite = (step) => {
  for (const { node } of step.sites.calls('plot', 'plotshape', 'plotchar', 'plotarrow', 'fill', 'bgcolor')) {
    const { parameters } = node.overload;
    const given = node.arguments.get('transp');
    const amount = given ? constantOf(given) : parameters.find(({ key }) => key === 'transp')?.default?.value;
    const edit = step.edit(node);
    edit.drop('transp');
    if (amount === 0 || amount === null || (!given && amount === undefined)) continue;
    const transparency = () => (given ? step.code(given) : atom(String(amount)));
    for (const { key, type, default: fallback } of parameters) {
      const color = node.arguments.get(key);
      if (type.kind !== 'color') continue;
      if (fallback) edit.supply(key, () => call('color.new', atom('color.blue'), transparency()));
      const solid = color && isSolid(step, color);
      if (!color || solid === false) continue;
      step.out.change(color.syntax, 'fade', (inner) =>
        solid ? call('color.new', inner(), transparency()) : step.callHelper('faded', FADED, inner(), transparency()),
      );
    }
  }
};
