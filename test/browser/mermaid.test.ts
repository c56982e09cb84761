import { type BuildContext, context } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { toMermaid } from '../../src/hosts/view/index.js';
import { Tracker } from '../model/tracker.js';
import { launch } from './chromium.js';

let server: BuildContext;
let browser: Browser;
let page: Page;

// Mermaid needs a DOM even to parse.
beforeAll(async () => {
  server = await context({});
  const { port } = await server.serve({ servedir: 'node_modules/mermaid/dist', host: '127.0.0.1', port: 0 });
  browser = await launch();
  page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.addScriptTag({ url: 'mermaid.min.js' });
});

afterAll(async () => {
  await browser?.close();
  await server?.dispose();
});

/** The text of each node as Mermaid draws it, and whether any is HTML. */
const render = (diagram, htmlLabels = true) =>
  page.evaluate(
    async ([diagram, htmlLabels]) => {
      mermaid.initialize({ startOnLoad: false, htmlLabels });
      document.body.innerHTML = (await mermaid.render('diagram', diagram)).svg;
      const labels = Array.from(document.querySelectorAll('.node'), (node) => node.textContent);
      return { labels, html: document.querySelector('.node foreignObject') !== null };
    },
    [diagram, htmlLabels],
  );

/** Without word joiners, and without spaces, which are lost where an SVG label wraps. */
const visible = (text) => text.replace(/[\s\u2060]/g, '');

describe.each([true, false])('with htmlLabels: %s', (htmlLabels) => {
  const kept = [
    "Is task-1 (v2.0) done: 50% of a/b, or isn't it?",
    'a}) ] | ; --- b',
    'R&D &amp; &lt &#35; #35; #quot; \uFB02\u00B0amp\u00B6\u00DF',
    "%%{init: {'theme': 'dark'}}%% or %% this",
    'Keep direction TB here?',
    'fa:fa-car for $$x^2$$',
    'C:\\new\\table\\',
    'style a:#fff; or classDef b:#000;',
    '1. __init__ or _this_ or snake_case',
    '# [a](b) https://example.com a@example.com',
    '区切り文字は？ 😀 Größe',
  ];
  const replaced = [
    ['"Yes" or ("no")?', '“Yes” or (“no”)?'],
    ['`a` **b** ~c~', 'ˋaˋ ∗∗b∗∗ ∼c∼'],
    ['<b>a</b><br><img src=x> --> b', '＜b＞a＜/b＞＜br＞＜img src=x＞ --＞ b'],
    ['Map<string,Array<Map<string,number>>>&Set<K>', 'Map＜string,Array＜Map＜string,number＞＞＞&Set＜K＞'],
  ];

  test('awkward titles read as they were written', async () => {
    const titles = [...kept.map((title) => [title, title]), ...replaced];
    const tracker = new Tracker();
    for (const [title] of titles) tracker.ask(title);
    const { labels, html } = await render(toMermaid(tracker.store), htmlLabels);
    expect(labels.map(visible)).toEqual(titles.map(([, shown]) => visible(shown)));
    expect(html).toBe(htmlLabels);
  });
});

describe("Mermaid's limits", () => {
  const parse = (diagram) => page.evaluate((diagram) => mermaid.parse(diagram), diagram);

  test('a graph with too many edges parses, and one more edge would not', async () => {
    const tracker = new Tracker();
    for (let count = 0; count < 300; count++) tracker.ask(`Question ${count}?`, { about: ['task-1', 'task-2'] });
    const diagram = toMermaid(tracker.store);
    expect(await parse(diagram)).toMatchObject({ diagramType: 'flowchart-v2' });
    await expect(parse(`${diagram}\n  n0 --- n1`)).rejects.toThrow('Edge limit exceeded');
  });

  test('a graph with too much text is drawn, with its note', async () => {
    const tracker = new Tracker();
    // A control character is spelled out, which makes few labels long enough.
    for (let count = 0; count < 150; count++) tracker.ask('\x01'.repeat(60));
    const { labels } = await render(toMermaid(tracker.store));
    expect(labels[0]).toBe(`Too large for Mermaid. Left out: ${150 - (labels.length - 1)} questions.`);
  });
});
