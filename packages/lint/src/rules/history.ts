import { conditionsOf, type Expression, needsEveryBar, type Sites } from '@pyne/checker';
import type { Rule } from '../rule.ts';

/** Whether a condition can differ between bars. A parameter declared `series` does not if it is always given less. */
const varies = (sites: Sites, condition: Expression): boolean =>
  condition.qualifier === 'series' &&
  sites.flowsFrom(condition, (node) => {
    if (!('qualifier' in node) || node.qualifier !== 'series') return null;
    if (node.kind === 'read') return node.variable.global || node.variable.mutable || node.variable.role === 'counter';
    return !['binary', 'unary', 'convert', 'conditional', 'field'].includes(node.kind);
  });

export const conditionalHistory: Rule = {
  code: 'W204',
  name: 'conditional-history',
  level: 'warning',
  explanation:
    'A call such as `ta.sma` builds its history from the bars on which it runs. Under a condition that changes from bar to bar it misses some, and gives other values than it seems to. In v6 that includes the right side of `and` and `or`. Call it on every bar, and use the result under the condition.',
  example: {
    bad: 'plot(close > open ? ta.sma(close, 20) : na)',
    good: 'mean = ta.sma(close, 20)\nplot(close > open ? mean : na)',
  },
  check({ source, module, sites, report }) {
    for (const site of [...sites.of('builtinCall'), ...sites.of('functionCall')]) {
      if (!needsEveryBar(site.node)) continue;
      for (const condition of conditionsOf(site, module.script.version >= 6)) {
        if (!varies(sites, condition)) continue;
        const { callee } = site.node.syntax;
        const name = source.slice(callee.start, callee.end);
        report(
          callee,
          `${name}() depends on its past calls, but does not run on every bar. Call it before the condition.`,
        );
        break;
      }
    }
  },
};
