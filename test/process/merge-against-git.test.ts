import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeDocuments, parseDocument } from '../../src/index.js';
import { temporaryFolder } from '../folder.js';
import { BASE, FORMS, plannedForks, printPlan } from './planned-forks.js';

const FORKS = Number(process.env.FORKS ?? 50);
const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };

function gitMerger() {
  const cwd = temporaryFolder();
  return ([base, ours, theirs]: string[], ...flags: string[]) => {
    for (const [name, text] of Object.entries({ base, ours, theirs })) writeFileSync(join(cwd, name), text);
    const command = ['merge-file', '--stdout', ...flags, 'ours', 'base', 'theirs'];
    const { status, stdout, stderr } = spawnSync('git', command, { cwd, env, encoding: 'utf8' });
    expect(stderr).toBe('');
    return { text: stdout, conflicts: status };
  };
}

/** Each question as the base and the two sides have it. */
function versionsOf({ ours, theirs }) {
  const plans = [BASE, ours, theirs];
  const keys = new Set(plans.flatMap(({ questions }) => questions.map(({ key }) => key)));
  return [...keys].map((key) => plans.map(({ questions }) => questions.find((each) => each.key === key)));
}

const FIELDS = ['number', 'answer', 'status'];
const differs = (base, side, name: string) => base && side && side[name] !== base[name];
const eitherWay = (holds) => (base, ours, theirs) => holds(base, ours, theirs) || holds(base, theirs, ours);
const forSome = (holds) => (fork) => versionsOf(fork).some((versions) => holds(...versions));
const isNewId = (base, side) => side && side.number !== base?.number;
const newCitations = ({ notes }) => notes.filter(({ cites, label }) => cites && label !== 'Budget');

/** The rules of docs/branches.md that make a conflict, as far as these forks can meet them. */
const CONFLICTS = {
  'two values for one field': forSome(
    (base, ours, theirs) =>
      FIELDS.some((name) => differs(base, ours, name) && differs(base, theirs, name) && ours[name] !== theirs[name]) ||
      (!base && ours?.answer && theirs?.answer),
  ),
  'a status for an answer that changed': forSome(
    eitherWay((base, one, other) => differs(base, one, 'status') && differs(base, other, 'answer')),
  ),
  'a change to a removed question': forSome(
    eitherWay((base, one, other) => !one && FIELDS.some((name) => differs(base, other, name))),
  ),
};

/** The rules by which a clean result may differ from git's. */
const DIFFERENCES = {
  'git gives a value to the wrong question': (fork, byGit) =>
    summaryOf(questionsIn(byGit)) !== summaryOf(meantBy(fork)),
  'both added one question': forSome((base, ours, theirs) => !base && ours && theirs),
  'both took one ID': (fork) => {
    const taken = versionsOf(fork).flatMap(([base, ours]) => (isNewId(base, ours) ? ours.number : []));
    return forSome((base, _, theirs) => isNewId(base, theirs) && taken.includes(theirs.number))(fork);
  },
  'a citation of a question that the other side renumbered': (fork) =>
    forSome((base, ...sides) =>
      [fork.theirs, fork.ours].some(
        (plan, index) =>
          differs(base, sides[index], 'number') && newCitations(plan).some(({ cites }) => cites === base.key),
      ),
    )(fork),
};

const rulesFor = (rules, fork, byGit?: string) => Object.keys(rules).filter((name) => rules[name](fork, byGit));

function questionsIn(text: string) {
  const topicAt = (offset: number) => (offset < text.indexOf('### Door') ? 'Roof' : 'Door');
  return parseDocument(text).questions.map((each) => ({
    ...each,
    key: `${topicAt(each.range.start.offset)} ${each.question}`,
  }));
}

const summaryOf = (questions) =>
  questions
    .map(({ key, answer, status }) => `${key} ${answer} ${status}`)
    .sort()
    .join('\n');

function meantBy(fork) {
  return versionsOf(fork)
    .filter(([base, ours, theirs]) => !base || (ours && theirs))
    .map(([base = { answer: '', status: 'Open' }, ours, theirs]) => {
      const merged = (name: string) => (differs(base, ours, name) ? ours : (theirs ?? ours))[name];
      return { key: (ours ?? theirs).key, answer: merged('answer'), status: merged('status') };
    });
}

function checkMeaning(fork, text: string, hasIds: boolean): void {
  const found = questionsIn(text);
  expect(summaryOf(found), text).toBe(summaryOf(meantBy(fork)));
  if (!hasIds) return;
  expect(new Set(found.map(({ id }) => id)).size, text).toBe(found.length);

  const keepsOld = [fork.ours, fork.theirs].every(({ notes }) => notes.some(({ label }) => label === 'Budget'));
  const old = keepsOld ? BASE.notes.filter(({ cites }) => cites) : [];
  for (const { label, cites } of [...old, ...newCitations(fork.ours), ...newCitations(fork.theirs)]) {
    const ids = Array.from(text.matchAll(new RegExp(`^${label} depends on (.*)\\.$`, 'gm')), ([, id]) => id);
    // The citation of a question that the other side removed may not come to mean another.
    const meaning = found.some(({ key }) => key === cites) ? cites : undefined;
    expect(
      ids.map((id) => found.find((each) => each.id === id)?.key),
      text,
    ).toEqual([meaning]);
  }
}

test.each(Object.entries(FORMS).map(([name, form], seed) => [name, form, seed]))(
  "in %s, the result is git's or differs by a listed rule, and keeps each question and citation",
  (_, form, seed) => {
    const git = gitMerger();
    const counts = { asGit: 0, settled: 0, conflicts: 0 };
    for (const fork of plannedForks(FORKS, seed, form)) {
      const texts = [BASE, fork.ours, fork.theirs].map((plan) => printPlan(plan, form));
      const [merged, expected] = [mergeDocuments(...texts), git(texts)];
      const shown = [...texts, merged.text].join('\n~~~~\n');
      const isClean = merged.conflicts.length === 0;
      const conflicts = rulesFor(CONFLICTS, fork);
      if (isClean) {
        expect(conflicts, shown).toEqual([]);
        checkMeaning(fork, merged.text, 'id' in form);
        // A question that both added leaves no second blank line or rule behind.
        expect(merged.text.split('## Notes')[0], shown).not.toMatch(/\n\n\n|---\n\n---/);
      }
      if (expected.conflicts === 0 && conflicts.length === 0) {
        if (merged.text !== expected.text) expect(rulesFor(DIFFERENCES, fork, expected.text), shown).not.toEqual([]);
        // Only a citation that could be a quarter may stop what git finishes.
        for (const { message } of merged.conflicts) expect(message, shown).toMatch(/ cites "Q\d"/);
      }
      for (const word of `${texts[1]} ${texts[2]}`.match(/[a-z]+/g)) {
        if (!texts[0].includes(word)) expect(merged.text, shown).toContain(word);
      }
      counts[isClean ? (expected.conflicts === 0 ? 'asGit' : 'settled') : 'conflicts']++;
    }
    for (const count of Object.values(counts)) expect(count).toBeGreaterThan(0);
  },
);

test("with markers, the result is git's where that is clean, and has each answer and each marker that is left", () => {
  const git = gitMerger();
  const print = (answers: string[]) =>
    `# House\n\n${answers
      .map(
        (answer, index) =>
          `${answer || `[NEEDS CLARIFICATION: what is part ${index}?]`}${[' and ', '.\n', '.\n\n'][index % 3]}`,
      )
      .join('')}`;
  const side = (word: string) => fc.array(fc.constantFrom('', '', '', word), { minLength: 6, maxLength: 6 });
  for (const [ours, theirs] of fc.sample(fc.tuple(side('oak'), side('pine')), { seed: 3, numRuns: FORKS })) {
    const texts = [ours.map(() => ''), ours, theirs].map(print);
    const [merged, expected] = [mergeDocuments(...texts), git(texts)];
    const isAnsweredTwice = ours.some((answer, index) => answer && theirs[index]);
    expect(merged.conflicts.length > 0, merged.text).toBe(isAnsweredTwice);
    if (expected.conflicts === 0) expect(merged.text).toBe(expected.text);
    if (!isAnsweredTwice) expect(merged.text).toBe(print(ours.map((answer, index) => answer || theirs[index])));
  }
});

test.each(['merge', 'diff3', 'zdiff3'])(
  "without questions, the text is git's in the %s style, conflicts too",
  (conflictStyle) => {
    const git = gitMerger();
    for (const [index, fork] of plannedForks(FORKS, conflictStyle.length).entries()) {
      const vary = [(text) => text, (text) => text.replaceAll('\n', '\r\n'), (text) => text.slice(0, -1)][index % 3];
      const texts = [BASE, fork.ours, fork.theirs].map((plan) => vary(printPlan(plan)));
      const { text, conflicts } = mergeDocuments(...texts, { conflictStyle });
      const expected = git(texts, ...(conflictStyle === 'merge' ? [] : [`--${conflictStyle}`]));
      expect({ text, conflicts: conflicts.length }, JSON.stringify(texts)).toEqual(expected);
    }
  },
);

test("beside questions that need merging, the other text is git's, conflicts too", () => {
  const git = gitMerger();
  const notesOf = (text: string) => text.slice(text.indexOf('## Notes'));
  for (const { ours, theirs } of plannedForks(FORKS, 9)) {
    const asking = (plan, question: string) => printPlan(plan, FORMS.table).replace('\n\n### Door', `\n${question}$&`);
    const texts = [
      printPlan(BASE, FORMS.table),
      asking(ours, '| Q-6 | Skylight? | | Open |'),
      asking(theirs, '| Q-6 | Chimney? | | Open |'),
    ];
    const { text, renumbered } = mergeDocuments(...texts);
    expect([notesOf(text), renumbered]).toEqual([notesOf(git(texts).text), [{ from: 'Q-6', to: 'Q-7' }]]);
  }
});

test('long texts of few different lines merge as in git, where its diff stops looking for the shortest', () => {
  const git = gitMerger();
  let state = 1;
  const random = (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const lines = (count: number) =>
    Array.from({ length: count }, () => `${['', 'a', 'b', `c${random(400)}`][random(4)]}\n`);
  for (const edits of [5, 50, 900]) {
    const base = lines(2000);
    const edited = () => {
      const side = [...base];
      for (let count = 0; count < edits; count++) side.splice(random(side.length), random(3), ...lines(random(3)));
      return side;
    };
    const texts = [base, edited(), edited()].map((each) => each.join(''));
    expect(mergeDocuments(...texts).text).toBe(git(texts).text);
  }
});
