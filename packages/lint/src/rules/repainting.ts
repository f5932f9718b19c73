import { argumentFor, type BuiltinCall, type CheckedNode, conditionsOf, constantOf, type Sites } from '@pyne/checker';
import { type Rule, replacing } from '../rule.ts';

const MOVING = /^(close|high|low|volume|hl2|hlc3|hlcc4|ohlc4|ta\..*)$/;
/** These read the current bar's prices without being given them. */
const READS_PRICES = /^ta\.(atr|tr|dmi|sar|supertrend|wpr|kcw?|vwap|vwma|mfi)$/;
const READS_PRICES_BY_DEFAULT = /^ta\.(highest|lowest|pivothigh|pivotlow)/;

/** Whether a value can change while its bar is open. */
function changesInBar(sites: Sites, value: CheckedNode): boolean {
  return sites.flowsFrom(value, (node) => {
    if (node.kind === 'history') return constantOf(node.offset) === 0 ? false : null;
    if (node.kind === 'builtin') return MOVING.test(node.builtin.key);
    if (node.kind !== 'builtinCall') return false;
    const { key } = node.builtin;
    if (key === 'offset') return null;
    return READS_PRICES.test(key) || (READS_PRICES_BY_DEFAULT.test(key) && !node.arguments.has('source'));
  });
}

const waitsForClose = (sites: Sites, value: CheckedNode): boolean =>
  sites.flowsFrom(
    value,
    (node) => node.kind === 'builtin' && /^barstate\.is(confirmed|realtime|history)$/.test(node.builtin.key),
  );

/** The requests for unfinished values of another timeframe, by whether they look ahead. */
function unfinishedRequests(sites: Sites, ahead: boolean): BuiltinCall[] {
  const isOn = (value: unknown) => value === true || value === 1 || value === 'lookahead_on';
  return sites.calls('request.security').flatMap(({ node }) => {
    const [timeframe, expression, lookahead] = ['timeframe', 'expression', 'lookahead'].map((key) =>
      node.arguments.get(key),
    );
    if (!timeframe || !expression) return [];
    const { parameters, laterParameters } = node.overload;
    const fallback = [...parameters, ...laterParameters].find(({ key }) => key === 'lookahead')?.default?.value;
    const modes = lookahead ? sites.outcomes(lookahead).map(constantOf) : [fallback];
    const own = sites
      .outcomes(timeframe)
      .every(
        (each) =>
          constantOf(each) === '' || (each.kind === 'builtin' && /^timeframe\.(main_)?period$/.test(each.builtin.key)),
      );
    const certain = modes.every((mode) => mode !== undefined && isOn(mode) === ahead);
    return certain && !own && changesInBar(sites, expression) ? [node] : [];
  });
}

const CONFIRMED = 'plot(request.security(syminfo.tickerid, "1D", high[1], lookahead = barmerge.lookahead_on))';

export const futureLeak: Rule = {
  code: 'W201',
  name: 'future-leak',
  level: 'warning',
  explanation:
    "With `lookahead_on`, which v1 and v2 always use, history shows a higher timeframe's final value from its first bar. A backtest then trades on prices that were not known yet. Offset the expression with `[1]`. `open` and `time` are known from the start, and are not reported.",
  example: {
    bad: 'plot(request.security(syminfo.tickerid, "1D", high, lookahead = barmerge.lookahead_on))',
    good: CONFIRMED,
  },
  check({ sites, report }) {
    for (const call of unfinishedRequests(sites, true)) {
      const cause = call.arguments.has('lookahead') ? 'With lookahead on' : 'In v1 and v2';
      report(call.syntax, `${cause}, this request shows future prices on past bars. Offset its expression with [1].`);
    }
  },
};

export const repaintingRequest: Rule = {
  code: 'W202',
  name: 'repainting-request',
  level: 'warning',
  explanation:
    "On live bars a request gives a higher timeframe's unfinished value, and on history only finished ones. Orders and alerts that follow it live are not those that the chart shows after a reload. Only requests that reach an order or an alert are reported.",
  example: {
    bad: 'daily = request.security(syminfo.tickerid, "1D", close)\nalertcondition(close > daily)',
    good: 'daily = request.security(syminfo.tickerid, "1D", close[1], lookahead = barmerge.lookahead_on)\nalertcondition(close > daily)',
  },
  check({ sites, report }) {
    const requests = new Set<CheckedNode>(unfinishedRequests(sites, false));
    if (requests.size === 0) return;
    const acting = sites.calls(
      'strategy.entry',
      'strategy.order',
      'strategy.exit',
      'strategy.close',
      'strategy.close_all',
      'alert',
      'alertcondition',
    );
    sites.flowsFrom(
      acting.flatMap((site) => [site.node, ...conditionsOf(site, false)]),
      (node) => {
        if (requests.has(node) && node.kind === 'builtinCall') {
          report(
            node.syntax,
            'This request repaints, and an order or alert depends on it. Request expression[1] with barmerge.lookahead_on.',
          );
        }
        return false;
      },
    );
  },
};

export const repaintingAlert: Rule = {
  code: 'W203',
  name: 'repainting-alert',
  level: 'warning',
  fix: 'unsafe',
  explanation:
    'By default `alert` fires on the first tick that meets its condition, which may no longer hold when the bar closes. State the frequency, or test `barstate.isconfirmed`. A strategy is reported only if it calculates on every tick.',
  example: {
    bad: 'if ta.crossover(close, ta.sma(close, 20))\n    alert("Up")',
    good: 'if ta.crossover(close, ta.sma(close, 20))\n    alert("Up", alert.freq_once_per_bar_close)',
  },
  check({ module: { declaration }, sites, report }) {
    if (declaration?.builtin.key === 'strategy' && constantOf(declaration.arguments.get('calc_on_every_tick')) !== true)
      return;
    for (const site of sites.calls('alert')) {
      const message = argumentFor(site.node, 'message');
      const conditions = [...conditionsOf(site, false)];
      if (!message || site.node.arguments.has('freq') || site.instance) continue;
      if (
        conditions.some((each) => waitsForClose(sites, each)) ||
        !conditions.some((each) => changesInBar(sites, each))
      )
        continue;
      const end = { start: message.end, end: message.end };
      const fix = replacing(end, ', freq = alert.freq_once_per_bar_close', 'Fire when the bar closes', false);
      report(site.node.syntax.callee, 'This alert can fire on a tick whose signal is gone when the bar closes.', fix);
    }
  },
};
