import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { format } from 'prettier';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import { describe, expect, test } from 'vitest';
import {
  applyEdits,
  checkApproval,
  compareRevisions,
  confirmAnswer,
  editQuestion,
  findStaleAnswers,
  fixDocument,
  integrateAnswer,
  integrateAnswers,
  mergeDocuments,
  migrateDocument,
  renumberQuestion,
  validateDocument,
} from '../../src/index.js';
import { crlf, read, SIGNED, unwrap, withoutDigests } from './samples.js';

const ANY = { style: 'any' } as const;
const TABLE = '| ID | Rule |\n| --- | --- |\n| R-1 | Quiet after ten |';
const SOURCE = '*Source: Owner (Answer to Q-1)*';
const item = (answer, id = 'Q-1') =>
  `- [ ] ${id}: What of ${id.toLowerCase().replace('-', ' ')}?\n  - Answer: ${answer.replace(/\n(?=.)/g, '\n    ')}\n  - Targets: Pets\n`;
const site = (body = 'Forty pitches.', questions = item('Dogs are allowed.')) =>
  `## Pets\n\n${body}\n\n## Open Questions\n\n${questions}`;
const integrate = (source, more = {}, id = 'Q-1') => unwrap(integrateAnswer(source, id, { ...SIGNED, ...more })).text;
const worded = (markdown, replaces?) => ({ content: { Pets: { markdown, replaces } } });
const found = (source, options = {}, rule = 'stale-answer') =>
  validateDocument(source, { ...ANY, ...options }).filter(({ code }) => code === rule);
const problems = (source, options = {}) => found(source, options).map(({ message }) => message.split('.')[0]);
const reopen = (source, answer = 'No dogs.') => unwrap(editQuestion(source, 'Q-1', { status: 'Open', answer })).text;
const confirm = (source, id = 'Q-1') => unwrap(confirmAnswer(source, id, SIGNED)).text;
const bodyOf = (source) => /## Pets\n\n(.*?)\n\n## Open/s.exec(withoutDigests(source))[1].replaceAll(SOURCE, '@');
const CHANGED = 'The passage for Q-1 has changed';
const GONE = 'The passage for Q-1 is gone';
const DONE = integrate(site());
const BANNED = DONE.replace('allowed', 'banned');

describe('the stored format', () => {
  const stored = readFileSync(new URL('../../fixtures/digests/v1.md', import.meta.url), 'utf8');

  test('each passage of version 1 still holds, and is still checked', () => {
    expect(validateDocument(stored, ANY)).toEqual([]);
    expect(found(stored.replace(/otter|Deep/g, 'heron'))).toHaveLength(stored.match(/open-questions-digest/g).length);
  });

  test('is written as it was', () => {
    expect(DONE).toContain(
      `${SOURCE}\n\n<!-- open-questions-digest v1 answer=8mz66n passage=8mz66n after=4ldtgr -->\n\n## Open`,
    );
  });

  test('is invisible, in MDX too', () => {
    expect(new MarkdownIt({ html: true }).render(DONE).replace(/<!--.*?-->/g, '')).not.toContain('digest');
    const options = { path: 'site.mdx' };
    const { text } = unwrap(integrateAnswer(site(), 'Q-1', SIGNED, options));
    expect(remark().use(remarkMdx).parse(text).children[4]).toMatchObject({
      type: 'mdxFlowExpression',
      data: { estree: { body: [] } },
    });
    expect([problems(text, options), problems(text.replace('allowed', 'banned'), options)]).toEqual([[], [CHANGED]]);
  });

  test('survives Prettier in MDX', async () => {
    const options = { path: 'site.mdx' };
    const { text } = unwrap(integrateAnswer(site(), 'Q-1', SIGNED, options));
    const pretty = await format(text, { parser: 'mdx', proseWrap: 'always', printWidth: 30 });
    expect([problems(pretty, options), problems(pretty.replace('allowed', 'banned'), options)]).toEqual([
      [],
      [CHANGED],
    ]);
  });

  test('passes over a later version and a field that it does not know', () => {
    expect(validateDocument(BANNED.replace(' v1 ', ' v2 '), ANY)).toEqual([]);
    expect(problems(BANNED.replace(' v1 ', ' v1 colour=red '))).toEqual([CHANGED]);
  });
});

describe('stale-answer', () => {
  test.each([
    ['allowed.\n\n*', 'banned.\n\n*', CHANGED],
    ['\nDogs are', '\nNo Dogs are', CHANGED],
    ['Dogs are allowed.\n\n*', '~~Dogs are allowed.~~\n\n*', CHANGED],
    ['Dogs are allowed.\n\n*', '*', GONE],
    ['Dogs are allowed.\n\n*', '<!-- Dogs are allowed. -->\n\n*', GONE],
    ['Answer: Dogs', 'Answer: Cats', 'The answer of Q-1 has changed since it was integrated'],
  ])('says what happened when %j becomes %j', (from, to, problem) => {
    const text = DONE.replace(from, to);
    expect([problems(text), problems(crlf(text)), checkApproval(text, ANY).ready]).toEqual([
      [problem],
      [problem],
      false,
    ]);
  });

  test.each([
    ['1.5 kg', '15 kg'],
    ['-5 degrees', '5 degrees'],
    ['< 3', '> 3'],
    ['Ship in Q1', 'Ship in Q3'],
    ['may', 'MAY'],
    ['See REQ-1', 'See REQ-2'],
    ['[a](https://a.example)', '[a](https://b.example)'],
    ['犬は可', '犬は不可'],
    ['now here', 'nowhere'],
  ])('tells %j from %j', (from, to) => {
    const text = integrate(site(undefined, item(`It is ${from}.`)));
    expect([problems(text), problems(text.replace(from, to))]).toEqual([[], [CHANGED]]);
  });

  test('the same words of another question do not stand in', () => {
    const text = unwrap(
      integrateAnswers(site('Text.', item('Yes.') + item('Yes.', 'Q-2')), ['Q-1', 'Q-2'], SIGNED),
    ).text;
    expect(problems(text)).toEqual([]);
    expect(problems(text.replace(/(-->\n\n)Yes\.\n\n/, '$1'))).toEqual(['The passage for Q-2 is gone']);
  });

  test('a passage below many others is found when it has changed', () => {
    const ids = Array.from({ length: 9 }, (_, index) => `Q-${index + 1}`);
    const source = site('Text.', ids.map((id, index) => item(`Up to ${index}.`, id)).join(''));
    const { text } = unwrap(integrateAnswers(source, ids, SIGNED));
    expect(found(text.replace('Up to 8', 'No limit')).map(({ message }) => message)).toEqual([
      expect.stringMatching(/Q-9 has changed.*says "No limit\."/),
    ]);
  });

  test('other rows may change, come and go, and the finding is on the row', () => {
    const text = integrate(site(TABLE), worded('| R-2 | Dogs |'));
    const more = text.replace('Dogs |\n', 'Dogs |\n| R-3 | Fires |\n');
    for (const each of [more, text.replace('ten', 'nine'), text.replace(/\| R-1.*\n/, '')])
      expect(problems(each)).toEqual([]);
    expect(found(more.replace('Dogs |', 'Cats |')).map(({ range }) => [range.start.line, range.end.line])).toEqual([
      [6, 6],
    ]);
  });

  test('of a sentence, only the words that were written count', () => {
    const text = integrate(site('Pets stay outside at night.'), worded('on a lead', 'outside'));
    expect([problems(text.replace('night', 'noon')), problems(text.replace('a lead', 'no lead'))]).toEqual([
      [],
      [CHANGED],
    ]);
  });

  test('two answers may change one sentence at once', () => {
    const source = site('One dog and one cat, or two.', item('Two.') + item('Two.', 'Q-2'));
    const requests = [
      { id: 'Q-1', ...worded('two', 'One') },
      { id: 'Q-2', ...worded('two', 'one') },
    ];
    const { text } = unwrap(integrateAnswers(source, requests, SIGNED));
    expect([problems(text), problems(text.replace('two dog', 'no dog')).length > 0]).toEqual([[], true]);
  });

  test.each([
    ['Q-1', 'Q-2', 'Q-9'],
    ['Q1', 'Q2', 'Q7'],
    ['D-1', 'D-2', 'D-9'],
  ])('holds when %s or %s is renumbered', (own, other, next) => {
    const text = integrate(site('Text.', item(`As for cats, see ${other}.`, own) + item('No.', other)), {}, own);
    for (const id of [own, other]) {
      const renumbered = unwrap(renumberQuestion(text, id, next, ANY)).text;
      expect([problems(renumbered), problems(renumbered.replace('cats', 'bats')).length]).toEqual([[], 1]);
    }
  });

  test('holds through a migration, and a merge of two integrations', () => {
    expect(problems(unwrap(migrateDocument(DONE, SIGNED)).text)).toEqual([]);
    const base = site('Text.', item('Dogs.') + item('Cats.', 'Q-2'));
    const merged = mergeDocuments(base, integrate(base), integrate(base, {}, 'Q-2'), ANY);
    expect([
      merged.conflicts,
      problems(merged.text),
      problems(merged.text.replace(/^(Dog|Cat)s/gm, 'No')).length,
    ]).toEqual([[], [], 2]);
  });

  test('offers confirming as a fix that is not safe', () => {
    const [{ fix }] = found(BANNED);
    expect([fix.safe, problems(applyEdits(BANNED, fix.edits)), fixDocument(BANNED, ANY).text]).toEqual([
      false,
      [],
      BANNED,
    ]);
  });

  test('findStaleAnswers gives both texts, unless the change is old or confirmed', () => {
    const [{ changes }] = findStaleAnswers(DONE, BANNED);
    expect(changes).toMatchObject([
      { target: 'Pets', passage: { before: 'Dogs are allowed.', after: 'Dogs are banned.' } },
    ]);
    expect(changes[0].score).toBeLessThan(0.5);
    expect([
      findStaleAnswers(BANNED, BANNED),
      findStaleAnswers(DONE, confirm(BANNED)),
      findStaleAnswers(site(), DONE),
    ]).toEqual([[], [], []]);
    const untargeted = (text) => text.replace('  - Targets: Pets\n', '');
    expect(findStaleAnswers(untargeted(DONE), untargeted(BANNED))).toHaveLength(1);
  });
});

describe('confirming', () => {
  test('changes no text, logs who did it, and later changes count again', () => {
    const text = confirm(BANNED);
    expect([problems(text), bodyOf(text), problems(text.replace('banned', 'fed'))]).toEqual([
      [],
      bodyOf(BANNED),
      [CHANGED],
    ]);
    expect(text).toMatch(/confirmed=2026-04-09 by=Owner -->.*Owner \| Confirmed the answer of Q-1/s);
  });

  test.each([
    `Dogs may come.\n\n${SOURCE}`,
    `Dogs may come.\n${SOURCE}`,
    'Dogs may come (Answer to Q-1).',
    '- Dogs may come (Answer to Q-1).\n- Tents.',
    `${TABLE}\n| R-2 | Dogs may come (Answer to Q-1) |`,
    'Dogs may come.\n\nAnswers to Q-1 and Q-2',
  ])('gives a digest to %j', (body) => {
    const source = site(body, item('Yes.') + item('No.', 'Q-2')).replace('[ ]', '[x]');
    const text = confirm(source);
    expect([problems(source.replace('may', 'must')), problems(text), problems(text.replace('may', 'must'))]).toEqual([
      [],
      [],
      [CHANGED],
    ]);
    expect(confirm(text)).toBe(text);
  });

  test('is guarded', () => {
    const code = (source, options = {}, signature = SIGNED) =>
      confirmAnswer(source, 'Q-1', signature, options).error?.code;
    expect([
      code(BANNED, { locked: ['Pets'] }),
      code(BANNED, { expect: { answer: 'No.' } }),
      code(site()),
      code(BANNED, {}, { ...SIGNED, date: 'May' }),
    ]).toEqual(['target-locked', 'changed-meanwhile', 'not-integrated', 'invalid-input']);
  });

  test('a name cannot close the comment', () => {
    expect(unwrap(confirmAnswer(BANNED, 'Q-1', { ...SIGNED, author: 'A --> <b>' })).text).toContain(' by=A+b+ -->\n');
  });
});

describe('a new answer', () => {
  test.each([
    ['prose', 'Text.', {}, {}, 'Text.\n\nNo dogs.\n\n@'],
    ['a row', TABLE, worded('| R-2 | Dogs |'), worded('| R-2 | None |'), `${TABLE}\n| R-2 | None |\n\n@`],
    ['a row, as prose', TABLE, worded('| R-2 | Dogs |'), {}, `${TABLE}\n\nNo dogs.\n\n@`],
    ['items', '1. Tents', worded('- Dogs\n- Leads'), worded('- None'), '1. Tents\n2. None\n\n@'],
    ['a whole list', 'Text.', worded('- Dogs\n- Leads'), worded('- None'), 'Text.\n\n- None\n\n@'],
    ['a subsection', 'Text.', worded('### Dogs\n\nYes.'), worded('### Cats\n\nNo.'), 'Text.\n\n### Cats\n\nNo.\n\n@'],
    ['words', 'Dogs stay out.', worded('in', 'out'), worded('home', 'in'), 'Dogs stay home.\n\n@'],
  ])('replaces %s', (_, body, first, second, expected) => {
    const before = reopen(integrate(site(body), first));
    const text = integrate(before, second);
    expect([bodyOf(text), validateDocument(text, ANY), text.match(/-digest/g).length]).toEqual([expected, [], 1]);
    expect([integrate(crlf(before), second), compareRevisions(before, text, ANY).diagnostics]).toEqual([
      crlf(text),
      [],
    ]);
  });

  test('keeps its place, and what others wrote around it', () => {
    const text = reopen(DONE).replace('allowed.\n\n*', 'allowed.\n\nBetween.\n\n*').replace('-->\n', '-->\n\nBelow.\n');
    expect(bodyOf(integrate(text))).toBe('Forty pitches.\n\nBetween.\n\nNo dogs.\n\n@\n\nBelow.');
    const list = reopen(integrate(site('Text.'), worded('- Dogs'))).replace('- Dogs\n', '- Dogs\n- Tents\n');
    expect(bodyOf(integrate(list))).toBe('Text.\n\n- Tents\n\nNo dogs.\n\n@');
  });

  test.each([
    ['edited', BANNED, 5],
    ['edited and confirmed', confirm(BANNED), 5],
    ['commented on', DONE.replace('allowed.\n\n*', 'allowed. <!-- Sure? -->\n\n*'), 5],
    ['part of a sentence', integrate(site('Dogs stay out.'), worded('in', 'out')), 3],
    [
      'a table that has gained a row',
      integrate(site(), worded(TABLE)).replace('ten |\n', 'ten |\n| R-2 | Mine |\n'),
      5,
    ],
  ])('is refused where the passage is %s', (_, source, line) => {
    expect(integrateAnswer(reopen(source), 'Q-1', SIGNED).error).toMatchObject({
      code: 'changed-meanwhile',
      message: expect.stringContaining(`line ${line}`),
    });
  });

  test('supersedes an edited passage that the caller quotes', () => {
    const text = integrate(reopen(BANNED), { supersede: 'Dogs are banned.' });
    expect([bodyOf(text), problems(text), text.match(/-digest/g).length]).toEqual([
      'Forty pitches.\n\nNo dogs.\n\n@',
      [],
      1,
    ]);
  });

  test('is not resolved by the old source line, which still counts as a target', () => {
    const text = reopen(DONE).replace('  - Targets: Pets\n', '');
    expect(editQuestion(text, 'Q-1', { status: 'Resolved' }).error.code).toBe('not-integrated');
    expect(editQuestion(confirm(text), 'Q-1', { status: 'Resolved' }).ok).toBe(true);
    expect(bodyOf(integrate(text))).toBe('Forty pitches.\n\nNo dogs.\n\n@');
  });
});

test("targets that were passed join the question's own", () => {
  const source = `## Fees\n\n${site()}`;
  expect(read(integrate(source, { targets: ['#pets', 'Fees'] }))[0].targets).toEqual(['Pets', 'Fees']);
  expect(read(integrate(source.replace('  - Targets: Pets\n', ''), { targets: ['Fees'] }))[0].targets).toEqual([
    'Fees',
  ]);
});

test.each([
  ['The rule is TBD, pending Q-1.', 1],
  ['Blocked by the decision on [Q-1](#q-1).', 1],
  ['Fees: TBD (see Q-1).', 1],
  ['Ask at the desk until Q-1 is\nresolved.', 1],
  ['| a |\n|-|\n| Waiting on Q-2 and Q-1 |', 1],
  ['Pending Q-2.', 0],
  ['It was pending Q-1.', 0],
  ['No longer blocked by Q-1.', 0],
  ['~~Pending Q-1~~', 0],
  ['Blocked by Q-1 (resolved).', 0],
  ['Orders are pending. Q-1 says why.', 0],
  ['`pending Q-1`', 0],
  ['### Revision History\n\n- Fees pending Q-1', 0],
])('waiting-on-resolved in %j', (body, count) => {
  expect(
    found(site(body, item('Yes.').replace('[ ]', '[x]') + item('No.', 'Q-2')), {}, 'waiting-on-resolved'),
  ).toHaveLength(count);
});

test.each([
  ['Fees?\n  - Status: Deferred until 2026-03-01', 1],
  ['Fees? (deferred until 1 March 2026)', 1],
  ['Fees?\n  - Status: Deferred\n  - Revisit: 2026-03-01', 1],
  ['Fees?\n  - Status: Deferred until 2026-04-01', 0],
  ['Fees?\n  - Status: Deferred (2026-03-01)', 0],
  ['Fees?\n  - Status: Deferred\n  - Due: 2026-03-01', 0],
])('overdue in %j', (text, count) => {
  expect(found(site('Text.', `- ${text}\n`), { today: '2026-04-01' }, 'overdue')).toHaveLength(count);
});

test('any change of a word is reported, and formatters and edits elsewhere never are', async () => {
  const marked = [
    '@',
    '@',
    '@,',
    '@.',
    '*@*',
    '__@__',
    '`@`',
    '[@](#pets)',
    '"@"',
    '@_id',
    '@ &amp;',
    '@ 30.',
    '@ -',
    '2 * @',
    '~~@~~',
    '(@)',
    '@ https://a.example/x_y',
    '@ www.a.example',
    '@ a@b.example',
    "[@](https://a.example 'T')",
    '@ 犬は可',
    '@ > 3',
    '@ see Q2',
    '@ #1',
    '@ a|b',
    '@ 1)',
  ];
  const line = fc.array(fc.constantFrom(...marked), { minLength: 1, maxLength: 7 }).map((words) => words.join(' '));
  const shapes = [
    '%',
    '%\n%',
    '* %\n* %',
    '3) %\n4) %',
    '+ %\n  + %',
    '> %\n> %',
    '~~~\n%\n~~~',
    '|A|B|\n|:-|-|\n|@|@|',
    '%  \n%',
  ];
  const block = fc
    .tuple(fc.constantFrom(...shapes), line, line)
    .map(([shape, ...lines]) => shape.replace(/%/g, () => lines.pop()));
  const input = fc.tuple(
    line,
    fc.array(block, { maxLength: 2 }),
    fc.boolean(),
    fc.constantFrom('Forty pitches.', TABLE, '- Forty pitches'),
    fc.integer({ min: 20, max: 80 }),
  );
  await fc.assert(
    fc.asyncProperty(input, async ([lead, blocks, isMarkdown, body, printWidth]) => {
      let count = 0;
      const numbered = (text) => text.replace(/@(?!b\.)/g, () => `word${count++}x`);
      const answer = numbered([lead, ...blocks].join('\n\n'));
      const own = numbered(blocks.join('\n\n').replace('|A|B|', '|C|D|'));
      const question = `#### Q-1: Dogs\n\n**Status:** Open\n\n**Question:** Dogs?\n\n**Answer:**\n\n${answer}\n\n**Integration Targets:**\n\n- Pets\n`;
      const text = integrate(site(body, question), isMarkdown && own ? worded(own) : {});
      const harmless = [
        text,
        crlf(text),
        await format(text, { parser: 'markdown', proseWrap: 'always', printWidth }),
        await format(text, { parser: 'markdown', proseWrap: 'never' }),
        String(remark().use(remarkGfm).processSync(text)),
        text
          .replace(/Forty|Quiet/, 'Other')
          .replace('## Pets\n', '## Animals\n\nAbove.\n')
          .replace('\n*Source', '\nBetween.\n\n*Source')
          .replace('-->\n', '-->\n\nBelow.\n'),
      ];
      for (const each of harmless) expect(problems(each), each).toEqual([]);
      for (const { index } of text.matchAll(/word\d/g))
        expect(problems(`${text.slice(0, index)}s${text.slice(index)}`), `${index} ${text}`).toHaveLength(1);
    }),
    { seed: 31, numRuns: 15 },
  );
}, 120_000);
