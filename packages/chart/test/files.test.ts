import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { describeChart, renderChart, renderPage } from '../src/index.ts';
import { layOut, spanOf } from '../src/options.ts';
import { barsOf, runOf, TRICKY, trickyRun } from './runs.ts';

const textOf = async (run, format, options) => Buffer.from((await renderChart(run, format, options)).data).toString();
const ENTITIES = { lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' };
const textsIn = (svg) =>
  [...svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g)].map(([, text]) =>
    text.replace(/&(.+?);/g, (_, name) => ENTITIES[name]),
  );

/** The colour of the picture at a bar and a price. */
async function probe(body) {
  const run = runOf(
    body,
    barsOf(20, (bar) => 100 + bar),
  );
  const { pixels, width, height } = new Resvg(await textOf(run, 'svg'), { font: { loadSystemFonts: false } }).render();
  const chart = describeChart(run);
  const [frame] = layOut(chart, { ...spanOf(chart), width, height }).frames;
  return (bar, price) => {
    const at = 4 * (Math.floor(frame.y(price)) * width + Math.floor(frame.x(bar)));
    return pixels.subarray(at, at + 3).toString('hex');
  };
}

test("a line takes each bar's colour and bridges na, unless it is one with breaks", async () => {
  const at = await probe(`gap = bar_index == 5 ? na : 1
plot(116.3 * gap, color = bar_index > 8 ? #ff0000 : #0000ff, linewidth = 4)
plot(114.3 * gap, color = #0000ff, linewidth = 4, style = plot.style_linebr)
plot(112.3, color = #0000ff, linewidth = 4, display = display.data_window)`);
  expect([at(5.2, 116.3), at(7.5, 116.3), at(8.5, 116.3)]).toEqual(['0000ff', '0000ff', 'ff0000']);
  expect([at(3.5, 114.3), at(5.2, 114.3), at(3.5, 112.3)]).toEqual(['0000ff', 'ffffff', 'ffffff']);
});

test('fills, backgrounds, boxes and extended lines cover what they should', async () => {
  const at = await probe(`fill(plot(117), plot(115), bar_index < 5 ? #00ff00 : na)
bgcolor(bar_index == 8 ? #ffff00 : na)
if barstate.islast
    box.new(14, 104, 16, 102, bgcolor = #ff00ff)
    line.new(10, 100, 11, 101, extend = extend.right, color = #0000ff, width = 5)`);
  expect([at(2.5, 116.3), at(6.5, 116.3), at(8.2, 102.3)]).toEqual(['00ff00', 'ffffff', 'ffff00']);
  expect([at(15.5, 103.3), at(16.5, 103.3)]).toEqual(['ff00ff', 'ffffff']);
  expect([at(17.5, 107.5), at(9.3, 99.3)]).toEqual(['0000ff', 'ffffff']);
});

test('a PNG has the size asked for, and letters from the shipped font', async () => {
  const source = readFileSync(new URL('gallery.pine', import.meta.url), 'utf8');
  const pngOf = async (text) =>
    Buffer.from((await renderChart(runOf(text, barsOf(300), ''), 'png', { width: 900, height: 500 })).data);
  const png = await pngOf(source);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 900, 500]);
  expect(png.equals(await pngOf(source))).toBe(true);
  expect(png.equals(await pngOf(source.replace('wraps', 'warps')))).toBe(false);
});

test("a script's text stays text", async () => {
  const texts = textsIn(await textOf(trickyRun(), 'svg', { width: 2000 }));
  // The title, the plot, the shape, the label, the box and the cell. Names of orders are cut.
  expect(texts.filter((text) => text === TRICKY)).toHaveLength(6);
  expect(texts.filter((text) => text === `${TRICKY.slice(0, 40)}…`)).toHaveLength(2);
  expect(await textOf(trickyRun(), 'html')).not.toContain('<b id=x>');
});

test.each(['__proto__', 'constructor', 'toString'])('the text %s is drawn, and changes no prototype', async (name) => {
  const keys = () => [Object.prototype, Object.prototype[name] ?? {}].map((each) => Object.keys(each));
  const svg = await textOf(runOf(`plot(close, "${name}")\nlabel.new(5, 100, "a\\n${name}")`, barsOf(20)), 'svg');
  expect(keys()).toEqual([[], []]);
  expect(textsIn(svg)).toContain(`${name}\u200d`);
});

test.each([
  ['one bar', 1, 'plot(close)'],
  ['nothing but na', 30, 'plot(na)\nlabel.new(na, na, na)'],
  ['huge and tiny values', 30, 'plot(bar_index % 2 == 0 ? 1e308 : -1e308)\nplot(1e-300)'],
  ['values that hardly differ', 30, 'plot(1 + bar_index * 1e-15)'],
  ['far drawings', 30, 'line.new(0, 1e18, bar_index + 400, -1e18, extend = extend.both, style = line.style_dotted)'],
  ['the smallest value', 30, 'plot(1e-320)'],
  ['only the largest value', 30, 'plot(1e308)'],
  ['a pane with nothing in view', 30, 'box.new(2, 2147483648, int(1e18), 100001)\nlabel.new(-1, 1e9, "far")'],
  ['control characters', 30, 'label.new(bar_index, 1, "a\u0001\u000b\ud800")'],
])('%s can be drawn', async (_, count, body) => {
  const run = runOf(body, barsOf(count), 'indicator("Test")');
  expect(await textOf(run, 'svg')).not.toMatch(/NaN|Infinity/);
  expect((await renderChart(run, 'png')).data.length).toBeGreaterThan(1000);
});

test('a long run gives bounded files that say what they leave out', async () => {
  const body = 'plot(ta.sma(close, 5))\nstrategy.entry("E", bar_index % 20 < 10 ? strategy.long : strategy.short)';
  const run = runOf(body, barsOf(150_000), 'strategy("Long", overlay = true, margin_long = 0, margin_short = 0)');
  const [svg, html] = [await textOf(run, 'svg'), await textOf(run, 'html')];
  expect(svg).toContain('the last 200 of 150,000 bars');
  expect(html).toContain('the last 20,000 of 150,000 bars');
  expect(html.match(/<h2>.*?</g)).toEqual(['<h2>Summary<', '<h2>The last 2,000 of 15,000 trades<']);
  expect(svg.length).toBeLessThan(300_000);
  expect(html.length).toBeLessThan(3_500_000);
});

test('a page refuses options that JSON would lose', async () => {
  const sections = [{ kind: 'echarts', options: { tooltip: { formatter: () => '' } } }];
  await expect(renderPage({ title: 'Page', sections })).rejects.toThrow('"formatter" is a function');
});
