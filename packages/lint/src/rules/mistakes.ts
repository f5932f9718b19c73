import { constantOf, isResult, unconverted } from '@pyne/checker';
import { type Rule, replacing } from '../rule.ts';

export const shadowedVariable: Rule = {
  code: 'W205',
  name: 'shadowed-variable',
  level: 'warning',
  fix: 'unsafe',
  explanation:
    'Inside a block, `=` declares a new variable that ends with the block, and the outer one of that name keeps its value. It is reported where the new variable is never read, or hides a `var` that nothing assigns.',
  example: {
    bad: 'var count = 0\nif close > open\n    count = count + 1\nplot(count)',
    good: 'var count = 0\nif close > open\n    count := count + 1\nplot(count)',
  },
  needsWholeScript: true,
  check({ source, sites, report }) {
    for (const site of sites.of('declare')) {
      const { variable, syntax } = site.node;
      const outer = variable.hides;
      if (outer?.role !== 'variable' || (outer.global && site.instance)) continue;
      const unread = sites.readsOf(variable).length === 0 && !isResult(site);
      if (!unread && !(outer.declaration?.syntax.mode && !outer.mutable)) continue;
      const plain = syntax.start === syntax.name.start;
      const sign = source.indexOf('=', syntax.name.end);
      const fix = plain ? replacing({ start: sign, end: sign + 1 }, ':=', 'Assign with :=', false) : undefined;
      report(
        syntax.name,
        `This declares a new "${variable.name}" and leaves the outer one as it is. Use := to assign it.`,
        fix,
      );
    }
  },
};

export const integerDivision: Rule = {
  code: 'W212',
  name: 'integer-division',
  level: 'warning',
  fix: 'unsafe',
  explanation:
    'Up to v5 the quotient of two constant ints loses its fraction, so `1 / 2` is 0. It is reported where the result is used as a float.',
  example: {
    bad: '//@version=5\nindicator("Half")\nplot(1 / 2 * close)',
    good: '//@version=5\nindicator("Half")\nplot(1.0 / 2 * close)',
  },
  check({ module, sites, report }) {
    if (module.script.version >= 6) return;
    for (const { node, parent } of sites.of('binary')) {
      if (node.operator !== '/' || node.type.kind !== 'int' || node.qualifier !== 'const') continue;
      const [a, b] = [constantOf(node.left), constantOf(node.right)];
      if (typeof a !== 'number' || typeof b !== 'number' || !(Math.abs(a % b) > 0)) continue;
      if (Math.abs(a) > Math.abs(b) && !(parent?.node.kind === 'binary' && parent.node.type.kind === 'float')) continue;
      const literal = [node.left, node.right].find(({ syntax }) => syntax.kind === 'NumberLiteral')?.syntax;
      const fix = literal && replacing({ start: literal.end, end: literal.end }, '.0', 'Divide as floats', false);
      report(
        node.syntax,
        `Before v6, ${a} / ${b} is ${Math.trunc(a / b) || 0}: constant ints divide without a fraction.`,
        fix,
      );
    }
  },
};

export const comparisonWithNa: Rule = {
  code: 'W213',
  name: 'comparison-with-na',
  level: 'warning',
  fix: 'unsafe',
  explanation: 'Neither `x == na` nor `x != na` is ever true for a number. v6 refuses both. Test with `na(x)`.',
  example: {
    bad: '//@version=5\nindicator("Gap")\nplot(close[1] == na ? 0 : 1)',
    good: '//@version=5\nindicator("Gap")\nplot(na(close[1]) ? 0 : 1)',
  },
  check({ source, sites, report }) {
    for (const { node } of sites.of('binary')) {
      const { operator, left, right, syntax } = node;
      if (operator !== '==' && operator !== '!=') continue;
      const [other, ...rest] = [left, right].filter((side) => unconverted(side).type.kind !== 'na');
      if (!other || rest.length > 0 || other.type.kind === 'string') continue;
      const test = `na(${source.slice(other.syntax.start, other.syntax.end)})`;
      const text = operator === '==' ? test : `not ${test}`;
      report(
        syntax,
        'A comparison with na is never true. Test with na().',
        replacing(syntax, text, 'Test with na()', false),
      );
    }
  },
};

export const unusedComparison: Rule = {
  code: 'W214',
  name: 'unused-comparison',
  level: 'warning',
  fix: 'unsafe',
  explanation: 'A statement compares with `==` and drops the answer. It was most likely meant to assign with `:=`.',
  example: {
    bad: 'var side = 0\nif close > open\n    side == 1\nplot(side)',
    good: 'var side = 0\nif close > open\n    side := 1\nplot(side)',
  },
  check({ source, sites, report }) {
    for (const site of sites.of('evaluate')) {
      const { value } = site.node;
      if (value.kind !== 'binary' || value.operator !== '==' || isResult(site)) continue;
      const sign = source.indexOf('==', value.left.syntax.end);
      const assignable = value.left.kind === 'read' && value.left.syntax.start === site.node.syntax.start;
      const fix = assignable ? replacing({ start: sign, end: sign + 2 }, ':=', 'Assign with :=', false) : undefined;
      report(value.syntax, 'The result of this comparison is not used. To assign, write :=.', fix);
    }
  },
};
