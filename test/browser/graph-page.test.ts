import { type BuildContext, context } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { launch } from './chromium.js';

const FOLDER = 'docs/examples/graph-page';
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

let server: BuildContext;
let url: string;
let browser: Browser;
let page: Page;
let problems: string[];

beforeAll(async () => {
  server = await context({
    entryPoints: [`${FOLDER}/page.mjs`],
    bundle: true,
    outdir: FOLDER,
    write: false,
    logLevel: 'error',
  });
  url = `http://127.0.0.1:${(await server.serve({ servedir: FOLDER, host: '127.0.0.1', port: 0 })).port}/`;
  browser = await launch();
});

afterAll(async () => {
  await browser?.close();
  await server?.dispose();
});

async function openTab(profile) {
  const tab = await profile.newPage();
  tab.on('pageerror', (error) => problems.push(error.message));
  tab.on('console', (message) => problems.push(message.text()));
  await tab.goto(url);
  return tab;
}

async function openProfile(options) {
  await page?.context().close();
  page = await openTab(await browser.newContext(options));
}

beforeEach(async () => {
  problems = [];
  await openProfile({ viewport: { width: 1280, height: 720 } });
});

afterEach(() => expect(problems).toEqual([]));

const button = (name, tab = page) => tab.getByRole('button', { name });
const textOf = (selector) => page.locator(selector).textContent();
const focused = () => page.evaluate(() => document.activeElement.textContent);
const stored = () => page.evaluate(() => ({ ...localStorage }));
const acceptButtons = () => button(/Accept/).allTextContents();

/** What is on the canvas, in its pixels. Cytoscape keeps its instance on the container. */
const drawn = () =>
  page.evaluate(() =>
    document
      .getElementById('graph')
      ._cyreg.cy.nodes()
      .map((node) => ({
        ...node.data(),
        drawnShape: node.style('shape'),
        fill: node.style('background-color'),
        position: node.renderedPosition(),
        box: node.renderedBoundingBox({ includeOverlays: false }),
        fontSize: node.numericStyle('text-opacity') * node.numericStyle('font-size') * node.cy().zoom(),
      })),
  );
const nodeFor = async (label) => (await drawn()).find((node) => node.label.startsWith(label));
const positions = async () => Object.fromEntries((await drawn()).map(({ label, position }) => [label, position]));

async function outOfView() {
  const { width, height } = await page.locator('#graph').boundingBox();
  const isOut = ({ box }) => box.x1 < 0 || box.y1 < 0 || box.x2 > width || box.y2 > height;
  return (await drawn()).filter(isOut).map(({ label }) => label);
}

async function overlapping() {
  const nodes = await drawn();
  const meet = (a, b) => a !== b && a.x1 < b.x2 && b.x1 < a.x2 && a.y1 < b.y2 && b.y1 < a.y2;
  return nodes.filter(({ box }) => nodes.some((other) => meet(box, other.box))).map(({ label }) => label);
}

async function ask(title) {
  await page.getByLabel('New question').fill(title);
  await button('Ask').click();
}

async function answer(content) {
  await page.getByLabel('Your answer').fill(content);
  await button('Add answer').click();
}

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
  expect(await textOf('#detail')).toMatch(/expect a semicolon.*Export invoices.*A comma.*Accepted.*Follow the locale/s);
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
  expect([await focused(), (await nodeFor('Only admins')).color]).toEqual(['✓ Accepted', 'green']);
  await tabTo(button('Reject'));
  await page.keyboard.press('Space');
  expect([await focused(), (await nodeFor('Only admins')).color]).toEqual(['Who may export invoices?', 'gray']);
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
  await ask(markup);
  await answer(markup);
  expect([await textOf('#title'), (await nodeFor('<script>')).label]).toEqual([markup, markup]);
  expect(await textOf('#answers')).toContain(markup);
  expect(await page.locator('body script, body img').count()).toBe(0);
});

test('each question keeps what was typed for it', async () => {
  await button('When are invoices').click();
  await page.getByLabel('Your answer').fill('On Mondays.');
  await button('Who may export').click();
  expect(await page.getByLabel('Your answer').inputValue()).toBe('');
  await button('When are invoices').click();
  expect(await page.getByLabel('Your answer').inputValue()).toBe('On Mondays.');
});

describe('pressing twice', () => {
  test.each([
    ['a double click', (accept) => accept.dblclick()],
    ['two slow clicks', (accept) => accept.click().then(() => accept.click())],
  ])('%s on Accept accepts once', async (_, press) => {
    await button('Which delimiter').click();
    await press(button(/Accept/).last());
    expect(await acceptButtons()).toEqual(['Accept', '✓ Accepted']);
    expect(Object.keys(await stored())).toHaveLength(2);
  });

  test('a double click adds one answer, and no complaint about the emptied form', async () => {
    await button('Who may export').click();
    await page.getByLabel('Your answer').fill('Admins.');
    await button('Add answer').dblclick();
    expect(await acceptButtons()).toEqual(['Accept']);
    // The first click moves the button, so aim the second at it again.
    await button('Add answer').dispatchEvent('click', { detail: 2 });
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

test('a closed question offers Reopen in place of the form', async () => {
  await button('Do we need fax').click();
  expect(await page.getByLabel('Your answer').isVisible()).toBe(false);
  await button('Reopen').click();
  await page.keyboard.type('Yes, for one customer.');
  await button('Add answer').click();
  expect(await textOf('#facts')).toContain('answered');
  expect(await button('Reopen').count()).toBe(0);
});

describe('the graph', () => {
  test('a click on a label shows its question', async () => {
    const { position, box } = await nodeFor('Who may export');
    await page.locator('#graph').click({ position: { x: position.x + 30, y: box.y2 - 8 } });
    expect(await textOf('#title')).toBe('Who may export invoices?');
  });

  test('no change moves a node, and a new one gets a free place', async () => {
    const before = await positions();
    await button('Who may export').click();
    for (const content of ['Admins.', 'Owners.', 'Everyone.']) await answer(content);
    await button('Accept').first().click();
    await page.getByLabel('Show Questions').uncheck();
    await page.getByLabel('Show Questions').check();
    expect(await positions()).toMatchObject(before);
    expect(await overlapping()).toEqual([]);
  });

  test('the key has the shape and colour of every node', async () => {
    const key = await page.locator('#key li').evaluateAll((items) =>
      items.map((item) => {
        const fill = getComputedStyle(item, '::before').backgroundColor.replaceAll(' ', '');
        return [`${item.classList[0]} ${fill}`, item.textContent];
      }),
    );
    const meanings = new Map(key);
    const nodes = (await drawn()).map(({ label, shape, fill }) => [label, meanings.get(`${shape} ${fill}`)]);
    expect(Object.fromEntries(nodes)).toEqual({
      'Billing PRD': 'PRD',
      'Export invoices': 'Task',
      'Who may export invoices?': 'Open',
      'Which delimiter should exports use?': 'Answered',
      'A comma, as in RFC 4180.': 'Accepted answer',
      'Follow the locale.': 'Answer',
      'When are invoices sent?': 'Stale',
      'On the first of the month.': 'Answer',
      'Do we need fax?': 'Closed',
    });
  });

  test('Fit brings back a graph that was dragged and zoomed away', async () => {
    await page.locator('#graph').hover({ position: { x: 5, y: 5 } });
    await page.mouse.down();
    await page.mouse.move(900, 600, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -300);
    await page.keyboard.up('Control');
    await expect.poll(async () => (await nodeFor('Billing')).fontSize, { timeout: 30_000 }).toBeGreaterThan(13);
    expect(await outOfView()).not.toEqual([]);
    await button('Fit').click();
    expect(await outOfView()).toEqual([]);
  });

  test('Fit drops labels that would be too small, and selecting a question shows them again', async () => {
    for (let count = 1; count <= 6; count++) await ask(`Question ${count}?`);
    expect(await outOfView()).not.toContain('Question 6?');
    await button('Fit').click();
    expect([await outOfView(), (await nodeFor('Question 5')).fontSize]).toEqual([[], 0]);
    await button('Question 5').click();
    expect(await outOfView()).not.toContain('Question 5?');
    expect((await nodeFor('Question 5')).fontSize).toBe(13);
  });

  test('a narrower window still shows the whole width, and its wheel scrolls the page', async () => {
    await page.setViewportSize({ width: 420, height: 720 });
    await expect.poll(outOfView, { timeout: 30_000 }).toEqual([]);
    await page.locator('#graph').hover();
    const [before, top] = [await positions(), await page.evaluate(() => scrollY)];
    await page.mouse.wheel(0, -100);
    await page.waitForFunction((top) => scrollY < top, top);
    expect(await positions()).toEqual(before);
  });
});

describe('on a phone', () => {
  beforeEach(() => openProfile(PHONE));

  /** Puts fingers on the graph, and moves each by its own distance. */
  async function swipe(...fingers) {
    await page.locator('#graph').scrollIntoViewIfNeeded();
    const [box, top] = [await page.locator('#graph').boundingBox(), await page.evaluate(() => scrollY)];
    const device = await page.context().newCDPSession(page);
    for (let step = 0; step <= 10; step++) {
      const touchPoints = fingers.map(({ x, y, down }, id) => ({
        id,
        x: box.x + x,
        y: box.y + y + (down * step) / 10,
      }));
      await device.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return top;
  }

  test('every label is readable, in view and clear of the others', async () => {
    expect(Math.min(...(await drawn()).map(({ fontSize }) => fontSize))).toBe(13);
    expect([await outOfView(), await overlapping()]).toEqual([[], []]);
    await ask('Does https://example.com/billing/invoices/export need a login?');
    await answer('Only for invoices that are older than a year.');
    const { box } = await nodeFor('Does https');
    expect([box.x2 - box.x1 < 140, await overlapping()]).toEqual([true, []]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test('a swipe scrolls the page and neither moves nor selects a node, which a tap does', async () => {
    const before = await positions();
    const position = before['Which delimiter should exports use?'];
    const top = await swipe({ ...position, down: 150 });
    await page.waitForFunction((top) => scrollY < top, top);
    expect([await positions(), await page.locator('#detail').isVisible()]).toEqual([before, false]);
    await page.locator('#graph').tap({ position });
    expect(await textOf('#title')).toBe('Which delimiter should exports use?');
  });

  test('a tap still hits after a question from another tab has pushed the graph down', async () => {
    await page.setViewportSize({ width: 390, height: 2400 });
    const other = await openTab(page.context());
    await page.locator('#graph').tap({ position: (await nodeFor('Who may export')).position });
    await other.getByLabel('New question').fill('Is there a fee?');
    await button('Ask', other).tap();
    await button('Is there a fee').waitFor();
    await page.locator('#graph').tap({ position: (await nodeFor('Follow the locale')).position });
    expect(await textOf('#title')).toBe('Which delimiter should exports use?');
  });

  test('two fingers move the graph, and Fit brings it back', async () => {
    await swipe({ x: 100, y: 100, down: 200 }, { x: 250, y: 100, down: 200 });
    expect(await outOfView()).toContain('Do we need fax?');
    await button('Fit').tap();
    expect(await outOfView()).toEqual([]);
  });

  test.each([
    ['#ask', ask],
    ['#answer', answer],
  ])('a refusal shows in %s, in view and in plain words', async (form, submit) => {
    await button('Which delimiter').tap();
    await submit('  ');
    const message = page.locator(form).getByRole('alert');
    expect(await message.textContent()).toBe('Write something first.');
    const { y, height } = await message.boundingBox();
    expect([y >= 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);
    await submit('Something.');
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

describe('storage', () => {
  async function reloadWith(text) {
    await page.evaluate((text) => localStorage.setItem('open-questions', text), text);
    await page.reload();
  }

  test.each(['{"questions.jsonl":"{\\"id', '', 'null', '[]', '{"questions.jsonl":7}', '{"notes":"Mine"}'])(
    'the damaged entry %j is reported and kept, and the page still saves',
    async (text) => {
      await reloadWith(text);
      await ask('Is anything left?');
      await page.reload();
      expect(await page.getByRole('status').textContent()).toContain('damaged');
      expect(await textOf('#notice-list')).toBe('The entry "open-questions" in localStorage cannot be read.');
      expect(await textOf('#questions')).toBe('Is anything left?open · P2');
      expect((await stored())['open-questions']).toBe(text);
    },
  );

  test('a torn line is reported and kept, and harms no other', async () => {
    const files = JSON.parse((await stored())['open-questions']);
    const text = JSON.stringify({ ...files, 'answers.jsonl': `${files['answers.jsonl']}{"id":"bna-` });
    await reloadWith(text);
    await button('Which delimiter').click();
    await answer('A tab.');
    expect(await page.getByRole('status').textContent()).toContain('damaged');
    expect(await textOf('#answers')).toMatch(/A comma.*Follow the locale.*A tab/);
    expect((await stored())['open-questions']).toBe(text);
  });

  async function expectNotSaved() {
    await button('Who may export').click();
    await answer('Admins.');
    expect(await textOf('#answer #message')).toBe('Not saved: this browser’s storage is full or blocked.');
    expect([await page.getByLabel('Your answer').inputValue(), await textOf('#answers')]).toEqual(['Admins.', '']);
  }

  test('when it is blocked, the page shows the sample and says that it cannot save', async () => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      }),
    );
    await page.reload();
    expect(await page.getByRole('status').textContent()).toContain('You can look, but not save.');
    await expectNotSaved();
  });

  test('when it is full, the page says so and keeps what was typed', async () => {
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {}
      }
    });
    await expectNotSaved();
    await button('Which delimiter').click();
    await button(/^Accept/).click();
    expect(await textOf('#answers li:last-child #message')).toContain('Not saved');
  });

  test('two tabs that save at once keep all their answers', async () => {
    const tabs = [page, await openTab(page.context())];
    for (const tab of tabs) await button('Who may export', tab).click();
    const contents = ['Left', 'Right'].map((side) => Array.from({ length: 10 }, (_, index) => `${side} ${index}`));
    // A tab hears of the other's writes only between tasks, so within one it saves on top of an old view.
    const submitAll = ([contents, start]) => {
      const form = document.getElementById('answer');
      while (Date.now() < start);
      for (const content of contents) {
        form.elements.content.value = content;
        form.requestSubmit();
      }
    };
    const start = Date.now() + 1000;
    await Promise.all(tabs.map((tab, index) => tab.evaluate(submitAll, [contents[index], start])));
    for (const tab of tabs) await tab.locator('#answers li').nth(19).waitFor();
    await page.reload();
    const answers = (await drawn()).map(({ label }) => label).filter((label) => /^(Left|Right)/.test(label));
    expect(answers.sort()).toEqual(contents.flat());
    expect(await page.locator('#notice').isVisible()).toBe(false);
  });

  test('of two answers accepted at once the later counts, and a notice lasts until the next choice', async () => {
    await button('When are invoices').click();
    await answer('Weekly.');
    const before = await stored();
    await button('Accept').first().click();
    const [key, text] = Object.entries(await stored()).find(([key]) => !(key in before));
    await page.evaluate((key) => localStorage.removeItem(key), key);
    await button('Accept').last().click();
    const other = await openTab(page.context());
    await other.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    expect(await page.getByRole('status').textContent()).toBe('Some saved changes clash or are incomplete.');
    expect(await acceptButtons()).toEqual(['Accept', '✓ Accepted']);
    await button('Accept').first().click();
    expect(await page.locator('#notice').isVisible()).toBe(false);
  });
});
