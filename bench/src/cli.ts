import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FIELDS } from '@pyne/runtime';
import { barsOf, fromRoot, SCRIPTS, sourceOf } from './inputs.ts';
import { quantile, repeat, report } from './timing.ts';

/** Has a process say its peak memory, in kB, as the last line of its standard error. */
const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function node(...command: string[]): string {
  const { status, stderr } = spawnSync(process.execPath, command, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  return stderr;
}

function csvOf(count: number): string {
  const bars = barsOf(count);
  const rows = Array.from(bars.time, (_, i) => FIELDS.map((field) => bars[field][i]).join());
  return `${FIELDS.join()}\n${rows.join('\n')}\n`;
}

/** A script of about this many lines. No two seeds give the same text. */
function longScript(lines: number, seed: number): string {
  const block = (i: number) => [
    `length${i} = input.int(${5 + ((i * 7 + seed) % 90)}, "Length ${i}")`,
    `mean${i} = ta.${['sma', 'ema', 'wma'][(i + seed) % 3]}(${['close', 'hl2', 'high - low'][i % 3]}, length${i})`,
    `if mean${i} > mean${i}[${1 + (seed % 5)}] and volume > ${seed}`,
    `    score += ${'math.abs('.repeat(i % 4)}close - mean${i}${')'.repeat(i % 4)}`,
  ];
  const body = Array.from({ length: lines / 4 - 1 }, (_, i) => block(i)).flat();
  return ['//@version=6', 'indicator("Long")', 'score = 0.0', ...body, 'plot(score)', ''].join('\n');
}

export async function commandLine(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'pyne-bench-'));
  const file = (name: string, text: string) => {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  };
  try {
    mkdirSync(join(scratch, 'many'));
    for (let i = 0; i < 250; i++) file(`many/${i}.pine`, longScript(200, i));
    const [indicator, strategy] = [fromRoot('bench/scripts/oscillators.pine'), SCRIPTS.at(-1) ?? ''];
    const [small, large] = [file('small.csv', csvOf(500)), file('large.csv', csvOf(1_000_000))];
    const one = join(scratch, 'many/0.pine');
    const old = file('old.pine', sourceOf(one).replace('=6', '=5'));
    const commands = {
      'execute, 500 bars': ['execute', indicator, '--ohlcv', small],
      'execute, 1 million bars': ['execute', indicator, '--ohlcv', large],
      'backtest, 500 bars': ['backtest', strategy, '--ohlcv', small],
      'backtest, 1 million bars': ['backtest', strategy, '--ohlcv', large],
      'lint, 200 lines': ['lint', one],
      'lint, 50,000 lines in 250 files': ['lint', join(scratch, 'many')],
      'format, 200 lines': ['format', one],
      'convert, 200 lines': ['convert', old, '--to', '6'],
      'execute with a PNG, 500 bars': ['execute', indicator, '--ohlcv', small, '--chart', join(scratch, 'chart.png')],
    };
    const empty = quantile(await repeat(() => node('-e', '0'), 2000));
    const rows: Record<string, Record<string, number>> = { 'node -e 0': { ms: empty } };
    for (const [name, flags] of Object.entries(commands)) {
      const command = [fromRoot('apps/cli/dist/main.js'), ...flags];
      const ms = quantile(await repeat(() => node(...command), 2000));
      const peak = Number(
        node('--import', PEAK, ...command)
          .trim()
          .split('\n')
          .at(-1),
      );
      rows[name] = { ms, 'times node -e 0': ms / empty, 'peak MB': peak / 1024 };
    }
    report('Command line: the median of whole processes', rows);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
