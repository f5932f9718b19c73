const DMI = 'Use [plus, minus, adx] = ta.dmi(14, 14).';
const BANDS = 'Use [middle, upper, lower] = ta.bb(close, 20, 2).';

/** Indicators that Pine has under a name that no spelling leads to. */
const INDICATORS = new Map([
  ['adx', DMI],
  ['bbands', BANDS],
  ['bollinger', BANDS],
  ['keltner', 'Use [middle, upper, lower] = ta.kc(close, 20, 2).'],
  ['smma', 'The smoothed moving average is ta.rma().'],
  ['psar', 'The parabolic SAR is ta.sar().'],
  ['dema', 'Write 2 * e - ta.ema(e, length), where e is ta.ema(source, length).'],
  ['tema', 'Write 3 * (e1 - e2) + e3, where e1 is ta.ema(source, length), e2 that of e1, and e3 that of e2.'],
]);

/** What to write for a function that v5 and v6 lack, where the nearest name would be another indicator. */
export const adviceOnFunction = (name: string): string | undefined =>
  INDICATORS.get(name.toLowerCase().replace(/^ta\./, ''));

/** What to write for an argument of a built-in that was removed, or that other platforms have. */
export function adviceOnArgument(callee: string, name: string): string | undefined {
  if (name === 'when' && callee.startsWith('strategy.')) return 'Put the call inside an "if".';
  if (name === 'transp' && /^(plot\w*|fill|bgcolor|barcolor|hline)$/.test(callee))
    return 'Give the color as color.new(color, transparency).';
  if (callee !== 'strategy.exit') return undefined;
  if (/^(sl|stop_?loss)$/i.test(name)) return 'Give "stop" as a price, or "loss" in ticks.';
  if (/^(tp|take_?profit|target)$/i.test(name)) return 'Give "limit" as a price, or "profit" in ticks.';
  return undefined;
}
