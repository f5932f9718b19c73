import { blockOf, constantOf, type Expression, hasExitLevel, isStateful } from '@pyne/checker';
import { atom, call, conditional, NA, textOf } from '../code.ts';
import { Layer } from '../rewriter.ts';
import type { Rewrite, Step } from '../step.ts';
import { canBeNa } from './na-bools.ts';

const isNothing = (value: Expression): boolean => constantOf(value) === null;

/** The lines of a statement that gives no value, with each `?:` as an `if`. */
function linesOf(step: Step, value: Expression): string[] {
  if (value.kind !== 'conditional') return [textOf(step.code(value))];
  const body = (branch: Expression) => linesOf(step, branch).map((line) => step.out.unit + line);
  const otherwise = isNothing(value.whenFalse) ? [] : ['else', ...body(value.whenFalse)];
  return [`if ${textOf(step.code(value.condition))}`, ...body(value.whenTrue), ...otherwise];
}

/** Old versions let a call that gives nothing be assigned, or be a branch of `?:`. */
export const separateVoidCalls: Rewrite = (step) => {
  for (const { node } of [...step.sites.of('evaluate'), ...step.sites.of('declare')]) {
    const { value, syntax } = node;
    if (value.type.kind !== 'void' || (node.kind === 'evaluate' && value.kind !== 'conditional')) continue;
    const lines = () => ('branches' in value || 'body' in value ? [step.code(value).text] : linesOf(step, value));
    step.out.change(syntax, 'void', () => atom(lines().join(step.out.lineEnd + step.out.indentOf(syntax))));
  }
};

/** Up to v4 an exit without a level did nothing, and later it is an error. */
export const removeIdleExits: Rewrite = (step) => {
  for (const { node, parent } of step.sites.calls('strategy.exit')) {
    if (hasExitLevel(node)) continue;
    step.note(
      node.syntax,
      'advice',
      'This strategy.exit() had no level and did nothing, so it is gone. To leave at the market, use strategy.close().',
    );
    const alone =
      parent?.node.kind === 'evaluate' && !blockOf(parent) && parent.node.syntax.start === node.syntax.start;
    const shared =
      /^[ \t]*,/.test(step.out.source.slice(node.syntax.end, node.syntax.end + 80)) ||
      /,[ \t]*$/.test(step.out.source.slice(Math.max(0, node.syntax.start - 80), node.syntax.start));
    const comment = () => `// ${step.out.copy(node.syntax.start, node.syntax.end).replace(/\r\n?|\n/g, '$&// ')}`;
    step.out.change(node.syntax, 'idle', () => (alone && !shared ? atom(comment()) : NA));
  }
};

/** `when` becomes an `if`. The other arguments were computed on every bar, so those with state stay outside it. */
export const replaceWhen: Rewrite = (step) => {
  for (const { node, parent } of step.sites.of('builtinCall')) {
    const when = node.arguments.get('when');
    if (!when || parent?.node.kind !== 'evaluate') continue;
    step.edit(node).drop('when');
    if (constantOf(when) === true) continue;
    for (const value of node.arguments.values()) if (value !== when && isStateful(value)) step.hoist(value);
    const { out } = step;
    const { syntax } = parent.node;
    out.change(syntax, 'when', (inner) => {
      const order = inner().text;
      return atom(`if ${textOf(step.code(when))}${out.lineEnd}${out.indentOf(syntax)}${out.unit}${order}`);
    });
  }
};

const LEVELS = [
  ['profit', 'limit'],
  ['loss', 'stop'],
  ['trail_points', 'trail_price'],
] as const;

/** Given both kinds of level, v5 used the price unless it was na. v6 uses whichever is hit first. */
export const preferPrices: Rewrite = (step) => {
  for (const site of step.sites.calls('strategy.exit')) {
    for (const pair of LEVELS) {
      const [ticks, price] = pair.map((key) => site.node.arguments.get(key));
      if (!ticks || !price || isNothing(ticks) || isNothing(price)) continue;
      if (!canBeNa(step, price)) {
        step.edit(site.node).drop(pair[0]);
        continue;
      }
      if (step.canHoist(site)) for (const value of [price, ticks].filter(isStateful)) step.hoist(value);
      const argument = site.node.syntax.arguments.find(
        ({ start, end }) => start <= ticks.syntax.start && ticks.syntax.end <= end,
      );
      step.out.change(
        argument?.value ?? ticks.syntax,
        'level',
        (inner) => conditional(call('na', step.code(price)), inner(), NA),
        Layer.place,
      );
    }
  }
};
