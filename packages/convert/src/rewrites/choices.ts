import { constantOf, type Expression, numberedChoices, unconverted } from '@pyne/checker';
import { atom, binary, type Code, conditional } from '../code.ts';
import { Layer } from '../rewriter.ts';
import type { Rewrite, Step } from '../step.ts';

/** What comes before a constant's value in its name. */
const PREFIXES: Readonly<Record<string, string>> = {
  plot_style: 'plot.style_',
  hline_style: 'hline.style_',
  barmerge_gaps: 'barmerge.',
  barmerge_lookahead: 'barmerge.',
  strategy_direction: 'strategy.',
  sort_order: 'order.',
};

/** Makes a value into a constant of a family, where it is a number, a bool, `na` or one of another family. */
function toChoice(step: Step, given: Expression, family: string, settled: Set<object>): void {
  const value = unconverted(given);
  const numbered = numberedChoices[family];
  if (!numbered) return;
  if (value.kind === 'conditional') {
    for (const branch of [value.whenTrue, value.whenFalse]) toChoice(step, branch, family, settled);
    return;
  }
  const { type, syntax } = value;
  if (type.kind === 'unknown' || (type.kind === 'choice' && type.name === family)) return;
  const named = (number: number): Code => atom(`${PREFIXES[family]}${numbered[number] ?? numbered[0]}`);
  settled.add(syntax);
  const fixed = value.kind === 'constant' || type.kind === 'choice' || type.kind === 'na';
  const change = (inner: () => Code): Code => {
    if (fixed) return named(Number(constantOf(value)));
    if (type.kind === 'bool') return conditional(inner(), named(1), named(0));
    const numbers = Object.keys(numbered).map(Number).slice(1);
    return numbers.reduceRight(
      (rest, number) => conditional(binary(inner(), '==', atom(String(number))), named(number), rest),
      named(0),
    );
  };
  step.out.change(syntax, 'cast', change, Layer.cast);
}

/** Styles, directions and merge modes were numbers and bools, and up to v5 could be `na`. */
export const nameChoices: Rewrite = (step) => {
  const settled = new Set<object>();
  for (const { node } of step.sites.of('builtinCall')) {
    for (const { key, type } of step.builtins.function(node.builtin.key)?.overloads[0]?.parameters ?? []) {
      const value = node.arguments.get(key);
      if (!value || type.kind !== 'choice') continue;
      const given = unconverted(value);
      if (type.name in numberedChoices || !['int', 'bool', 'na'].includes(given.type.kind))
        toChoice(step, value, type.name, settled);
      else if (type.name === 'display' && constantOf(given) === 0)
        step.out.change(given.syntax, 'display', () => atom('display.none'));
      else {
        step.edit(node).drop(key);
        step.note(
          given.syntax,
          'inexact',
          `"${key}" takes a named constant now, and it is not known which this value meant. It is left out.`,
        );
      }
    }
    const width = node.arguments.get('linewidth');
    if (width && Number(constantOf(width)) < 1) step.out.change(width.syntax, 'width', () => atom('1'));
  }
  for (const { node } of step.sites.of('convert')) {
    if (node.type.kind === 'choice') toChoice(step, node, node.type.name, settled);
  }
  for (const { node } of step.sites.of('constant')) {
    if (!node.builtin || node.type.kind !== 'bool' || settled.has(node.syntax)) continue;
    step.out.change(node.syntax, 'bool', () => atom(String(node.value)));
  }
};
