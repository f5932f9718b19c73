import { type BuiltinCall, type CheckedNode, closestName, constantOf, hasExitLevel, type Sites } from '@pyne/checker';
import { type Rule, replacing } from '../rule.ts';

const strategy = (body: string) => `//@version=6\nstrategy("Example")\n${body}`;
const ENTRY = 'if close > open\n    strategy.entry("Long", strategy.long)';

/** Every id that these orders can have. Nothing if one is computed. */
function idsOf(sites: Sites, ...keys: string[]): Set<string> | undefined {
  const values = sites.calls(...keys).flatMap(({ node }) => node.arguments.get('id') ?? []);
  const ids = values.flatMap((value) => sites.outcomes(value)).map(constantOf);
  return ids.every((id) => typeof id === 'string') ? new Set(ids) : undefined;
}

export const unknownEntry: Rule = {
  code: 'W207',
  name: 'unknown-entry',
  level: 'warning',
  fix: 'unsafe',
  explanation:
    'An exit, close or cancel names an order that the script never places, so it does nothing and the position stays unprotected. Ids are case-sensitive.',
  example: {
    bad: strategy(`${ENTRY}\nstrategy.exit("Stop", "long", loss = 100)`),
    good: strategy(`${ENTRY}\nstrategy.exit("Stop", "Long", loss = 100)`),
  },
  needsWholeScript: true,
  check({ module, sites, report }) {
    if (module.declaration?.builtin.key !== 'strategy' || module.imports.size > 0) return;
    const entries = idsOf(sites, 'strategy.entry', 'strategy.order');
    const orders = idsOf(sites, 'strategy.entry', 'strategy.order', 'strategy.exit');
    for (const { node } of sites.calls('strategy.exit', 'strategy.close', 'strategy.cancel')) {
      const { key, name } = node.builtin;
      const value = node.arguments.get(key === 'strategy.exit' ? 'from_entry' : 'id');
      const [id, known] = [constantOf(value), key === 'strategy.cancel' ? orders : entries];
      if (!value || !known || typeof id !== 'string' || id === '' || known.has(id)) continue;
      const near = [...known].find((each) => each.toLowerCase() === id.toLowerCase()) ?? closestName(id, known);
      const text = JSON.stringify(near);
      const fix =
        near && value.kind === 'constant' ? replacing(value.syntax, text, `Change to ${text}`, false) : undefined;
      report(
        value.syntax,
        `No order has the id "${id}", so this ${name}() does nothing.${near ? ` Did you mean ${text}?` : ''}`,
        fix,
      );
    }
  },
};

export const exitWithoutLevel: Rule = {
  code: 'W208',
  name: 'exit-without-level',
  level: 'warning',
  explanation:
    'An exit needs a level. Up to v4 one without any does nothing; later it is the error E308. A trailing stop needs both a level that starts it and `trail_offset`. To leave at the market, use `strategy.close`.',
  example: {
    bad: strategy(`${ENTRY}\nstrategy.exit("Trail", "Long", trail_points = 100)`),
    good: strategy(`${ENTRY}\nstrategy.exit("Trail", "Long", trail_points = 100, trail_offset = 20)`),
  },
  check({ module, sites, report }) {
    for (const { node } of sites.calls('strategy.exit')) {
      const starts = node.arguments.has('trail_price') || node.arguments.has('trail_points');
      if (!hasExitLevel(node)) {
        if (module.script.version <= 4)
          report(
            node.syntax.callee,
            'This exit has no level, so it does nothing. To leave at the market, use strategy.close().',
          );
      } else if (starts !== node.arguments.has('trail_offset')) {
        report(
          node.syntax.callee,
          `This exit does not trail: it lacks ${starts ? 'trail_offset' : 'trail_price or trail_points'}.`,
        );
      }
    }
  },
};

export const nonStandardChart: Rule = {
  code: 'W209',
  name: 'non-standard-chart',
  level: 'warning',
  explanation:
    'Heikin Ashi, Renko, Kagi, line break and point-and-figure bars hold prices at which nobody could trade, and all but the first are redrawn as data arrives. Reported in a strategy: a request for redrawn bars, a Heikin Ashi price as the level of an order, and a title that asks for such a chart while orders fill at its prices. Heikin Ashi signals on a standard chart are sound.',
  example: {
    bad: strategy(
      'smooth = request.security(ticker.heikinashi(syminfo.tickerid), "", close)\nstrategy.entry("Long", strategy.long, limit = smooth)',
    ),
    good: strategy(
      'smooth = request.security(ticker.heikinashi(syminfo.tickerid), "", close)\nif close > smooth\n    strategy.entry("Long", strategy.long)',
    ),
  },
  check({ module: { declaration }, sites, report }) {
    if (declaration?.builtin.key !== 'strategy') return;
    const redrawn = sites.calls('ticker.renko', 'ticker.kagi', 'ticker.linebreak', 'ticker.pointfigure');
    for (const { node } of redrawn) {
      report(
        node.syntax.callee,
        `The bars of ${node.builtin.name}() are redrawn as data arrives, so this backtest cannot be traded.`,
      );
    }
    const averaged = new Set<CheckedNode>(sites.calls('ticker.heikinashi').map(({ node }) => node));
    const levelsOf = (order: BuiltinCall) =>
      ['limit', 'stop', 'trail_price'].flatMap((key) => order.arguments.get(key) ?? []);
    for (const { node } of averaged.size > 0 ? sites.calls('strategy.entry', 'strategy.order', 'strategy.exit') : []) {
      const level = levelsOf(node).find((value) => sites.flowsFrom(value, (part) => averaged.has(part)));
      if (level)
        report(level.syntax, 'This level comes from Heikin Ashi prices, which are averages and were never traded.');
    }
    const title = declaration.arguments.get('title');
    const asks = /\b(for|on) (hei?k[ie]n|renko|kagi)|\b(ashi|renko|kagi) charts?\b/i.test(String(constantOf(title)));
    if (title && asks && constantOf(declaration.arguments.get('fill_orders_on_standard_ohlc')) !== true) {
      report(
        title.syntax,
        'On a non-standard chart, orders fill at prices that were never traded. Backtest on a standard one.',
      );
    }
  },
};
