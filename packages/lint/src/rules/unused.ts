import { blockOf, type Declare, hasEffects, isResult, type Site, type Sites, walk } from '@pyne/checker';
import { removeLines, type Span, visit } from '@pyne/parser';
import type { Context, LintFix, Rule } from '../rule.ts';

function removal({ source }: Context, at: Span, name: string, safe: boolean): LintFix | undefined {
  const commented = /\/\/.*[\r\n]/.test(source.slice(at.start, at.end));
  const edit = commented ? undefined : removeLines(source, at);
  return edit && { title: `Remove "${name}"`, safe, edits: [edit] };
}

const unread = (sites: Sites): Site<Declare>[] =>
  sites.of('declare').filter((site) => {
    const { variable, syntax } = site.node;
    return (
      sites.readsOf(variable).length === 0 && !syntax.exported && !variable.name.startsWith('_') && !isResult(site)
    );
  });

function holdsInput({ value }: Declare): boolean {
  let found = false;
  walk(value, (node) => {
    found ||= node.kind === 'builtinCall' && /^input\b/.test(node.builtin.key);
  });
  return found;
}

export const unusedVariable: Rule = {
  code: 'W301',
  name: 'unused-variable',
  level: 'warning',
  fix: 'safe',
  explanation:
    'A variable is never read, which often means that another one was used in its place. Not reported: names that start with `_`, items of a tuple, and the result of a call that plots, draws or changes something.',
  example: {
    bad: 'fast = ta.ema(close, 9)\nslow = ta.ema(close, 21)\nplot(fast - fast)',
    good: 'fast = ta.ema(close, 9)\nslow = ta.ema(close, 21)\nplot(fast - slow)',
  },
  needsWholeScript: true,
  check(context) {
    const { sites, report } = context;
    const results = new Set(sites.of('assign').flatMap((site) => (isResult(site) ? [site.node.variable] : [])));
    for (const site of unread(sites)) {
      const { variable, value, syntax } = site.node;
      const plots =
        value.type.kind === 'void' || (value.type.kind === 'handle' && /^(plot|hline)$/.test(value.type.name));
      // What hides an outer variable is W205's to report.
      const hides = variable.hides?.role === 'variable' && !(variable.hides.global && site.instance);
      if (plots || hides || results.has(variable) || hasEffects(value) || holdsInput(site.node)) continue;
      const removable =
        !variable.mutable && value.type.kind !== 'unknown' && blockOf(site)?.statements.at(-1) !== site.node;
      report(
        syntax.name,
        `"${variable.name}" is never read.`,
        removable ? removal(context, syntax, variable.name, true) : undefined,
      );
    }
  },
};

export const unusedInput: Rule = {
  code: 'W302',
  name: 'unused-input',
  level: 'warning',
  fix: 'unsafe',
  explanation:
    'A setting is offered to users and has no effect. Removing it changes the settings dialog, so the fix is unsafe.',
  example: {
    bad: 'length = input.int(20, "Length")\nplot(ta.sma(close, 20))',
    good: 'length = input.int(20, "Length")\nplot(ta.sma(close, length))',
  },
  needsWholeScript: true,
  check(context) {
    for (const { node } of unread(context.sites)) {
      const { name, mutable } = node.variable;
      if (!holdsInput(node) || hasEffects(node.value) || node.value.type.kind === 'handle') continue;
      const fix = mutable ? undefined : removal(context, node.syntax, name, false);
      context.report(node.syntax.name, `The input "${name}" is never read, so the setting does nothing.`, fix);
    }
  },
};

export const unusedImport: Rule = {
  code: 'W303',
  name: 'unused-import',
  level: 'warning',
  fix: 'safe',
  explanation:
    'Nothing is taken from an imported library. Where its source is not here, a call of any unknown method counts as a use.',
  example: { bad: 'import someone/tools/1\nplot(close)', good: 'plot(close)' },
  needsWholeScript: true,
  check(context) {
    const { module, sites, report } = context;
    if (module.imports.size === 0) return;
    const prefixes = new Set<string | undefined>();
    visit(module.script, {
      Member: ({ object }) => object.kind !== 'Identifier' || prefixes.add(object.name),
      TypeName: ({ path }) => prefixes.add(path[0]?.name),
    });
    const called = new Set(sites.of('functionCall').map(({ node }) => node.instance.function.module));
    const unknownCalls = sites.of('invalid').some(({ node }) => node.syntax.kind === 'Call');
    for (const node of module.script.body) {
      if (node.kind !== 'Import') continue;
      const alias = node.alias?.name ?? node.name;
      const library = module.imports.get(alias);
      if (prefixes.has(alias) || unknownCalls || (library && called.has(library))) continue;
      report(node, `Nothing is used from "${alias}".`, removal(context, node, alias, true));
    }
  },
};

export const unusedFunction: Rule = {
  code: 'W304',
  name: 'unused-function',
  level: 'off',
  fix: 'unsafe',
  explanation:
    'A function is neither called nor exported. Many scripts carry a set of helpers, so the rule is off by default.',
  example: { bad: 'twice(x) => 2 * x\nplot(2 * close)', good: 'twice(x) => 2 * x\nplot(twice(close))' },
  needsWholeScript: true,
  check(context) {
    const called = new Set(context.sites.of('functionCall').map(({ node }) => node.instance.function));
    for (const fn of [...context.module.functions.values()].flat()) {
      if (called.has(fn) || fn.syntax.exported || fn.name.startsWith('_')) continue;
      context.report(fn.syntax.name, `"${fn.name}" is never called.`, removal(context, fn.syntax, fn.name, false));
    }
  },
};
