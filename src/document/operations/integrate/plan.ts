import { extentOf } from '../../../markdown/outline.js';
import { sliceOf } from '../../../markdown/page.js';
import { refuse } from '../../../text/result.js';
import type { DocumentInput } from '../../format/document.js';
import type { SharedOptions } from '../../format/options.js';
import { awaitsIntegration, nameOf, type OpenQuestion, type Section } from '../../format/question.js';
import { destinationOf } from '../../links/destination.js';
import { type Survey, surveyOf } from '../../links/survey.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Node } from '../../read/outline/node.js';
import { toQuestion, toSection } from '../../read/public-views.js';
import { refuseUnclosed } from '../../write/commit.js';
import type { EditErrorCode, EditRefusal } from '../../write/errors.js';
import { requireEditable } from '../locate.js';

/** A question whose answer waits to be integrated. */
export interface PlannedIntegration {
  readonly question: OpenQuestion;
  readonly targets: {
    /** As written, which is how `content` is keyed. */
    readonly target: string;
    /** Each with its current text, from its heading to the end of its last subsection. */
    readonly sections: (Section & { readonly text: string })[];
  }[];
  /** Why `integrateAnswer` would refuse it. Empty if it would not. */
  readonly obstacles: { readonly code: EditErrorCode; readonly message: string }[];
}

/** All that stands in the way of integrating a question's answer. */
export function* obstaclesTo(survey: Survey, entry: Entry): Generator<EditRefusal> {
  const name = nameOf(entry);
  const editable = requireEditable(survey, entry);
  const unclosed = refuseUnclosed(survey);
  if (!editable.ok) yield editable;
  if (unclosed !== undefined) yield unclosed;
  if (entry.id === null) {
    yield refuse('unknown-id', `${name} has no ID for its source line. Give it one with renumberQuestion.`);
  } else if (survey.byId().get(entry.id)?.length !== 1) {
    yield refuse('duplicate-id', `${name} is the ID of several questions. Repair it with renumberQuestion.`);
  }
  if (entry.answer === '') {
    yield refuse('missing-answer', `${name} has no answer to integrate. Give it one with editQuestion.`);
  }
  if (entry.targets.length === 0) {
    yield refuse('no-targets', `${name} has no targets. List the sections that its answer belongs in.`);
  }
  for (const target of entry.targets) {
    const { obstacle } = destinationOf(survey, target);
    if (obstacle !== undefined) yield refuse(obstacle.code, obstacle.message(name));
  }
}

/** Lists the questions that have an answer and are not Resolved, for a host that words each integration itself. */
export function planIntegration(document: DocumentInput, options: SharedOptions = {}): PlannedIntegration[] {
  const survey = surveyOf(document, options);
  const known = new Map<Node, Section & { text: string }>();
  const view = (node: Node): Section & { text: string } => {
    const section = known.get(node) ?? {
      ...toSection(survey, node),
      text: sliceOf(survey.page, extentOf(survey.page, node.heading)).trimEnd(),
    };
    known.set(node, section);
    return section;
  };
  return survey.entries.filter(awaitsIntegration).map((entry) => ({
    question: toQuestion(survey, entry),
    targets: entry.targets.map((target) => ({ target, sections: destinationOf(survey, target).nodes.map(view) })),
    obstacles: Array.from(obstaclesTo(survey, entry), ({ error }) => error),
  }));
}
