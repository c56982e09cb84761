import type { FieldName, Status } from './question.js';

type Words = readonly string[];

/**
 * Words to add to the built-in English ones. Letter case and punctuation do not count. In `labels`, `decisions`,
 * `notes`, `asides` and `empties`, an entry that ends in ` *` also matches whatever starts with it.
 */
export interface Vocabulary {
  /** Phrases that make a heading a questions section, with other words around them or not. */
  readonly sections?: Words;
  /** Titles that make a heading a questions section only when it says nothing else. */
  readonly exactSections?: Words;
  /** Words that make a heading a questions section if something under it asks, and the document has no surer one. */
  readonly sectionHints?: Words;
  /** Headings that hold no questions, although they stand in a questions section or sound like one. */
  readonly asides?: Words;
  /** Titles of the revision history. */
  readonly histories?: Words;
  /** Labels and column headers for each field. `id` and `title` are for columns alone. */
  readonly labels?: { readonly [Name in FieldName | 'id' | 'title']?: Words };
  /** Labels for an answer that also settles its question. */
  readonly decisions?: Words;
  /** Other labels that questions often have. They are recognised even without bold. */
  readonly notes?: Words;
  /** Words and symbols for each status. */
  readonly statuses?: { readonly [Name in Status]?: Words };
  /** What stands in for an answer that nobody has given. */
  readonly placeholders?: Words;
  /** The last words of a template's prompt in brackets, such as `[Your answer here]`. */
  readonly prompts?: Words;
  /** Words that open a recommendation, which settles nothing. */
  readonly leanings?: Words;
  /** What a list or table says when it holds no questions. */
  readonly empties?: Words;
}

export type FullVocabulary = { readonly [Key in keyof Vocabulary]-?: Required<NonNullable<Vocabulary[Key]>> };

const words = (list: string): string[] => list.split(',').map((word) => word.trim());

export const ENGLISH: FullVocabulary = {
  sections: words(`open questions, unresolved questions, outstanding questions, pending questions, remaining questions,
    unanswered questions, resolved questions, answered questions, closed questions, deferred questions, open question,
    clarifying questions, open decisions, pending decisions, unresolved decisions, outstanding decisions`),
  exactSections: words(`questions and issues, issues and questions, questions and decisions,
    open issues, unresolved issues, outstanding issues, open items, open points, question log, questions log,
    decisions needed, clarifications needed, questions to resolve, questions to answer, questions for discussion`),
  sectionHints: words('questions, clarifications, unknowns'),
  asides:
    words(`purpose, overview, introduction, summary, about, about this *, how to *, how this *, usage, instructions, process,
    process for *, workflow, conventions, guidelines, rules, format, entry format, template, question template, legend,
    status legend, status key, key, glossary, contents, table of contents, index, references, related *, see also,
    links, sources, next steps, action items, todo, todos, tasks, assumptions, risks, changelog, change log,
    contributing, maintenance, resolving *, adding *, acceptance criteria, faq, frequently asked *, resolution log, decision log,
    common questions, research questions, test questions, interview questions, survey questions, security questions,
    example questions, sample questions, practice questions, review questions, evaluation questions`),
  histories: words('revision history, version history, document history, change history'),
  labels: {
    id: words(
      'id, question id, q id, qid, oq id, oq, q, #, q#, no, nr, num, number, question number, question no, ref',
    ),
    title: words('title, topic, subject, summary, short title'),
    status: words('status, state, resolution status, current status, question status'),
    askedBy: words('asked by, raised by, opened by, submitted by, requested by, asker, author, reporter'),
    date: words(
      'date, asked, asked on, date asked, raised, raised on, date raised, opened, date opened, created, added',
    ),
    question: words(`question, questions, open question, the question, question text, q, decision needed,
      decision required`),
    answer: words('answer, answers, your answer, user answer, owner answer, response, reply, a'),
    targets: words(`integration targets, integration target, targets, section target, section targets, target section,
      target sections, integrate into, affected sections`),
  },
  decisions: words(`decision, decision for *, decision made, final decision, decided, resolution, resolved, answered,
    final answer, chosen, outcome, conclusion, verdict`),
  notes: words(`context, background, options, alternatives, recommendation, recommended, proposal, proposed answer,
    default, current lean, leaning, current thinking, considerations, trade offs, tradeoffs, rationale, impact,
    priority, owner, due, deadline, blocks, blocking, notes, why it matters, follow ups, next step, related`),
  statuses: {
    Open: words(`open, unresolved, pending, unanswered, undecided, outstanding, still open, reopened, new, active, tbd,
      todo, to do, in progress, in review, in discussion, under discussion, under review, discussing, investigating,
      exploring, researching, proposed, draft, blocked, blocking, waiting, awaiting, needs, leaning, tentative,
      partial, partially, partly, not resolved, not decided, not answered, not started, not yet, to be decided,
      to be determined, to be resolved, decision needed, ❓, ⏳, 🔴, 🟡, ⬜`),
    Resolved:
      words(`resolved, solved, closed, answered, decided, done, settled, complete, completed, accepted, approved, agreed,
      confirmed, locked, shipped, implemented, integrated, addressed, obsolete, superseded, moot, archive, archived, withdrawn, rejected,
      dropped, cancelled, canceled, won't fix, wontfix, won't do, ✅, ✔, ✓, ☑, 🟢`),
    Deferred:
      words(`deferred, defer, postponed, parked, parking lot, on hold, not now, later, future, backlog, icebox, tabled,
      shelved, punted, post mvp, ⏸, 🅿, 💤`),
  },
  placeholders:
    words(`tbd, tbc, tba, todo, to do, pending, awaiting, waiting for, waiting on, unanswered, undecided, unresolved,
    not answered, not answered yet, not yet answered, not decided, not decided yet, not yet decided, no answer,
    no answer yet, no decision yet, none yet, to be answered, to be confirmed, to be decided, to be determined,
    to be filled, to be provided, placeholder, leave blank, fill in, yyyy mm dd`),
  prompts: words('answer, response, reply, input, decision, review, question, text, date, name, here'),
  leanings: words(
    'lean, leaning, leading, recommend, recommended, recommendation, proposed, tentative, probably, likely',
  ),
  empties: words(`none, n/a, nothing, none at *, none yet, none currently, none remaining, none so far, none for now,
    none open, none outstanding, none identified *, no open *, no outstanding *, no unresolved *, no questions *,
    there are no *, all resolved, all questions resolved`),
};
