// Types a line into a script through the built server, over stdio. Give files to use them in place of the made one.
import { readFileSync } from 'node:fs';
import { connect } from '../test/client.ts';

const block = (n: number) => `//@type A band around an average.
type Band${n}
    float upper
    float lower
    int touches = 0

//@function Scores a series against its band.
//@param source The series.
score${n}(float source, simple int length) =>
    basis = ta.sma(source, length)
    spread = ta.stdev(source, length) * ${1 + (n % 3)}
    total = 0.0
    for i = 0 to length - 1
        total += source[i] > basis ? 1 : source[i] < basis - spread ? -1 : 0
    [total / length, Band${n}.new(basis + spread, basis - spread)]

length${n} = input.int(${10 + n}, "Length ${n}", minval = 1, group = "Bands", tooltip = "How many bars")
[value${n}, band${n}] = score${n}(hlc3, length${n})
var history${n} = array.new<float>()
if ta.crossover(close, band${n}.upper) and value${n} > 0.25
    history${n}.push(math.max(high, band${n}.lower))
    band${n}.touches += 1
    label.new(bar_index, high, str.format("{0} of {1}", band${n}.touches, history${n}.size()), color = color.new(color.teal, 40))
sum += nz(value${n}) * (close > open ? 1.5 : 0.5)

`;

const generated = () =>
  `//@version=6\nindicator("Bands")\nsum = 0.0\n${Array.from({ length: 80 }, (_, n) => block(n)).join('')}plot(sum)\n`;

const TYPED = 'typed = ta.ema(math.abs(close - open), 14) + array.from(1.5, high).avg() * ta.atr(length = 9)';
const URI = 'untitled:bench.pine';

async function measure(name: string, source: string) {
  const started = performance.now();
  const client = await connect({ capabilities: { textDocument: { diagnostic: {} } } });
  const ready = performance.now();
  await client.open(URI, source);
  await client.ask('diagnostic', URI);
  const lines = source.split(/\r\n?|\n/);
  console.log(
    `\n${name}, ${lines.length} lines: start ${(ready - started).toFixed(0)} ms, first diagnostics ${(performance.now() - ready).toFixed(0)} ms`,
  );
  const times: Record<string, number[]> = {};
  const time = async (what: string, work: () => Promise<unknown>) => {
    const start = performance.now();
    await work();
    times[what] = [...(times[what] ?? []), performance.now() - start];
  };
  for (const share of [0.9, 0.5, 0.1]) {
    const line = lines.findIndex((text, i) => i >= share * lines.length && /^\w+ = /.test(text));
    const insert = (text: string, character: number) =>
      client.change(URI, text, { start: { line, character }, end: { line, character } });
    await insert('\n', 0);
    await client.ask('diagnostic', URI);
    for (const [i, character] of [...TYPED].entries()) {
      const position = { line, character: i + 1 };
      const edit = () => insert(character, i);
      const completion = () => client.ask('completion', URI, { position });
      const diagnostics = () => client.ask('diagnostic', URI);
      // Every other key asks for completion first, as an editor does while its diagnostics wait.
      if (i % 2 === 0) {
        await time('edit to completion', () => edit().then(completion));
        await diagnostics();
      } else {
        await time('edit to diagnostics', () => edit().then(diagnostics));
        await time('completion', completion);
      }
      await time('hover', () => client.ask('hover', URI, { position: { line: line + 1 + (i % 20), character: 6 } }));
    }
  }
  await client.end();
  const at = (list: number[], share: number) =>
    Number(list.toSorted((a, b) => a - b)[Math.ceil(share * list.length) - 1]?.toFixed(1));
  console.table(
    Object.fromEntries(
      Object.entries(times).map(([what, list]) => [
        what,
        { 'median ms': at(list, 0.5), 'p95 ms': at(list, 0.95), runs: list.length },
      ]),
    ),
  );
}

const files = process.argv.slice(2);
if (files.length === 0) await measure('Generated', generated());
for (const file of files) await measure(file, readFileSync(file, 'utf8'));
