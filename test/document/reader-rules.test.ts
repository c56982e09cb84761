import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { OVERRIDE_RULES } from '../../src/document/read/decisions/overrides.js';
import { ANSWER_RULES } from '../../src/document/read/fields/answer-rules.js';
import { EXPLAINING_CALLOUT } from '../../src/document/read/forms/callouts.js';
import { CAPTION_RULES } from '../../src/document/read/forms/captioned-lists.js';
import { LABELLED_ITEM } from '../../src/document/read/forms/gather.js';
import { HEAD_RULES } from '../../src/document/read/forms/heads.js';
import { LIST_RULES } from '../../src/document/read/forms/list-rules.js';
import { MARKER_RULES } from '../../src/document/read/forms/marker.js';
import { NESTED_RULES } from '../../src/document/read/forms/nested.js';
import { OPENER_RULES, PARAGRAPH_RULES } from '../../src/document/read/forms/paragraph-rules.js';
import { PROSE_RULES } from '../../src/document/read/forms/prose-rules.js';
import { QUOTE_RULES } from '../../src/document/read/forms/quotes.js';
import { ROW_EXCLUSIONS, ROW_RULES } from '../../src/document/read/forms/row-rules.js';
import { GUESSED_COLUMN_RULES, QUESTION_COLUMN_RULES } from '../../src/document/read/forms/table-rules.js';
import { INDEX_RULE } from '../../src/document/read/interpret/index-rows.js';
import { NO_STATUS, STATUS_RULES } from '../../src/document/read/interpret/status.js';
import { CONTENT_RULE, HEADING_RULES, PART_RULE, PLACE_RULES } from '../../src/document/read/outline/roles.js';
import { FILE_RULES, HINT_RULES, TITLE_RULES } from '../../src/document/read/outline/section-rules.js';
import { OTHER_TEXT } from '../../src/document/read/passed-over.js';
import { FOLLOW_UP } from '../../src/document/read/unread.js';
import { explainDocument, parseDocument } from '../../src/index.js';
import { fixtures } from '../fixtures.js';
import { crlf } from './samples.js';

const { values } = Object;
/** The parts of the reference page, each with its rules in the order in which they are tried. */
const GROUPS = {
  'Comments and vocabulary': values(OVERRIDE_RULES),
  'Names of files': FILE_RULES,
  'Titles of sections': [...TITLE_RULES, ...HINT_RULES],
  'Other headings': [PART_RULE, ...PLACE_RULES, CONTENT_RULE, ...HEADING_RULES],
  'Captions outside a section': values(CAPTION_RULES),
  Quotes: QUOTE_RULES,
  'Tables with a Question column': QUESTION_COLUMN_RULES,
  'Other tables in a section': GUESSED_COLUMN_RULES,
  Rows: [...ROW_EXCLUSIONS.filter(({ role }) => role !== 'ignored'), ...values(ROW_RULES)],
  Lists: [...LIST_RULES, LABELLED_ITEM, ...values(NESTED_RULES)],
  Paragraphs: [...OPENER_RULES, ...PARAGRAPH_RULES, ...PROSE_RULES, EXPLAINING_CALLOUT],
  'Single items and paragraphs': HEAD_RULES,
  'Markers, indexes and the rest': [...values(MARKER_RULES), INDEX_RULE, FOLLOW_UP, OTHER_TEXT],
  Statuses: [...STATUS_RULES, NO_STATUS],
  Answers: values(ANSWER_RULES),
};
const RULES = values(GROUPS).flat();
const EXAMPLES = new Map(fixtures('reading').map(({ name, text }) => [name, text]));
const OPTIONS = {
  'vocabulary-aside': { vocabulary: { asides: ['Open Issues'] } },
  'vocabulary-box': { vocabulary: { statuses: { Deferred: ['[-]'] } } },
  'file-with-own-section': { path: 'open-questions.md' },
  'hint-in-instructions': { path: 'skills/review/SKILL.md' },
  'caption-in-instructions': { path: 'skills/review/SKILL.md' },
  'list-in-instructions': { path: 'skills/review/SKILL.md' },
  'prompt-in-template': { path: 'rfcs/0000-template.md' },
  'file-about-other-questions': { path: 'questions.md' },
  'file-without-questions': { path: 'questions.md' },
  'file-names-questions': { path: 'open-questions.md' },
};

/** The first decision that a rule makes in a text. */
function decisionOf(name: string, text = EXAMPLES.get(name)) {
  return explainDocument(text, OPTIONS[name])
    .flatMap((each) => [each, each.status, each.answer])
    .find((each) => each?.rule === name);
}

/** What a caller gets from a rule's example, apart from the names of the rules. */
function outcomeOf(name: string) {
  const [text, options] = [EXAMPLES.get(name), OPTIONS[name]];
  const roles = explainDocument(text, options).map(({ role, range }) => [role, range]);
  return { roles, questions: parseDocument(text, options).questions };
}

afterEach(() => vi.restoreAllMocks());

test('each rule in the source has a name of its own, a place in the reference and an example', () => {
  const folder = new URL('../../src/document/read/', import.meta.url);
  const declared = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [...readFileSync(new URL(file, folder), 'utf8').matchAll(/name: '(.+?)',\s+(?:role|basis):/g)])
    .map(([, name]) => name)
    .sort();
  expect(RULES.map(({ name }) => name).sort()).toEqual(declared);
  expect([...EXAMPLES.keys()].sort()).toEqual(declared);
});

describe.each(RULES.map((rule) => [rule.name, rule]))('%s', (name, rule) => {
  test('decides something in its example, with any line ends', () => {
    const found = decisionOf(name);
    expect(found?.message).toContain(rule.why);
    expect(found.message).not.toMatch(/\{\w+\}/);
    expect(decisionOf(name, `\uFEFF${crlf(EXAMPLES.get(name))}`)?.range?.start.line).toBe(found.range?.start.line);
  });

  if (EXAMPLES.has(name) && decisionOf(name)?.message.includes('move it under')) {
    test('is overruled by moving the text under a marked heading, as its message says', () => {
      const { start, end } = decisionOf(name).range;
      const moved = EXAMPLES.get(name).slice(start.offset, end.offset);
      expect(parseDocument(`<!-- open-questions-section -->\n## Other\n\n${moved}\n`).questions).not.toEqual([]);
    });
  }

  if (rule.applies !== undefined) {
    test('is needed for its example to be read as it is', () => {
      const outcome = outcomeOf(name);
      vi.spyOn(rule, 'applies').mockReturnValue(false);
      expect(outcomeOf(name)).not.toEqual(outcome);
    });
  }
});

test('the reference of the reader is made from the tables and the examples', async () => {
  const entryOf = ({ name, role, basis }) => {
    const { range, message, role: given } = decisionOf(name);
    const options = OPTIONS[name] ? `, with the options \`${JSON.stringify(OPTIONS[name])}\`` : '';
    const where = range === null ? '' : ` on line ${range.start.line}`;
    return [
      `### ${name}`,
      message.replace(
        /<!--.*?-->|\[NEEDS.*?\]|"\[-\]"|vocabulary\.[\w.]*\w/g,
        (code) => `\`${code.replaceAll('"', '')}\``,
      ),
      `${role ? `Gives the role \`${given}\`` : `Gives a value that is ${basis}`}${where}${options}:`,
      `~~~md\n${EXAMPLES.get(name)}~~~`,
    ].join('\n\n');
  };
  const intro = `# The reader's rules

<!-- Made from the rule tables and fixtures/reading by \`npm run docs\`. -->

[\`explainDocument\`](reading.md#asking-why) names one of these for each decision. They are listed in the order in which
they are tried. Their names may change between releases. The linter has [rules of its own](rules.md).

${Object.keys(GROUPS)
  .map((title) => `[${title}](#${title.toLowerCase().replaceAll(',', '').replaceAll(' ', '-')})`)
  .join(' · ')}`;
  const parts = Object.entries(GROUPS).flatMap(([title, rules]) => [`## ${title}`, ...rules.map(entryOf)]);
  await expect(`${[intro, ...parts].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/reader-rules.md');
});
