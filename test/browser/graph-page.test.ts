import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type BuildContext, context } from 'esbuild';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';

const FOLDER = 'docs/examples/graph-page';

let server: BuildContext;
let url: string;
let browser: Browser;
let page: Page;
let problems: string[];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = ['chromium', 'chromium-browser']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error('These tests need chromium on PATH.');
  return found;
}

beforeAll(async () => {
  server = await context({
    entryPoints: [`${FOLDER}/page.mjs`],
    bundle: true,
    outdir: FOLDER,
    write: false,
    logLevel: 'error',
  });
  url = `http://127.0.0.1:${(await server.serve({ servedir: FOLDER, host: '127.0.0.1', port: 0 })).port}/`;
  browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
});

afterAll(async () => {
  await browser?.close();
  await server?.dispose();
});

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1280, height: 680 } });
  problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => problems.push(message.text()));
  await page.goto(url);
  await button('Who may export').waitFor();
});

afterEach(async () => {
  await page.close();
  expect(problems).toEqual([]);
});

const button = (name) => page.getByRole('button', { name });
const textOf = (selector) => page.locator(selector).textContent();
const focused = () => page.evaluate(() => document.activeElement.textContent);

/** What is on the canvas. Cytoscape keeps its instance on the container. */
const drawn = () =>
  page.evaluate(() =>
    document
      .getElementById('graph')
      ._cyreg.cy.nodes()
      .map((node) => ({ ...node.data(), drawnShape: node.style('shape'), position: node.renderedPosition() })),
  );
const nodeFor = async (label) => (await drawn()).find((node) => node.label.startsWith(label));

async function tabTo(locator) {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press('Tab');
    if (await locator.evaluate((node) => node === document.activeElement)) return;
  }
  throw new Error('The Tab key does not reach it.');
}

test('clicking a diamond shows its question', async () => {
  const { position, drawnShape, color } = await nodeFor('Which delimiter');
  expect([drawnShape, color]).toEqual(['diamond', 'green']);
  await page.locator('#graph').click({ position });
  expect(await textOf('#title')).toBe('Which delimiter should exports use?');
  expect(await textOf('#detail')).toMatch(/expect a semicolon.*Export invoices.*A comma.*accepted.*Follow the locale/s);
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
});

test('by keyboard alone, an answer is added, accepted and rejected', async () => {
  await tabTo(button('Who may export'));
  await page.keyboard.press('Enter');
  expect(await focused()).toBe('Who may export invoices?');
  await tabTo(page.getByLabel('Your answer'));
  await page.keyboard.type('Only admins.');
  await tabTo(button('Add answer'));
  await page.keyboard.press('Enter');
  expect((await nodeFor('Who may export')).color).toBe('green');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  expect([await focused(), (await nodeFor('Only admins')).color]).toEqual(['Reject', 'green']);
  await page.keyboard.press('Space');
  expect([await focused(), (await nodeFor('Only admins')).color]).toEqual(['Accept', 'gray']);
  await page.keyboard.press('Escape');
  expect(await focused()).toBe('Who may export invoices?answered · P0');
  await page.reload();
  expect(await nodeFor('Only admins')).toMatchObject({ type: 'answer' });
});

test('"Show Questions" hides all but the entities', async () => {
  await tabTo(page.getByLabel('Show Questions'));
  await page.keyboard.press('Space');
  expect((await drawn()).map(({ label }) => label)).toEqual(['Billing PRD', 'Export invoices']);
  await page.keyboard.press('Space');
  expect(await drawn()).toHaveLength(9);
});

test('markup in a title or an answer stays text', async () => {
  const markup = '<script>console.log(1)</script><img src onerror="alert(1)">';
  await page.getByLabel('New question').fill(markup);
  await button('Ask').click();
  await page.getByLabel('Your answer').fill(markup);
  await button('Add answer').click();
  expect([await textOf('#title'), (await nodeFor('<script>')).label]).toEqual([markup, markup]);
  expect(await textOf('#answers')).toContain(markup);
  expect(await page.locator('body script, body img').count()).toBe(0);
});

test('a refused answer shows the reason, and what was typed is kept', async () => {
  await button('Do we need fax').click();
  await page.getByLabel('Your answer').fill('Yes.');
  await button('Add answer').click();
  expect(await textOf('#message')).toContain('is closed and takes no answers');
  await button('Who may export').click();
  expect(await page.getByLabel('Your answer').inputValue()).toBe('');
  await button('Do we need fax').click();
  expect(await page.getByLabel('Your answer').inputValue()).toBe('Yes.');
});
