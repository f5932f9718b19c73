import { type BuiltinCall, valueNameIn } from '@pyne/checker';
import { atom, NA } from '../code.ts';
import type { Rewrite, Step } from '../step.ts';

/** The parameters whose default changed in a way that shows. */
const KEPT_DEFAULTS = new Map([
  ['strategy', ['initial_capital', 'default_qty_type', 'default_qty_value', 'margin_long', 'margin_short']],
  ['request.security', ['lookahead']],
  ['label.new', ['textcolor']],
]);

function keepDefaults(step: Step, node: BuiltinCall): void {
  const { key } = node.builtin;
  const hasText = () => node.arguments.has('text') || step.sites.calls('label.set_text').length > 0;
  if (!KEPT_DEFAULTS.has(key) || (key === 'label.new' && !hasText())) return;
  const before = [...node.overload.parameters, ...node.overload.laterParameters];
  const after = step.builtins.function(key)?.overloads[0]?.parameters;
  for (const name of KEPT_DEFAULTS.get(key) ?? []) {
    const [old, now] = [before, after].map((list) => list?.find((parameter) => parameter.key === name)?.default?.text);
    const spelt = (text: string) => valueNameIn(6, text.replace(/^[a-z]+$/, 'color.$&'));
    if (old === undefined || now === undefined || spelt(old) === spelt(now)) continue;
    step.edit(node).supply(name, () => atom(spelt(old)));
    if (name === 'lookahead') {
      step.note(
        node.syntax,
        'advice',
        'Up to v2 a request looked ahead, so lookahead_on is kept. It shows future prices on past bars.',
      );
    }
  }
}

/** Spells each call of a built-in for the new version: its name, and its arguments by their new names and positions. */
export const respellCalls: Rewrite = (step) => {
  for (const { node } of step.sites.of('builtinCall')) {
    keepDefaults(step, node);
    const edit = step.edit(node);
    edit.drop('linktoseries');
    if (node.builtin.key === 'indicator' || node.builtin.key === 'strategy')
      edit.supply('title', () => atom('"Untitled"'));
    const { callee } = node.syntax;
    step.out.change(node.syntax, 'call', (inner) => {
      const target = step.builtins.function(edit.key);
      if (!target) return inner();
      const { keys } = edit;
      const misfit = ({ parameters }: (typeof target.overloads)[number]) =>
        keys.filter((key) => !parameters.some((parameter) => parameter.key === key)).length * 2 +
        Number(parameters.some(({ key, required }) => required && !keys.includes(key)));
      const own = target.overloads[node.builtin.overloads.indexOf(node.overload)];
      const best = [...(own ? [own] : []), ...target.overloads].reduce((a, b) => (misfit(b) < misfit(a) ? b : a));
      const name = target.name === node.builtin.name ? step.out.code(callee).text : target.name;
      return edit.print(step.out, name, best.parameters);
    });
  }
};

/** The code of an argument, or `na` where there is none. */
export const argumentCode = (step: Step, node: BuiltinCall, key: string) => {
  const value = node.arguments.get(key);
  return value ? step.code(value) : NA;
};
