import { Parser } from 'commonmark';
import spec from 'commonmark-spec';
import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { LineKind } from '../../src/markdown/block.js';
import { scan } from '../../src/markdown/scanner.js';
import { Lines } from '../../src/text/lines.js';
import { fixtures } from '../fixtures.js';

const KINDS = {
  thematicBreak: 'rule',
  thematic_break: 'rule',
  blockquote: 'quote',
  block_quote: 'quote',
  code_block: 'code',
  html_block: 'html',
};
const name = (type, depth) => (type === 'heading' ? `h${depth}` : (KINDS[type] ?? type));

/** Each top-level block by its kind and first line, then the lines that hold code at any depth. */
function byScanner(source) {
  const { blocks, headings } = scan(new Lines(source), 100);
  return blocks.map(({ kind, first, items }) =>
    [
      name(kind, headings.find((heading) => heading.first === first)?.depth),
      ...(items ?? [first]).map((line) => line + 1),
    ].join(' '),
  );
}

function byRemark(source, ...plugins) {
  const { children } = unified().use(remarkParse).use(plugins).parse(source);
  return children.map((node) =>
    [
      name(node.type, node.depth),
      ...(node.type === 'list' ? node.children : [node]).map((n) => n.position.start.line),
    ].join(' '),
  );
}

function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.next) children.push(child);
  return children;
}

function byReference(source) {
  return childrenOf(new Parser().parse(source)).map((node) =>
    [
      name(node.type, node.level),
      ...(node.type === 'list' ? childrenOf(node) : [node]).map((n) => n.sourcepos[0][0]),
    ].join(' '),
  );
}

function expectAgreement(source) {
  const found = byScanner(source);
  // Where remark departs from the reference parser, the reference wins.
  if (String(found) !== String(byRemark(source))) expect(found).toEqual(byReference(source));

  const { kinds } = scan(new Lines(source), 100);
  const walker = new Parser().parse(source).walker();
  for (let step = walker.next(); step; step = walker.next()) {
    const kind = { code_block: LineKind.literal, paragraph: LineKind.text }[step.node.type];
    if (kind !== undefined) expect(kinds[step.node.sourcepos[0][0] - 1]).toBe(kind);
  }
}

describe('the scanner agrees with remark', () => {
  // The scanner takes a link definition for a paragraph, and `---` twice at the top for front matter.
  const examples = spec.tests
    .map(({ markdown, number }) => ({ number, markdown: markdown.replaceAll('→', '\t') }))
    .filter(({ markdown }) => markdown !== '---\n---\n')
    .map((example) => ({ ...example, markdown: example.markdown.replaceAll(']:', '];') }));

  test('on the CommonMark examples', () => {
    expect(examples.length).toBeGreaterThan(640);
    for (const { markdown } of examples) expectAgreement(markdown);
  });

  test.each(fixtures('documents').filter(({ text }) => !/^(?:\uFEFF|---)/.test(text)))('on $name', ({ text }) => {
    expect(byScanner(text)).toEqual(byRemark(text, remarkGfm));
  });

  test('on random documents', () => {
    const prefix = fc.constantFrom(
      '',
      '',
      '',
      ' ',
      '  ',
      '   ',
      '    ',
      '\t',
      '> ',
      '>',
      '- ',
      '* ',
      '1. ',
      '2) ',
      '-\t',
    );
    const body = fc.constantFrom(
      ...['', '', 'text', '**Answer:** x', '# a', '#### Q-001: b ##', '#no', '---', '***', '===', '-', '- - -'],
      ...[
        '```',
        '```js',
        '````',
        '~~~',
        '``` a`b',
        '<!--',
        '-->',
        '<!-- c -->',
        '<div>',
        '<a>',
        '<pre>',
        '</pre>',
        '<?',
      ],
    );
    const line = fc.tuple(prefix, prefix, body).map((parts) => parts.join(''));
    const document = fc.tuple(fc.array(line, { maxLength: 12 }), fc.constantFrom('\n', '\r\n'));
    fc.assert(
      fc.property(document, ([lines, end]) => expectAgreement(['', ...lines, ''].join(end))),
      { seed: 1, numRuns: 3000 },
    );
  });

  test.each([
    'a | b\n- | -\n1 | 2\n',
    'intro\n| a | b |\n|:--|--:|\n| 1 | 2 |\ntext\n\nafter\n',
    '| a | b |\n|---|\n| 1 | 2 |\n',
    '| a \\| b |\n|---|\n# next\n',
    '| a |\n|---|\n- item\n',
  ])('on the table in %j', (source) => {
    expect(byScanner(source)).toEqual(byRemark(source, remarkGfm));
  });
});

test('front matter is one block, and a rule above prose is none', () => {
  expect(byScanner('---\n# note\ntitle: a\n---\n# b\n')).toEqual(['front-matter 1', 'h1 5']);
  expect(byScanner('---\n\n## b\n\nSome prose.\n\n---\n')).toEqual(['rule 1', 'h2 3', 'paragraph 5', 'rule 7']);
});

test('nesting past the limit is noted', () => {
  expect(scan(new Lines('a\n\n> > > b'), 2).tooDeep).toBe(2);
});
