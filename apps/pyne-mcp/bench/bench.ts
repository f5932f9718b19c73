// Times the built server through the SDK's client. Every script is one that the server has not seen.
import { execFileSync } from 'node:child_process';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { connect, launch, listen } from '../test/launch.ts';

type Session = Awaited<ReturnType<typeof connect>>;

const CLIENTS = 20;
const CALLS = 5000;
const ENDLESS = '//@version=6\nindicator("Endless")\nn = 0\nwhile true\n    n += 1\nplot(n)';

let made = 0;

/** About 200 lines, whose names and numbers are new each time. */
function longScript(): string {
  const blocks = Array.from({ length: 22 }, (_, i) => {
    const n = ++made;
    return `length${n} = input.int(${5 + (n % 90)}, "Length ${n}", minval = 1)
band${n}(float source, simple int length) =>
    middle = ta.${['ema', 'sma', 'wma', 'rma'][i % 4]}(source, length)
    [middle, middle + ${1 + (n % 7) / 4} * ta.stdev(source, length)]
[middle${n}, upper${n}] = band${n}(close, length${n})
var int count${n} = 0
if ta.crossover(close, upper${n}) and volume > volume[${1 + (n % 5)}]
    count${n} += 1
plot(count${n} > 0 ? middle${n} : na, "Middle ${n}", color = close > open ? color.green : color.red)`;
  });
  return `//@version=6\nindicator("Long ${made}", overlay = true)\n${blocks.join('\n')}\n`;
}

/** A short script that plots its own number, by which its reply is known. */
function shortRun(): { args: object; id: number } {
  const id = ++made;
  const source = `//@version=6
indicator("Short ${id}")
fast${id} = ta.ema(close, ${5 + (id % 20)})
slow${id} = ta.sma(close, ${30 + (id % 50)})
plot(fast${id} - slow${id}, "spread")
plot(ta.rsi(close, 14), "rsi")
plot(${id}, "id")`;
  return { args: { source, bars: 500 }, id };
}

async function median(count: number, { call }: Session, tool: string, argsOf: () => object): Promise<number> {
  const times: number[] = [];
  while (times.length < count) {
    const args = argsOf();
    const started = performance.now();
    const reply = await call(tool, args);
    times.push(performance.now() - started);
    if (!reply.ok || reply.error_count) throw new Error(JSON.stringify(reply));
  }
  return times.sort((a, b) => a - b)[count >> 1] as number;
}

function report(name: string, figure: string, holds = true): void {
  console.log(`${name.padEnd(58)} ${figure}${holds ? '' : '   MISSED'}`);
  if (!holds) process.exitCode = 1;
}

async function latency(transport: string): Promise<void> {
  const session = await launch(transport, { PYNE_MCP_WORKERS: '2' });
  const lint = (count: number) => median(count, session, 'pyne_lint', () => ({ source: longScript() }));
  const execute = (count: number) => median(count, session, 'pyne_execute', () => shortRun().args);
  await lint(50);
  const linting = await lint(100);
  report(`${transport}: pyne_lint of 200 lines, median`, `${linting.toFixed(1)} ms`, linting <= 30);
  await execute(100);
  const running = await execute(200);
  report(`${transport}: pyne_execute on 500 bars, median`, `${running.toFixed(1)} ms`, running <= 10);
  const controller = new AbortController();
  const endless = Array.from({ length: 4 }, () =>
    session.call('pyne_execute', { source: ENDLESS }, { signal: controller.signal }),
  );
  report(`${transport}: pyne_lint beside endless scripts, median`, `${(await lint(30)).toFixed(1)} ms`);
  controller.abort();
  await Promise.allSettled(endless);
  await session.close();
}

async function load(): Promise<void> {
  const { url, pid, stop } = await listen({});
  const sessions = await Promise.all(
    Array.from({ length: CLIENTS }, () => connect(new StreamableHTTPClientTransport(url))),
  );
  const megabytes: number[] = [];
  let [sent, right] = [0, 0];
  const started = performance.now();
  await Promise.all(
    sessions.map(async ({ call }) => {
      while (sent < CALLS) {
        if (++sent % (CALLS / 10) === 0)
          megabytes.push(Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024));
        const { args, id } = shortRun();
        const reply = await call('pyne_execute', args).catch(() => undefined);
        if (reply?.plots?.id.last === id) right++;
      }
    }),
  );
  const rate = Math.round((CALLS * 1000) / (performance.now() - started));
  report(`${CALLS} calls from ${CLIENTS} clients over HTTP`, `${right} right, ${rate} a second`, right === CALLS);
  const [early, late] = [megabytes.slice(2, 6), megabytes.slice(6)].map((part) => Math.max(...part)) as [
    number,
    number,
  ];
  report('Resident memory after each tenth of them', `${megabytes.join(' ')} MB`, late <= early * 1.2);
  await Promise.all(sessions.map(({ close }) => close()));
  await stop();
}

await latency('stdio');
await latency('streamable-http');
await load();
