import { constantOf } from '@pyne/checker';
import { type Rule, replacing } from '../rule.ts';

export const negativeOffset: Rule = {
  code: 'W215',
  name: 'negative-offset',
  level: 'warning',
  explanation: 'The offset in `[]` counts bars back, so a negative one would read the future. It stops the script.',
  example: { bad: 'plot(close[-1])', good: 'plot(close[1])' },
  check({ sites, report }) {
    for (const { node } of sites.of('history')) {
      const bars = constantOf(node.offset);
      if (typeof bars === 'number' && bars < 0)
        report(node.offset.syntax, `An offset counts bars back, so ${bars} stops the script. The bar before is [1].`);
    }
  },
};

export const timeframeInWords: Rule = {
  code: 'W216',
  name: 'timeframe-spelling',
  level: 'warning',
  fix: 'unsafe',
  explanation:
    'Pine writes hours and minutes as a number of minutes, with no unit. A timeframe such as `"4H"` or `"15m"` stops the script.',
  example: {
    bad: 'plot(ta.change(time("4H")))',
    good: 'plot(ta.change(time("240")))',
  },
  check({ sites, report }) {
    for (const { node } of sites.of('builtinCall')) {
      const given = node.arguments.get(node.builtin.key === 'input.timeframe' ? 'defval' : 'timeframe');
      if (!given) continue;
      const [text, count, unit = ''] = /^(\d*)([hH]|m|min)$/.exec(String(constantOf(given))) ?? [];
      if (!text) continue;
      const minutes = `"${Number(count || 1) * (unit.startsWith('m') ? 1 : 60)}"`;
      const literal = given.syntax.kind === 'StringLiteral';
      const fix = literal ? replacing(given.syntax, minutes, `Change to ${minutes}`, false) : undefined;
      report(given.syntax, `"${text}" is not a timeframe, and stops the script. Write ${minutes}.`, fix);
    }
  },
};
