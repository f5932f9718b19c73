import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { renderChart, renderPage } from '../src/index.ts';
import { barsOf, runOf, TRICKY, trickyRun } from './runs.ts';

const executablePath = ['/usr/bin/chromium', '/usr/bin/google-chrome'].find((path) => existsSync(path));
const skipped = !executablePath && !process.env.PYNE_REQUIRE_CHROMIUM;
if (skipped) console.warn('Chromium is not installed, so the tests of the HTML page are skipped.');

describe.skipIf(skipped)('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] });
  });
  afterAll(() => browser?.close());

  async function open(html) {
    const page = await browser.newPage({ offline: true, viewport: { width: 1200, height: 900 } });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith('data:') || faults.push(request.url()));
    await page.setContent(Buffer.from(html).toString());
    return { page, faults };
  }
  const eventually = (read) => expect.poll(read, { timeout: 30_000 });

  test('the wheel zooms, a drag moves, and a click on a trade shows it', async () => {
    const body =
      'if bar_index == 99\n    strategy.entry("L", strategy.long, 1)\nif bar_index == 109\n    strategy.close("L")';
    const { page, faults } = await open(
      (await renderChart(runOf(body, barsOf(1000), 'strategy("Test")'), 'html')).data,
    );
    const shown = async () => (await page.getAttribute('[data-figure]', 'data-bars')).split(',').map(Number);
    await page.click('tr[data-bars]');
    await eventually(shown).toEqual([70, 140]);
    await page.evaluate('scrollTo(0, 0)');
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.mouse.move(440, 300);
    await page.mouse.up();
    await eventually(shown).toEqual([80, 150]);
    await page.mouse.wheel(0, 400);
    await eventually(async () => (await shown()).reduce((from, to) => to - from)).toBeGreaterThan(100);
    expect(await page.textContent('.readout')).toContain('Close');
    expect(faults).toEqual([]);
  });

  test("a script's text stays text", async () => {
    const { page, faults } = await open((await renderChart(trickyRun(), 'html')).data);
    expect([await page.title(), await page.textContent('h1')]).toEqual([TRICKY, TRICKY]);
    await page.mouse.move(200, 200);
    await eventually(() => page.textContent('.readout')).toContain(TRICKY);
    expect([await page.locator('#x').count(), faults]).toEqual([0, []]);
  });

  test('a page shows a heat map from options', async () => {
    const axis = { type: 'category', data: [TRICKY] };
    const series = { type: 'heatmap', data: [[0, 0, 42]] };
    const options = { tooltip: {}, xAxis: axis, yAxis: axis, visualMap: { min: 0, max: 50 }, series };
    const { page, faults } = await open(await renderPage({ title: 'Study', sections: [{ kind: 'echarts', options }] }));
    await page.mouse.move(700, 220);
    await eventually(() => page.textContent('[data-figure]')).toContain(`${TRICKY}42`);
    expect([await page.locator('#x').count(), faults]).toEqual([0, []]);
  });
});
