import { constantOf, type Expression } from '@pyne/checker';
import { atom } from '../code.ts';
import type { Rewrite } from '../step.ts';

const SHORT =
  '(period) => period == "1D" or period == "1W" or period == "1M" ? str.substring(period, 1) : period // As timeframe.period was spelt before v6.';

const isPeriod = (value: Expression) =>
  value.kind === 'builtin' && /^timeframe\.(main_)?period$/.test(value.builtin.key);

/** `timeframe.period` was "D", "W" or "M" where v6 gives "1D", "1W" or "1M". That matters wherever it is used as text. */
export const keepPeriodText: Rewrite = (step) => {
  const { sites, out } = step;
  if (!sites.of('builtin').some(({ node }) => isPeriod(node))) return;
  const shortened = new Set<object>();
  const literals: [period: Expression, literal: Expression][] = [];

  function useAsText(value: Expression): void {
    for (const { syntax } of sites.outcomes(value).filter(isPeriod)) {
      shortened.add(syntax);
      out.change(syntax, 'period', (inner) => step.callHelper('shortPeriod', SHORT, inner()));
    }
  }

  function compare(value: Expression, other: Expression): void {
    const text = constantOf(other);
    if (typeof text === 'string' && !/^1?[DWM]$/.test(text)) return;
    if (isPeriod(value) && other.kind === 'constant' && String(text).length === 1) literals.push([value, other]);
    else useAsText(value);
  }

  for (const { node } of sites.of('binary')) {
    if (node.left.type.kind !== 'string') continue;
    if (node.operator === '+') for (const side of [node.left, node.right]) useAsText(side);
    else {
      compare(node.left, node.right);
      compare(node.right, node.left);
    }
  }
  for (const { node } of sites.of('branching')) {
    const { subject, branches } = node;
    for (const { test } of subject?.type.kind === 'string' ? branches : []) {
      if (!subject || !test) continue;
      compare(subject, test);
      compare(test, subject);
    }
  }
  for (const { node } of sites.of('builtinCall')) {
    const values = [...node.arguments].flatMap(([key, value]) => (key === 'timeframe' ? [] : [value]));
    for (const value of [...values, ...node.rest]) if (value.type.kind === 'string') useAsText(value);
  }
  for (const [period, literal] of literals) {
    if (!shortened.has(period.syntax))
      out.change(literal.syntax, 'period', (inner) => atom(inner().text.replace(/[DWM]/, '1$&')));
  }
};
