import { type BuiltinCall, type CheckedNode, constantOf, type Expression, partsOf, type Variable } from '@pyne/checker';
import type { Rule } from '../rule.ts';

const MAX_PLOTS = 64;
const MAX_REQUESTS = 40;
/** Expanding functions stops here, far past the limit in any real script. */
const MAX_CALLS = 100_000;

const SERIES = new Map([
  ...['plot', 'plotarrow', 'plotchar', 'plotshape', 'alertcondition', 'bgcolor', 'barcolor'].map(
    (key) => [key, 1] as const,
  ),
  ['plotbar', 4],
  ['plotcandle', 4],
  ['fill', 0],
]);

function plotCount({ builtin: { key }, arguments: given }: BuiltinCall): number {
  const colors = [...given.values()].filter(({ type, qualifier }) => type.kind === 'color' && qualifier === 'series');
  return (SERIES.get(key) ?? 0) + (key.endsWith('color') ? 0 : colors.length);
}

export const tooManyPlots: Rule = {
  code: 'W210',
  name: 'too-many-plots',
  level: 'warning',
  explanation:
    'TradingView stops a script that has more than 64 plot counts. Each plotted series counts, as does each colour that changes from bar to bar, each `bgcolor`, `barcolor` and `alertcondition`. Lines, labels and `hline` do not.',
  example: {
    bad: 'tint = close > open ? color.green : color.red\n// Seven counts, so ten of these are too many:\nplotcandle(open, high, low, close, color = tint, wickcolor = tint, bordercolor = tint)',
    good: '// Four counts:\nplotcandle(open, high, low, close, color = color.gray)',
  },
  check({ sites, report }) {
    let count = 0;
    const beyond = sites.calls(...SERIES.keys()).filter(({ node }) => {
      count += plotCount(node);
      return count > MAX_PLOTS;
    });
    if (beyond[0])
      report(
        beyond[0].node.syntax.callee,
        `The script has ${count} plot counts, and passes TradingView's limit of ${MAX_PLOTS} here.`,
      );
  },
};

export const tooManyRequests: Rule = {
  code: 'W211',
  name: 'too-many-requests',
  level: 'warning',
  explanation:
    'TradingView stops a script that makes more than 40 different requests, or 64 on its top plan. Each call of a function counts the requests in it. Ask for several values of one symbol in one tuple. Requests that a loop varies are counted once.',
  example: {
    bad: '// Two requests, so 21 symbols are too many:\nplot(request.security("NYSE:A", "", high) - request.security("NYSE:A", "", low))',
    good: '[top, bottom] = request.security("NYSE:A", "", [high, low])\nplot(top - bottom)',
  },
  check({ source, module, sites, report }) {
    if (!sites.of('builtinCall').some(({ node }) => node.builtin.key.startsWith('request.'))) return;
    const requests = new Map<string, CheckedNode>();
    type Bindings = ReadonlyMap<Variable, string>;
    const spell = (value: Expression, bound: Bindings): string =>
      (value.kind === 'read' ? bound.get(value.variable) : undefined) ??
      String(constantOf(value) ?? source.slice(value.syntax.start, value.syntax.end));
    const pending = module.body
      .toReversed()
      .map((node) => ({ node: node as CheckedNode, top: node, bound: new Map() as Bindings }));
    for (let item = pending.pop(), calls = 0; item && calls < MAX_CALLS; item = pending.pop()) {
      const { node, top, bound } = item;
      if (node.kind === 'builtinCall' && node.builtin.key.startsWith('request.')) {
        const key = [node.builtin.key, ...[...node.arguments.values()].map((value) => spell(value, bound))].join('\n');
        if (!requests.has(key)) requests.set(key, top);
      } else if (node.kind === 'functionCall' && node.instance.function.module === module) {
        calls++;
        const { parameters, body } = node.instance;
        const inner = new Map(parameters.map((each, i) => [each, spell(node.arguments[i] ?? node, bound)]));
        for (const part of body.statements) pending.push({ node: part, top, bound: inner });
      }
      for (const part of partsOf(node)) pending.push({ node: part, top, bound });
    }
    const beyond = [...requests.values()][MAX_REQUESTS];
    if (beyond)
      report(
        beyond.syntax,
        `The script makes ${requests.size} different requests, and passes TradingView's usual limit of ${MAX_REQUESTS} here.`,
      );
  },
};
