import { escapeHtml } from '../../../markdown/html.js';
import { plainText } from '../../../markdown/inline.js';
import { isHidden, readPage, sliceOf } from '../../../markdown/page.js';
import { addTo, textsIn } from '../../../text/collections.js';
import { applyEdits } from '../../../text/edits.js';
import { refuseTooLong } from '../../../text/limits.js';
import { linkTo } from '../../../text/paths.js';
import { quote } from '../../../text/printable.js';
import { ok, prefixed, refuse } from '../../../text/result.js';
import { listSome } from '../../../text/wording.js';
import { MAX_DEPTH, MAX_INLINE_LENGTH } from '../../format/options.js';
import type { OpenQuestionPatch } from '../../format/question.js';
import { isSameValue, nameOf } from '../../format/question.js';
import { ANSWER_TO, HISTORY_ENTRIES, sectionName, sourceLine } from '../../language/written-words.js';
import { anchorsOf } from '../../links/anchors.js';
import { destinationOf, sourceLinesIn } from '../../links/destination.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { citationOf } from '../../links/source-lines.js';
import { sectionAt } from '../../links/source-targets.js';
import { recordedIn } from '../../passages/passages.js';
import { recordAgain } from '../../passages/record.js';
import { citedSeries } from '../../passages/tokens.js';
import type { Entry } from '../../read/interpret/entry.js';
import { definitionLines } from '../../read/lines/furniture.js';
import type { Node } from '../../read/outline/node.js';
import { applyChanges } from '../../write/apply-changes.js';
import { asPlainText } from '../../write/as-text.js';
import { type Change, type Committed, chain, combine, commit } from '../../write/commit.js';
import { cutOut } from '../../write/cut-out.js';
import type { EditRefusal, EditResult } from '../../write/errors.js';
import type { Changes } from '../../write/expectation.js';
import { findHistory, historyEntry } from '../../write/history.js';
import { Locks } from '../../write/locks.js';
import { refuseOversize } from '../../write/oversize.js';
import { locate, type QuestionRef } from '../locate.js';
import { obstaclesTo } from './obstacles.js';
import { toPassage } from './passage.js';
import { forTarget, type IntegrationTerms, type IntegrationWording, isSameTarget } from './request.js';
import { type Contribution, SectionWriter } from './section-writer.js';
import { targetsOf, withPassedTargets } from './targets.js';

/** One question that is to be integrated, with checked values. */
export interface CheckedRequest extends IntegrationWording {
  readonly id: QuestionRef;
}

/** What an integration does to one document. */
interface Work {
  readonly home: IndexedDocument;
  readonly writers: Map<Node, SectionWriter>;
  /** The parts of its entry in the history. */
  readonly parts: [question: string, sections: string][];
}

/** The question as a source line in `home` cites it: from another file, with a link. */
function cite(doc: IndexedDocument, entry: Entry, home: IndexedDocument): string {
  const text = asPlainText(home.context, citationOf(entry));
  const [from, to] = [home.options.path, doc.options.path];
  if (from === to || from === undefined || to === undefined) return text;
  const heading = entry.syntax.node?.heading;
  const anchor = heading && anchorsOf(doc.page, doc.context.maxInlineLength).get(heading.text.start)?.at(-1);
  return `[${text}](${linkTo(from, to)}${anchor ? `#${anchor}` : ''})`;
}

/** An answer as another place can take it: without the definitions that its document has already, and as MDX if need be. */
function answerFor(doc: IndexedDocument, { answer }: Entry, home: IndexedDocument): string {
  if (home.context.isMdx && !doc.context.isMdx) return escapeHtml(answer, true);
  if (home.options.path !== doc.options.path || !answer.includes(']:')) return answer;
  const page = readPage(answer, MAX_DEPTH, doc.context.tolerance);
  return applyEdits(answer, cutOut(page, definitionLines(page, 0, page.lines.count))).trim();
}

function refuseUnknownTarget(
  entry: Entry,
  targets: readonly string[],
  request: CheckedRequest,
): EditRefusal | undefined {
  for (const name of ['content', 'supersede'] as const) {
    const given = request[name];
    const unknown = Object.keys(typeof given === 'object' ? given : {}).find(
      (key) => !targets.some((target) => isSameTarget(key, target)),
    );
    if (unknown === undefined) continue;
    return refuse(
      'invalid-input',
      `${name} has ${quote(unknown)}, which is no target of ${nameOf(entry)}. Use: ${listSome(targets.map(quote))}.`,
    );
  }
  return undefined;
}

/** What each section is to get from a question. Two targets that name one section give it a text once. */
function contributionsOf(
  doc: IndexedDocument,
  entry: Entry,
  request: CheckedRequest & { readonly targets: readonly string[] },
  author: string,
): Map<Node, Contribution & { home: IndexedDocument }> {
  const contributions = new Map<Node, Contribution & { home: IndexedDocument }>();
  const credit = entry.answeredBy === null ? author : plainText(entry.answeredBy, MAX_INLINE_LENGTH);
  const series = citedSeries(entry.id, [entry.answer, ...textsIn(request.content)]);
  const all = new Set(request.targets.flatMap((target) => destinationOf(doc, target).nodes));
  /** The source lines in a subsection that is a target too are that one's. */
  const ownerOf = (home: IndexedDocument, offset: number): Node | undefined => {
    let node = sectionAt(home, offset);
    while (node !== undefined && !all.has(node)) node = node.parent;
    return node;
  };
  for (const target of request.targets) {
    const { home, nodes } = destinationOf(doc, target);
    const given = forTarget(request.content, target);
    const wording =
      typeof given === 'object'
        ? given
        : toPassage(home, given === undefined ? answerFor(doc, entry, home) : escapeHtml(given, home.context.isMdx));
    const source = sourceLine(asPlainText(home.context, credit), cite(doc, entry, home));
    for (const node of nodes) {
      const {
        wordings = [],
        isWorded = false,
        supersede = forTarget(request.supersede, target),
      } = contributions.get(node) ?? {};
      contributions.set(node, {
        home,
        wordings: wordings.some((each) => isSameValue(each, wording)) ? wordings : [...wordings, wording],
        sourceLine: source,
        earlier: sourceLinesIn(doc, entry, home, node).filter((offset) => ownerOf(home, offset) === node),
        supersede,
        name: nameOf(entry),
        answer: entry.answer,
        isWorded: isWorded || given !== undefined,
        series,
      });
    }
  }
  return contributions;
}

/** A fence that is never closed runs to the end of its file, and would hide a source line that is written there. */
function refuseHidden({ edited: { edits }, doc: { page } }: Committed): EditRefusal | undefined {
  let shift = 0;
  for (const { start, end, text } of edits) {
    const at = text.lastIndexOf(ANSWER_TO.text);
    if (at !== -1 && isHidden(page, start + shift + at)) {
      const line = page.lines.lineAt(start + shift) + 1;
      return refuse('unclosed-block', `Line ${line} is in a code block or comment that is not closed. Close it first.`);
    }
    shift += text.length - (end - start);
  }
  return undefined;
}

/** A text may read otherwise in its place than alone, as where two answers change one sentence. Its digests follow that. */
function withDigestsInPlace(
  home: IndexedDocument,
  done: Committed,
  comments: readonly string[],
): EditResult<Committed> {
  const { doc } = done;
  const written = new Set(comments);
  for (const { state, comment } of recordedIn(home)) if (state !== 'kept') written.delete(sliceOf(home.page, comment));
  const edits = recordedIn(doc)
    .filter(({ state, comment }) => state !== 'kept' && written.has(sliceOf(doc.page, comment)))
    .map((passage) => recordAgain(doc, passage));
  return edits.length === 0 ? ok(done) : chain(done, commit(doc, { edits, replaced: edits, headings: 0 }, doc.entries));
}

/** Writes the answers of one document into their sections, in that document or in others. */
class Integrator {
  private readonly works = new Map<string | undefined, Work>();
  private readonly resolved = new Map<Entry, Changes>();
  private readonly locks: Locks;
  /** One answer may go to thousands of sections, so its copies are counted before they are made. */
  private length = 0;

  constructor(
    private readonly doc: IndexedDocument,
    private readonly terms: IntegrationTerms,
  ) {
    this.locks = new Locks(doc, terms.locked);
  }

  private workOn(home: IndexedDocument): Work {
    const work = this.works.get(home.options.path) ?? { home, writers: new Map(), parts: [] };
    this.works.set(home.options.path, work);
    return work;
  }

  take(entry: Entry, request: CheckedRequest): EditRefusal | undefined {
    const { doc, locks, terms } = this;
    if (entry.status === 'Resolved' || this.resolved.has(entry)) return undefined;
    const { targets = targetsOf(doc, entry), content } = request;
    const acceptsAnyAnswer =
      terms.force === true || targets.every((target) => forTarget(content, target) !== undefined);
    const obstacle =
      obstaclesTo(doc, entry, { targets, locks, acceptsAnyAnswer }).next().value ??
      refuseUnknownTarget(entry, targets, request);
    if (obstacle !== undefined) return obstacle;
    const contributions = contributionsOf(doc, entry, { ...request, targets }, terms.author);
    const superseding = [...contributions.values()].filter(({ supersede }) => supersede !== undefined);
    if (superseding.length > 0 && superseding.every(({ earlier }) => earlier.length === 0))
      return refuse(
        'changed-meanwhile',
        `No target has a source line of ${nameOf(entry)}, so there is nothing to supersede. Leave supersede out.`,
      );
    const own = this.workOn(doc);
    const names = new Map<Work, string[]>();
    for (const [node, contribution] of contributions) {
      const work = this.workOn(contribution.home);
      const writer = work.writers.get(node) ?? new SectionWriter(work.home, node);
      work.writers.set(node, writer);
      for (const each of [contribution.sourceLine, ...contribution.wordings]) {
        this.length += (typeof each === 'string' ? each : each.markdown).length;
      }
      const refusal = refuseTooLong(this.length, doc.options.maxLength) ?? writer.add(contribution);
      if (refusal !== undefined) return refusal;
      const name = sectionName(node.number, node.number === null ? node.title : undefined);
      addTo(names, work, name);
      if (work !== own) addTo(names, own, `${work.home.options.path}: ${name}`);
    }
    for (const [work, sections] of names) work.parts.push([citationOf(entry), listSome(sections)]);
    const listed = request.targets && withPassedTargets(doc, entry, request.targets);
    this.resolved.set(entry, { status: 'Resolved', ...(listed && { targets: listed }) });
    return undefined;
  }

  /** A document without a history only gets one for an answer to a question of its own. */
  private changeOf({ home, writers, parts }: Work): EditResult<Change> {
    const { locks, doc, terms } = this;
    const all = [...writers.values()];
    const own = combine(
      ...all.map((writer) => ({ edits: writer.edits(), replaced: writer.cuts, headings: writer.headings })),
    );
    const history = findHistory(home);
    const refusal =
      all.flatMap(({ cuts }) => cuts.map((cut) => locks.refuseAt(home, cut, 'The text to replace'))).find(Boolean) ??
      (history && locks.refuseAt(home, history.heading.text, 'The revision history'));
    if (refusal !== undefined) return refusal;
    if (history === undefined && (home !== doc || all.length === 0)) return ok(own);
    const logged = historyEntry(home, HISTORY_ENTRIES.integrated(parts), terms);
    // Where both are inserted at one offset, a row has to stay with its table, and a new history has to come last.
    return ok(logged.headings === 0 ? combine(logged, own) : combine(own, logged));
  }

  /** Where a question's form has no room for targets, its source lines stand for them. */
  private apply(home: IndexedDocument, change: Change): EditResult<Committed> {
    const changes = home === this.doc ? [...this.resolved] : [];
    const { date } = this.terms;
    const result = applyChanges(home, new Map(changes), change, { date });
    if (result.ok || changes.every(([, { targets }]) => targets === undefined)) return result;
    return applyChanges(home, new Map(changes.map(([entry]) => [entry, { status: 'Resolved' }])), change, { date });
  }

  finish(): EditResult<Map<IndexedDocument, Committed>> {
    const results = new Map<IndexedDocument, Committed>();
    for (const work of this.works.values()) {
      const { home } = work;
      const change = this.changeOf(work);
      if (!change.ok) return change;
      const written = this.apply(home, change.value);
      const comments = [...work.writers.values()].flatMap((writer) => writer.comments);
      const applied = written.ok ? withDigestsInPlace(home, written.value, comments) : written;
      const result =
        (applied.ok && (refuseHidden(applied.value) ?? this.locks.refuseChanged(home, () => applied.value.doc))) ||
        applied;
      if (!result.ok) return home === this.doc ? result : prefixed(`${home.options.path}: `, result);
      results.set(home, result.value);
    }
    return ok(results);
  }
}

/** Integrates answers, all or none, and gives each document that changes. */
export function integrateAll(
  doc: IndexedDocument,
  requests: readonly CheckedRequest[],
  terms: IntegrationTerms,
  expect: OpenQuestionPatch | undefined,
): EditResult<Map<IndexedDocument, Committed>> {
  const oversize = refuseOversize(doc, [terms, ...requests.flatMap(({ content }) => (content ? { content } : []))]);
  if (oversize !== undefined) return oversize;
  const integrator = new Integrator(doc, terms);
  for (const request of requests) {
    const found = locate(doc, request.id, expect);
    const refusal = found.ok ? integrator.take(found.value, request) : found;
    if (refusal !== undefined) return refusal;
  }
  return integrator.finish();
}
