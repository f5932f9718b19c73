import { expect, test } from 'vitest';
import { Runtime } from '../src/index.ts';
import { HOUR, rampBars, START } from './bars.ts';
import { indicator, MODES, runBoth } from './run.ts';

const messages = (list) => list.map(({ message }) => message);

test.each(MODES)('each call keeps to its frequency on live bars (%s)', (mode) => {
  const source = indicator(`for i = 1 to 2
    alert("all", alert.freq_all)
    alert("first")
    alert("close", alert.freq_once_per_bar_close)
alertcondition(true, "Title", "condition")
log.warning("{0}", close)`);
  const [first, second] = rampBars(2);
  const live = Runtime.prepare(source, { mode }).start([first]);
  expect(messages(live.tick({ ...second, close: 1 }).alerts)).toEqual(['all', 'first', 'all']);
  expect(messages(live.tick({ ...second, close: 2 }).alerts)).toEqual(['all', 'all']);
  const closed = live.close(second);
  expect(messages(closed.alerts)).toEqual(['all', 'close', 'all', 'condition']);
  expect(closed.logs).toEqual([{ level: 'warning', message: '12', bar: 1, time: START + HOUR, live: true }]);
  const { alerts, logs } = live.result();
  expect(messages(logs)).toEqual(['11', '1', '2', '12']);
  expect(messages(alerts.filter((alert) => !alert.live))).toEqual(['all', 'first', 'close', 'all', 'condition']);
});

test('alertcondition fills its placeholders, from plots below it too', () => {
  const source = indicator(`alertcondition(bar_index == 1, "Up",
  '{{exchange}}:{{ticker}} {{interval}} {{close}} {{time}} {{timenow}} {{plot("x")}} {{plot_0}} {{constructor}}')
plot(na)
plot(close / 8, "x")
alert("{{close}}")`);
  const { alerts } = runBoth(source, rampBars(3), { symbol: { tickerid: 'NYSE:IBM' } });
  expect(alerts[0].message).toBe('{{close}}');
  expect(alerts[1]).toMatchObject({
    source: 'alertcondition',
    title: 'Up',
    bar: 1,
    message: 'NYSE:IBM 60 12 2024-01-01T01:00:00Z 2024-01-01T02:00:00Z 1.5 null {{constructor}}',
  });
});

test('a lone log message is not a format', () => {
  expect(messages(runBoth(indicator(`log.error("it's {0")`), rampBars(1)).logs)).toEqual(["it's {0"]);
});

test('only the latest are kept, by their number and by their length', () => {
  const source = indicator(
    'alert(str.repeat("x", 40000))\nfor i = 1 to 40\n    log.info("{0,number,#}", bar_index * 40 + i)',
  );
  const { alerts, logs, dropped } = Runtime.run(source, rampBars(300));
  expect(dropped).toEqual({ alerts: 50, logs: 2000 });
  expect([alerts.length, logs.length, logs[0].message, logs.at(-1).message]).toEqual([250, 10_000, '2001', '12000']);
});
