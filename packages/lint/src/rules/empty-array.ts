import {
  blockOf,
  type CheckedNode,
  conditionsOf,
  constantOf,
  type Expression,
  type Site,
  type Variable,
  walk,
} from '@pyne/checker';
import type { Context, Rule } from '../rule.ts';

/** The array that a call of one of these built-ins acts on, where a variable holds it. */
function arrayOf(node: CheckedNode | undefined, keys: RegExp): Variable | undefined {
  const array = node?.kind === 'builtinCall' && keys.test(node.builtin.key) ? node.arguments.get('id') : undefined;
  return array?.kind === 'read' ? array.variable : undefined;
}

const behind = (value: Expression): Expression =>
  value.kind === 'read' && !value.variable.mutable && value.variable.declaration
    ? value.variable.declaration.value
    : value;

/** The array in `array.size(a) - 1`. */
function lastIndexOf(bound: Expression): Variable | undefined {
  const value = behind(bound);
  if (value.kind !== 'binary' || value.operator !== '-' || constantOf(value.right) !== 1) return undefined;
  return arrayOf(behind(value.left), /^array\.size$/);
}

function startsEmpty({ sites }: Context, array: Variable): boolean {
  return sites
    .valuesOf(array)
    .flatMap((value) => sites.outcomes(value))
    .some((value) => {
      if (value.kind !== 'builtinCall') return false;
      const size = value.arguments.get('size');
      const made = value.builtin.key.startsWith('array.new') && (!size || constantOf(size) === 0);
      return made || value.builtin.key === 'request.security_lower_tf';
    });
}

/** Whether something is added to the array on the way to a site. A `for` always makes a pass. */
function isFilledBefore({ module }: Context, site: Site, array: Variable): boolean {
  const fills = (node: CheckedNode): boolean =>
    node.kind === 'evaluate'
      ? fills(node.value)
      : node.kind === 'for'
        ? node.body.statements.some(fills)
        : arrayOf(node, /^array\.(push|unshift|insert)$/) === array;
  for (let at: Site | undefined = site; at; at = at.parent) {
    const statements = blockOf(at)?.statements ?? (at.parent ? [] : module.body);
    if (statements.some((each) => each.syntax.end <= site.node.syntax.start && fills(each))) return true;
  }
  return false;
}

export const emptyArrayLoop: Rule = {
  code: 'W206',
  name: 'empty-array-loop',
  level: 'warning',
  explanation:
    'A `for` counts down when its end is below its start. So a loop from 0 to `size - 1` runs twice on an empty array, and its first read stops the script. Use `for ... in`, or test the size first.',
  example: {
    bad: 'var highs = array.new<float>()\nif close > open\n    highs.push(high)\ntotal = 0.0\nfor i = 0 to highs.size() - 1\n    total += highs.get(i)\nplot(total)',
    good: 'var highs = array.new<float>()\nif close > open\n    highs.push(high)\ntotal = 0.0\nfor each in highs\n    total += each\nplot(total)',
  },
  check(context) {
    const { sites, report } = context;
    for (const site of sites.of('for')) {
      const { from, to, body } = site.node;
      const [first, last] = constantOf(from) === 0 ? [from, to] : [to, from];
      const array = constantOf(first) === 0 ? lastIndexOf(last) : undefined;
      // The callers of a function may test the size.
      if (!array || (site.instance && (array.global || array.role === 'parameter'))) continue;
      if (!startsEmpty(context, array) || isFilledBefore(context, site, array)) continue;
      let indexed = false;
      const conditions = [...conditionsOf(site, false)];
      walk(site.node, (node) => {
        indexed ||= arrayOf(node, /^array\.(get|set|remove)$/) === array;
        if (node.kind === 'branching' && body.statements.some((each) => each.syntax.start === node.syntax.start)) {
          conditions.push(...node.branches.flatMap(({ test }) => test ?? []));
        }
      });
      const tested = sites.flowsFrom(conditions, (node) => {
        if (node.kind === 'builtinCall') return node.builtin.key === 'array.size' || null;
        return node.kind === 'read' && node.variable.mutable ? null : false;
      });
      if (indexed && !tested)
        report(
          last.syntax,
          `If "${array.name}" is empty, this loop still runs and stops the script. Test its size first.`,
        );
    }
  },
};
