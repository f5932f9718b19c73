import { lineEndOf } from '@pyne/parser';
import { type Rule, replacing } from '../rule.ts';

export const snakeCase: Rule = {
  code: 'C001',
  name: 'snake-case-name',
  level: 'off',
  explanation:
    "A variable that holds a `ta.*` result is named in snake_case. TradingView's style guide uses camelCase.",
  example: {
    bad: 'fast_mean = ta.sma(close, 9)\nplot(fast_mean)',
    good: 'fastMean = ta.sma(close, 9)\nplot(fastMean)',
  },
  check({ sites, report }) {
    for (const { node } of sites.of('declare')) {
      const { name, syntax } = node.variable;
      if (node.value.kind !== 'builtinCall' || !node.value.builtin.key.startsWith('ta.')) continue;
      if (!/^[a-z][a-z\d]*(_[a-z\d]+)+$/.test(name)) continue;
      report(
        syntax,
        `Name "${name}" in camelCase: ${name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())}.`,
      );
    }
  },
};

export const longLine: Rule = {
  code: 'C002',
  name: 'long-line',
  level: 'off',
  explanation:
    'A line is longer than `lineWidth`, which is 120 by default. `pyne format` wraps code, but not strings or comments.',
  example: {
    bad: 'plot(ta.sma(close, 200), title = "The mean of the last two hundred closes", color = color.new(color.blue, 20), linewidth = 2)',
    good: 'plot(ta.sma(close, 200), title = "The mean of the last two hundred closes",\n    color = color.new(color.blue, 20), linewidth = 2)',
  },
  check({ source, lineWidth, report }) {
    for (const { 0: line, index } of source.matchAll(/[^\r\n\ufeff]+/g)) {
      if (line.length <= lineWidth) continue;
      report(
        { start: index + lineWidth, end: index + line.length },
        `This line has ${line.length} characters, more than ${lineWidth}.`,
      );
    }
  },
};

export const finalNewline: Rule = {
  code: 'C004',
  name: 'final-newline',
  level: 'off',
  fix: 'safe',
  explanation: 'The last line has no line end, so the next line that is added also changes this one in a diff.',
  check({ source, report }) {
    if (source === '' || '\r\n'.includes(source.slice(-1))) return;
    const end = { start: source.length, end: source.length };
    report(end, 'The file does not end with a newline.', replacing(end, lineEndOf(source), 'Add a newline', true));
  },
};
