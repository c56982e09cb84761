import { type BuildContext, context } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { createAnswer, createQuestion, emptyStore, serializeStore } from '../../src/model/index.js';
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
        shown: node.style('label'),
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

const hasLabel = ({ shown }) => shown !== '';

async function overlapping(counts = (_) => true) {
  const nodes = (await drawn()).filter(counts);
  const meet = (a, b) => a !== b && a.x1 < b.x2 && b.x1 < a.x2 && a.y1 < b.y2 && b.y1 < a.y2;
  return nodes.filter(({ box }) => nodes.some((other) => meet(box, other.box))).map(({ label }) => label);
}

/** Whether all of the focused element is inside the window and its panel. */
const focusIsInView = () =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver(([{ target, intersectionRatio }]) => {
          observer.disconnect();
          resolve(target !== document.body && intersectionRatio > 0.99);
        });
        observer.observe(document.activeElement);
      }),
  );
const focus = async () => [await focused(), await focusIsInView()];

/** Saves questions, each a title and its answers, as another tab would. Quicker than typing them. */
async function addQuestions(questions) {
  let store = emptyStore();
  let second = 0;
  function run(operation, input) {
    const { value } = operation(store, input, { now: new Date(Date.UTC(2025, 1, 1, 0, 0, second++)) });
    store = value.store;
    return value.value;
  }
  for (const [title, ...answers] of questions) {
    const { id } = run(createQuestion, { title });
    for (const content of answers) run(createAnswer, { question_id: id, content });
  }
  await page.evaluate(
    (text) => {
      localStorage.setItem(`open-questions:test:${localStorage.length}`, text);
      dispatchEvent(new StorageEvent('storage'));
    },
    JSON.stringify(serializeStore(store)),
  );
}

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

async function ask(title) {
  await page.getByLabel('New question').fill(title);
  await button('Ask').click();
}

async function answer(content, tab = page) {
  await tab.getByLabel('Your answer').fill(content);
  await button('Add answer', tab).click();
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
  if (!process.env.SCREENSHOT) return;
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.screenshot({ path: process.env.SCREENSHOT });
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
  expect([await focused(), (await nodeFor('Only admins')).color]).toEqual(['Only admins.VisitorAccept', 'gray']);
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

describe('focus', () => {
  beforeEach(() => page.setViewportSize({ width: 1280, height: 800 }));

  test('stays in view while answers are added', async () => {
    await button('Who may export').press('Enter');
    for (const content of numbered(7, (number) => `Answer ${number}.`)) {
      await page.getByLabel('Your answer').fill(content);
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      expect(await focus()).toEqual(['Add answer', true]);
    }
  });

  test('stays on a rejected answer in a scrolled panel, where a second Enter changes nothing', async () => {
    await addQuestions([['Which font?', ...numbered(12, (number) => `Font ${number}.`)]]);
    await button('Which font').press('Enter');
    await button('Accept').last().press('Enter');
    await button('Reject').press('Enter');
    await page.keyboard.press('Enter');
    expect(await focus()).toEqual(['Font 12.UnknownAccept', true]);
  });

  test('survives what another tab saves, and does not undo the user’s scrolling', async () => {
    const other = await openTab(page.context());
    for (const tab of [other, page]) await button('Which delimiter', tab).press('Enter');
    async function afterOther(act) {
      const before = await textOf('#detail');
      await act();
      await page.waitForFunction((before) => document.getElementById('detail').textContent !== before, before);
      return focus();
    }
    const longAnswer = () => answer('A line.\n'.repeat(25), other);

    await button('Export invoices').last().focus();
    expect(await afterOther(() => answer('A tab.', other))).toEqual(['Export invoices', true]);
    await button('Reject').focus();
    expect(await afterOther(() => button('Reject', other).click())).toEqual([expect.stringMatching(/^A comma/), true]);
    await button('Add answer').focus();
    expect(await afterOther(longAnswer)).toEqual(['Add answer', true]);
    await page.locator('main').evaluate((panel) => panel.scrollTo(0, 0));
    expect(await afterOther(longAnswer)).toEqual(['Add answer', false]);
    await page.getByLabel('Your answer').fill('A pipe.');
    await page.getByLabel('Your answer').scrollIntoViewIfNeeded();
    expect(await afterOther(() => button('Close question', other).click())).toEqual([
      expect.stringContaining('This question is closed.'),
      true,
    ]);
    await button('Reopen').click();
    expect(await page.getByLabel('Your answer').inputValue()).toBe('A pipe.');
  });
});

describe('leaving the page', () => {
  const drafts = () => page.locator('form [name]').evaluateAll((fields) => fields.map(({ value }) => value));

  test('after Back, the graph agrees with "Show Questions"', async () => {
    await page.getByLabel('Show Questions').uncheck();
    await page.goto(`${url}page.css`);
    await page.goBack();
    expect([await page.getByLabel('Show Questions').isChecked(), (await drawn()).length]).toEqual([false, 2]);
  });

  test('a page that the browser kept for Back shows what was saved meanwhile', async () => {
    // Playwright turns the back/forward cache off, so this sends the event that it would.
    await page.evaluate(() => {
      localStorage.setItem('open-questions', '{}');
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    });
    expect(await textOf('#questions')).toBe('');
  });

  test('a reload keeps the selection and every unsent draft, and none that was sent', async () => {
    await button('When are invoices').click();
    await page.getByLabel('Your answer').fill('On Mondays.');
    await button('Who may export').click();
    await page.getByLabel('New question').fill('Is there a fee?');
    await page.getByLabel('Your answer').fill('Admins,\nand owners.');
    await page.reload();
    expect((await drafts()).slice(0, 2)).toEqual(['Is there a fee?', 'Admins,\nand owners.']);
    await page.getByLabel('Reason for closing').fill('Settled.');
    await button('Add answer').click();
    await button('Ask').click();
    await page.reload();
    await button('Who may export').click();
    expect(await drafts()).toEqual(['', '', 'Settled.']);
    await button('When are invoices').click();
    expect(await drafts()).toEqual(['', 'On Mondays.', '']);
  });

  test('the browser asks first if a draft could not be stored', async () => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
      };
    });
    await button('Who may export').click();
    await page.getByLabel('Your answer').fill('Admins.');
    await button('When are invoices').click();
    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    await (await asked).dismiss();
    await button('Who may export').click();
    expect(await drafts()).toEqual(['', 'Admins.', '']);
  });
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

test('a question is closed with a reason or without, and a second Enter does not reopen it', async () => {
  await button('Which delimiter').click();
  await page.getByLabel('Reason for closing').fill('Exports were dropped.');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  expect(await textOf('#facts')).toMatch(/closed.*Exports were dropped/);
  expect([await focusIsInView(), await button('Close question').count()]).toEqual([true, 0]);
  await button('Who may export').click();
  await button('Close question').click();
  await page.reload();
  expect([(await nodeFor('Which delimiter')).color, (await nodeFor('Who may export')).color]).toEqual(['gray', 'gray']);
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

  test('Fit labels as many of a large graph’s nodes as it can, and selecting a question shows its label', async () => {
    await addQuestions(numbered(60, (number) => [`Question ${number}?`, 'Yes.']));
    await button('Fit').click();
    const labelled = (await drawn()).filter(
      ({ type, shown, fontSize }) => type === 'question' && shown && fontSize >= 13,
    );
    expect([await outOfView(), labelled.length > 20]).toEqual([[], true]);
    expect(await overlapping(hasLabel)).toEqual([]);
    await button('Question 59').click();
    expect(await outOfView()).not.toContain('Question 59?');
    expect(await nodeFor('Question 59')).toMatchObject({ shown: 'Question 59?', fontSize: 13 });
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
      const touchPoints = fingers.map(({ x, y, right = 0, down = 0 }, id) => ({
        id,
        x: box.x + x + (right * step) / 10,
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

  test('two fingers move the graph however close they are, and Fit brings it back', async () => {
    for (const apart of [60, 85, 110, 150, 250]) {
      const { position: from } = await nodeFor('Billing');
      const top = await swipe({ x: 70, y: 100, right: 10, down: 40 }, { x: 70 + apart, y: 100, right: 10, down: 40 });
      const { position: to } = await nodeFor('Billing');
      expect([to.x - from.x, to.y - from.y]).toEqual([expect.closeTo(10, 0), expect.closeTo(40, 0)]);
      expect([await page.evaluate(() => scrollY), await page.locator('#detail').isVisible()]).toEqual([top, false]);
    }
    expect(await outOfView()).toContain('Do we need fax?');
    await button('Fit').tap();
    expect(await outOfView()).toEqual([]);
  });

  test('a small pinch zooms around the fingers', async () => {
    const { x, y } = (await nodeFor('Which delimiter')).position;
    await swipe({ x: x - 40, y, right: -16 }, { x: x + 40, y, right: 16 });
    expect(await nodeFor('Which delimiter')).toMatchObject({
      position: { x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) },
      fontSize: expect.closeTo(13 * 1.4, 0),
    });
  });

  test('Fit keeps a readable label on each of 5, 10 and 20 questions', async () => {
    for (const added of [1, 5, 10]) {
      await addQuestions(numbered(added, (number) => [`Is part ${number} of ${added} due before the launch?`, 'Yes.']));
      // Taps in such quick succession would count as a double click.
      await button('Fit').click();
      const questions = (await drawn()).filter(({ type }) => type === 'question');
      expect(questions.filter(({ shown, fontSize }) => shown.length < 10 || fontSize < 13)).toEqual([]);
      expect([await outOfView(), await overlapping(hasLabel)]).toEqual([[], []]);
    }
  });

  test('at 320 px no labels overlap, whatever their words', async () => {
    await page.setViewportSize({ width: 320, height: 568 });
    await expect.poll(async () => (await nodeFor('Who may export')).position.x, { timeout: 30_000 }).toBe(160);
    const texts = [
      'Should administrators acknowledge internationalised documents?',
      'WWWWWWWWWWWWWWW MMMMMMMMMMMMMMM WWWWWWWWWWWWWWW MMMMMMMMMMMM',
      '請求書は毎月何日に 送信されますか 誰が承認しますか '.repeat(3),
    ];
    await addQuestions(texts.map((text) => [text, text, text]));
    expect(await overlapping()).toEqual([]);
    await button('Fit').tap();
    expect([await outOfView(), await overlapping()]).toEqual([[], []]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test.each([
    ['#ask', ask],
    ['#answer', answer],
  ])('a refusal shows in %s, in view and in plain words, until the user types', async (form, submit) => {
    await button('Which delimiter').tap();
    await submit('  ');
    const message = page.locator(form).getByRole('alert');
    expect(await message.textContent()).toBe('Write something first.');
    const { y, height } = await message.boundingBox();
    expect([y >= 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);
    await page.locator(form).getByRole('textbox').press('S');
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
