import { type Cause, comparePlots, compareTrades, formatTime, parseExport, readExportFile } from '@pyne/data';
import { type ToolContext, ToolError } from '@pyne/mcp-kit';
import { BarStore, calendarOf, Instrument } from '@pyne/runtime';
import type { Host } from '../host.ts';
import type { VerifyArguments, VerifyReply } from '../tools/verify.ts';
import { backtestOf } from './backtest.ts';
import { hasRealBars, readingOf } from './market.ts';
import { refusal } from './refusal.ts';
import { describeRun, runCall } from './run.ts';
import { nameOf } from './script.ts';

/** The zone whose clock reads `shift` later than this one's did at a time, as Pine spells it. */
function zoneAfter(timezone: string | undefined, shift: number, time: number): string {
  const minutes = (calendarOf({ timezone }).zone.offsetAt(time) + shift) / 60_000;
  const [hours, rest] = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  return minutes === 0 ? 'UTC' : `UTC${minutes < 0 ? '-' : '+'}${hours}${rest ? `:${rest}` : ''}`;
}

function adviceOn(
  { code, shift = 0 }: Cause,
  time: number,
  args: VerifyArguments,
  trades: boolean,
  host: Host,
): string {
  if (code === 'time_zone' && trades) {
    const zone = zoneAfter(args.export_timezone ?? args.timezone, shift, time);
    return ` Give ${host.spell('export_timezone', zone)}, or the zone's name if it has summer time.`;
  }
  if (code === 'time_zone')
    return ` If the bars' times have no zone, give ${host.spell('timezone', zoneAfter(args.timezone, -shift, time))}.`;
  const argument = new Map([
    ['tick_size', 'mintick'],
    ['point_value', 'pointvalue'],
    ['sizing', 'mincontract'],
  ]).get(code);
  return argument ? ` The symbol's is set with ${host.spell(argument, 'N')}.` : '';
}

async function compare(args: VerifyArguments, host: Host, context: ToolContext): Promise<VerifyReply> {
  const { against, against_csv: text, export_timezone: timezone } = args;
  if (!against === !text) throw new ToolError('io', `Give one export, such as ${host.spell('against', 'FILE')}.`);
  const own = readingOf(args);
  const reading = { ...own, symbol: timezone ? { ...own.symbol, timezone, session: undefined } : own.symbol };
  const exported = text
    ? parseExport(text, reading, 'against_csv')
    : readExportFile(host.allow(against ?? ''), reading);
  const trades = exported.kind === 'trades';
  if (trades && !hasRealBars(args)) {
    throw new ToolError(
      'io',
      `A list of trades has no bars. Give the chart's with ${host.spell('ohlcv_path', 'FILE')}.`,
    );
  }
  const run = await runCall(args, host, context, { bars: trades || hasRealBars(args) ? undefined : exported.bars });
  const { outcome: result, bars } = run;
  if (trades) backtestOf(result, nameOf(args));
  const subject = { result, bars, mintick: new Instrument(run.symbol, new BarStore(bars)).mintick };
  const { compared, matched, first, cause, notes } = trades
    ? compareTrades(subject, exported, args.tolerance)
    : comparePlots(subject, exported, args.tolerance);
  return {
    ...describeRun(args, run, notes),
    export_kind: exported.kind,
    match: !first,
    compared,
    matched,
    ...(first &&
      cause && {
        first_difference: { ...first, time: formatTime(first.time) },
        likely_cause: {
          code: cause.code,
          explanation: cause.explanation + adviceOn(cause, first.time, args, trades, host),
        },
      }),
  };
}

export const verify = (args: VerifyArguments, host: Host, context: ToolContext): Promise<VerifyReply> =>
  compare(args, host, context).catch((error) => {
    throw refusal(error, nameOf(args), host);
  });
