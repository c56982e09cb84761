import { escapeHtml } from '../../../markdown/html.js';
import { plainText } from '../../../markdown/inline.js';
import { isHidden, readPage } from '../../../markdown/page.js';
import { addTo } from '../../../text/collections.js';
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
import { citationOf } from '../../links/source-lines.js';
import type { Survey } from '../../links/survey.js';
import type { Entry } from '../../read/interpret/entry.js';
import { definitionLines } from '../../read/lines/furniture.js';
import type { Node } from '../../read/outline/node.js';
import { applyChanges } from '../../write/apply-changes.js';
import { asPlainText } from '../../write/as-text.js';
import { type Change, type Committed, combine } from '../../write/commit.js';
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
import { type Gift, SectionWriter } from './section-writer.js';

/** One question that is to be integrated, with checked values. */
export interface Carried extends IntegrationWording {
  readonly id: QuestionRef;
}

/** What an integration does to one document. */
interface Work {
  readonly home: Survey;
  readonly writers: Map<Node, SectionWriter>;
  /** The parts of its entry in the history. */
  readonly parts: [question: string, sections: string][];
}

/** The question as a source line in `home` cites it: from another file, with a link. */
function cite(survey: Survey, entry: Entry, home: Survey): string {
  const text = asPlainText(home.context, citationOf(entry));
  const [from, to] = [home.options.path, survey.options.path];
  if (from === to || from === undefined || to === undefined) return text;
  const heading = entry.syntax.node?.heading;
  const anchor = heading && anchorsOf(survey.page, survey.context.maxInlineLength).get(heading.text.start)?.at(-1);
  return `[${text}](${linkTo(from, to)}${anchor ? `#${anchor}` : ''})`;
}

/** An answer as another place can take it: without the definitions that its document has already, and as MDX if need be. */
function answerFor(survey: Survey, { answer }: Entry, home: Survey): string {
  if (home.context.isMdx && !survey.context.isMdx) return escapeHtml(answer, true);
  if (home.options.path !== survey.options.path || !answer.includes(']:')) return answer;
  const page = readPage(answer, MAX_DEPTH, survey.context.tolerance);
  return applyEdits(answer, cutOut(page, definitionLines(page, 0, page.lines.count))).trim();
}

function refuseUnknownTarget(entry: Entry, targets: readonly string[], request: Carried): EditRefusal | undefined {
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
function giftsOf(survey: Survey, entry: Entry, request: Carried, author: string): Map<Node, Gift & { home: Survey }> {
  const gifts = new Map<Node, Gift & { home: Survey }>();
  const credit = entry.answeredBy === null ? author : plainText(entry.answeredBy, MAX_INLINE_LENGTH);
  for (const target of request.targets ?? entry.targets) {
    const { home, nodes } = destinationOf(survey, target);
    const given = forTarget(request.content, target);
    const wording =
      typeof given === 'object'
        ? given
        : toPassage(home, given === undefined ? answerFor(survey, entry, home) : escapeHtml(given, home.context.isMdx));
    const source = sourceLine(asPlainText(home.context, credit), cite(survey, entry, home));
    for (const node of nodes) {
      const { wordings = [], supersede = forTarget(request.supersede, target) } = gifts.get(node) ?? {};
      gifts.set(node, {
        home,
        wordings: wordings.some((each) => isSameValue(each, wording)) ? wordings : [...wordings, wording],
        sourceLine: source,
        earlier: sourceLinesIn(survey, entry, home, node),
        supersede,
      });
    }
  }
  return gifts;
}

/** A fence that is never closed runs to the end of its file, and takes in a source line that is written there. */
function refuseHidden({ edited: { edits }, survey: { page } }: Committed): EditRefusal | undefined {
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

/** Carries the answers of one document into their sections, in that document or in others. */
class Carrier {
  private readonly works = new Map<string | undefined, Work>();
  private readonly resolved = new Map<Entry, Changes>();
  private readonly locks: Locks;
  /** One answer may go to thousands of sections, so its copies are counted before they are made. */
  private length = 0;

  constructor(
    private readonly survey: Survey,
    private readonly terms: IntegrationTerms,
  ) {
    this.locks = new Locks(survey, terms.locked);
  }

  private workOn(home: Survey): Work {
    const work = this.works.get(home.options.path) ?? { home, writers: new Map(), parts: [] };
    this.works.set(home.options.path, work);
    return work;
  }

  take(entry: Entry, request: Carried): EditRefusal | undefined {
    const { survey, locks, terms } = this;
    if (entry.status === 'Resolved' || this.resolved.has(entry)) return undefined;
    const { targets = entry.targets, content } = request;
    const isVouchedFor = terms.force === true || targets.every((target) => forTarget(content, target) !== undefined);
    const obstacle =
      obstaclesTo(survey, entry, { targets, locks, isVouchedFor }).next().value ??
      refuseUnknownTarget(entry, targets, request);
    if (obstacle !== undefined) return obstacle;
    const gifts = giftsOf(survey, entry, request, terms.author);
    const superseding = [...gifts.values()].filter(({ supersede }) => supersede !== undefined);
    if (superseding.length > 0 && superseding.every(({ earlier }) => earlier.length === 0))
      return refuse(
        'changed-meanwhile',
        `No target has a source line of ${nameOf(entry)}, so there is nothing to supersede. Leave supersede out.`,
      );
    const own = this.workOn(survey);
    const names = new Map<Work, string[]>();
    for (const [node, gift] of gifts) {
      const work = this.workOn(gift.home);
      const writer = work.writers.get(node) ?? new SectionWriter(work.home, node);
      work.writers.set(node, writer);
      for (const each of [gift.sourceLine, ...gift.wordings]) {
        this.length += (typeof each === 'string' ? each : each.markdown).length;
      }
      const refusal = refuseTooLong(this.length, survey.options.maxLength) ?? writer.add(gift);
      if (refusal !== undefined) return refusal;
      const name = sectionName(node.number, node.number === null ? node.title : undefined);
      addTo(names, work, name);
      if (work !== own) addTo(names, own, `${work.home.options.path}: ${name}`);
    }
    for (const [work, sections] of names) work.parts.push([citationOf(entry), listSome(sections)]);
    this.resolved.set(entry, { status: 'Resolved' });
    return undefined;
  }

  /** A document without a history only gets one for an answer to a question of its own. */
  private changeOf({ home, writers, parts }: Work): EditResult<Change> {
    const { locks, survey, terms } = this;
    const all = [...writers.values()];
    const own = combine(
      ...all.map((writer) => ({ edits: writer.edits(), replaced: writer.cuts, headings: writer.headings })),
    );
    const history = findHistory(home);
    const refusal =
      all.flatMap(({ cuts }) => cuts.map((cut) => locks.refuseAt(home, cut, 'The text to replace'))).find(Boolean) ??
      (history && locks.refuseAt(home, history.heading.text, 'The revision history'));
    if (refusal !== undefined) return refusal;
    if (history === undefined && (home !== survey || all.length === 0)) return ok(own);
    const logged = historyEntry(home, HISTORY_ENTRIES.integrated(parts), terms);
    // Where both land at one offset, a row has to stay with its table, and a new history has to come last.
    return ok(logged.headings === 0 ? combine(logged, own) : combine(own, logged));
  }

  finish(): EditResult<Map<Survey, Committed>> {
    const results = new Map<Survey, Committed>();
    for (const work of this.works.values()) {
      const { home } = work;
      const change = this.changeOf(work);
      if (!change.ok) return change;
      const applied = applyChanges(home, home === this.survey ? this.resolved : new Map(), change.value);
      const result =
        (applied.ok && (refuseHidden(applied.value) ?? this.locks.refuseChanged(home, () => applied.value.survey))) ||
        applied;
      if (!result.ok) return home === this.survey ? result : prefixed(`${home.options.path}: `, result);
      results.set(home, result.value);
    }
    return ok(results);
  }
}

/** Integrates answers, all or none, and gives each document that changes. */
export function carry(
  survey: Survey,
  requests: readonly Carried[],
  terms: IntegrationTerms,
  expect: OpenQuestionPatch | undefined,
): EditResult<Map<Survey, Committed>> {
  const oversize = refuseOversize(survey, [terms, ...requests.flatMap(({ content }) => (content ? { content } : []))]);
  if (oversize !== undefined) return oversize;
  const carrier = new Carrier(survey, terms);
  for (const request of requests) {
    const found = locate(survey, request.id, expect);
    const refusal = found.ok ? carrier.take(found.value, request) : found;
    if (refusal !== undefined) return refusal;
  }
  return carrier.finish();
}
