import { CONTEXT } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';
import { argumentsOf, type Family, type Implementation } from '../define.ts';
import { formatted } from '../strings/strings.ts';
import { type Alert, type AlertFrequency, type Log, Notices } from './notices.ts';

/** One written `alert` or `alertcondition`. Each keeps to its frequency on its own. */
class Trigger {
  private lastBar = -1;
  private readonly notices: Notices;

  constructor(
    private readonly context: Context,
    private readonly source: Alert['source'],
  ) {
    this.notices = context.service(Notices);
  }

  fire(title: string, message: string, frequency: AlertFrequency): void {
    const { bar, confirmed } = this.context;
    if (frequency !== 'all' && (bar === this.lastBar || (frequency === 'once_per_bar_close' && !confirmed))) return;
    this.lastBar = bar;
    this.notices.alert(this.source, title, message, frequency);
  }
}

const SHOWS = { observable: true };

/** A lone message is not a format, so its braces and apostrophes stay. */
const log =
  (level: Log['level']): Implementation =>
  (call, b) =>
    b.method(
      'scalar',
      'log',
      [b.service(Notices), level, call.takes('message') ? call.get('message') : formatted(call, b)],
      SHOWS,
    );

export const alerts: Family = {
  functions: {
    alert: (call, b) =>
      b.method(
        'scalar',
        'fire',
        [b.create(Trigger, CONTEXT, 'alert'), '', ...argumentsOf(call, 'message freq')],
        SHOWS,
      ),
    alertcondition: (call, b) => {
      const operands = [b.create(Trigger, CONTEXT, 'alertcondition'), ...argumentsOf(call, 'title message')];
      b.when(call.get('condition'), () => b.method('scalar', 'fire', [...operands, 'once_per_bar_close'], SHOWS));
    },
    'log.info': log('info'),
    'log.warning': log('warning'),
    'log.error': log('error'),
  },
};
