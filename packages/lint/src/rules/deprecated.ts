import { argumentFor, constantOf, unconverted } from '@pyne/checker';
import { removeArgument } from '@pyne/parser';
import { type Rule, replacing } from '../rule.ts';

export const oldSecurity: Rule = {
  code: 'W101',
  name: 'old-security-call',
  level: 'warning',
  explanation:
    'The old `security` is called with a fixed `EXCHANGE:SYMBOL`. From v5 the function is `request.security`, and `input.symbol` lets users follow a symbol that is renamed or delisted.',
  example: {
    bad: '//@version=4\nstudy("Index")\nplot(security(\'SP:SPX\', timeframe.period, close))',
    good: 'plot(request.security(input.symbol("SP:SPX"), timeframe.period, close))',
  },
  check({ sites, report }) {
    for (const { node } of sites.calls('request.security')) {
      const symbol = node.arguments.get('symbol');
      if (
        node.builtin.name === 'security' &&
        symbol?.kind === 'constant' &&
        /^\w+:\w/.test(String(constantOf(symbol)))
      ) {
        report(symbol.syntax, 'security() is given a fixed symbol. Use request.security() with an input, from v5 on.');
      }
    }
  },
};

const INSTEAD = { when: 'Put the call inside an "if".', transp: 'Give the colour with color.new().' };

export const deprecatedArgument: Rule = {
  code: 'W104',
  name: 'deprecated-argument',
  level: 'warning',
  explanation:
    'v5 deprecates `when` on orders and `transp` on plots, and v6 has neither. `pyne convert --to 6` rewrites both.',
  example: {
    bad: '//@version=5\nstrategy("Up")\nstrategy.entry("Long", strategy.long, when = close > open)',
    good: '//@version=5\nstrategy("Up")\nif close > open\n    strategy.entry("Long", strategy.long)',
  },
  check({ module, sites, report }) {
    if (module.script.version !== 5) return;
    for (const { node } of sites.of('builtinCall')) {
      if (node.builtin.key.startsWith('color.')) continue;
      for (const [key, advice] of Object.entries(INSTEAD)) {
        const argument = argumentFor(node, key);
        if (argument) report(argument, `"${key}" is deprecated, and gone in v6. ${advice}`);
      }
    }
  },
};

export const numberAsCondition: Rule = {
  code: 'W105',
  name: 'number-as-condition',
  level: 'warning',
  fix: 'safe',
  explanation:
    'A number stands as the condition of `if`, `while` or `?:`, so the same branch always runs. v6 refuses it.',
  example: {
    bad: '//@version=5\nindicator("Price")\nplot(1 ? close : open)',
    good: '//@version=5\nindicator("Price")\nplot(close)',
  },
  check({ module, sites, report }) {
    if (module.script.version >= 6) return;
    const tests = [
      ...[...sites.of('conditional'), ...sites.of('while')].map(({ node }) => node.condition),
      ...sites
        .of('branching')
        .flatMap(({ node }) => (node.subject ? [] : node.branches.flatMap(({ test }) => test ?? []))),
    ];
    for (const { syntax } of tests.map(unconverted)) {
      if (syntax.kind !== 'NumberLiteral') continue;
      const truth = String(syntax.value !== 0);
      report(
        syntax,
        `This condition is a number, and always ${truth}.`,
        replacing(syntax, truth, `Write ${truth}`, true),
      );
    }
  },
};

export const deprecatedFunction: Rule = {
  code: 'W106',
  name: 'deprecated-function',
  level: 'warning',
  explanation: 'TradingView no longer serves Quandl data, so `request.quandl` stops the script or gives `na`.',
  example: { bad: 'plot(request.quandl("FRED/GDP"))', good: 'plot(request.economic("US", "GDP"))' },
  check({ sites, report }) {
    for (const { node } of sites.calls('request.quandl')) {
      report(node.syntax.callee, `${node.builtin.name}() is deprecated and gets no data.`);
    }
  },
};

export const repeatedArgument: Rule = {
  code: 'W107',
  name: 'ignored-argument',
  level: 'warning',
  fix: 'safe',
  explanation: 'Up to v5 a parameter may be given twice, and only the first value counts. v6 refuses it.',
  example: {
    bad: '//@version=5\nindicator("Price")\nplot(close, "Close", color.red, color = color.blue)',
    good: '//@version=5\nindicator("Price")\nplot(close, "Close", color.red)',
  },
  check({ source, sites, report }) {
    for (const { node } of sites.of('builtinCall')) {
      if (node.arguments.size + node.rest.length >= node.syntax.arguments.length) continue;
      const bound = new Set([...node.arguments.keys()].map((key) => argumentFor(node, key)));
      for (const argument of node.syntax.arguments) {
        if (!argument.name || bound.has(argument)) continue;
        const edit = removeArgument(source, node.syntax, argument);
        const fix = edit && { title: 'Remove the argument', safe: true, edits: [edit] };
        report(argument, `"${argument.name.name}" is already given, so this value is ignored.`, fix);
      }
    }
  },
};
