import {
  checkReadiness,
  getEntity,
  listQuestions,
  type QuestionFilter,
  type QuestionStatus,
  type Store,
} from '../../model/index.js';
import { detailOf } from '../../model/queries.js';
import { stateOf } from '../../model/store.js';
import { checkOptions, type OptionChecks } from '../../text/arguments.js';
import { aBoolean, accepting, anObject, isRecord } from '../../text/checks.js';
import { excerpt } from './plain.js';

/** An entity as the host knows it. */
export interface GraphEntity {
  readonly id: string;
  /** Its label. The ID by default. */
  readonly title?: string | undefined;
  /** A `prd` is a rectangle, and any other kind a circle. By default, the kind that it was observed with. */
  readonly kind?: string | undefined;
}

/** Options of `toGraph` and `toMermaid`. */
export interface GraphOptions {
  /** False leaves only the entities. */
  readonly showQuestions?: boolean | undefined;
  /** Draws only these questions, and the entities that they are about. */
  readonly filter?: QuestionFilter | undefined;
  /** Entities to draw whether or not a question is about them, with their titles. */
  readonly entities?: readonly GraphEntity[] | undefined;
}

/** A question, an answer or an entity. */
export interface GraphNode {
  /** The record's or the entity's own ID. */
  readonly id: string;
  readonly type: 'question' | 'answer' | 'entity';
  /** Plain text on one line, cut short. It is not HTML: set it as text. */
  readonly label: string;
  readonly shape: 'diamond' | 'circle' | 'rectangle';
  /** A CSS colour name. */
  readonly color: 'orange' | 'green' | 'yellow' | 'gray' | 'blue';
  /** Relative to an entity's, which is 1. */
  readonly size: number;
  /** For a question, its own ID. For an answer, its question's, which it belongs close to. */
  readonly questionId?: string;
}

/** From a question to an entity (dashed, labelled `?`), or from an answer to its question (solid). */
export interface GraphEdge {
  readonly source: string;
  readonly target: string;
  readonly type: 'questions' | 'answers';
  readonly style: 'dashed' | 'solid';
  readonly label: string;
}

/** Plain data for any graph library. Both ends of every edge are among the nodes. */
export interface Graph {
  readonly nodes: GraphNode[];
  readonly edges: GraphEdge[];
}

const COLORS: Record<QuestionStatus, GraphNode['color']> = {
  open: 'orange',
  answered: 'green',
  stale: 'yellow',
  closed: 'gray',
};
const LABEL_LENGTH = { entity: 60, question: 60, answer: 30 };
const SIZES = { entity: 1, question: 0.7, answer: 0.35 };

function isEntity(value: unknown): boolean {
  return isRecord(value) && [value.id, value.title ?? '', value.kind ?? ''].every((field) => typeof field === 'string');
}

const optionChecks: OptionChecks<GraphOptions> = {
  showQuestions: aBoolean,
  filter: anObject,
  entities: accepting('an array of { id, title?, kind? }', (value) => Array.isArray(value) && value.every(isEntity)),
};

function node(
  type: GraphNode['type'],
  id: string,
  text: string,
  look: Pick<GraphNode, 'shape' | 'color' | 'questionId'>,
): GraphNode {
  return { id, type, label: excerpt(text, LABEL_LENGTH[type]), size: SIZES[type], ...look };
}

/**
 * The store as nodes and edges. A question is a diamond: orange if open, green if answered, yellow if stale, gray if
 * closed. An answer is a small circle, green if accepted and else gray. Entities are blue.
 */
export function toGraph(store: Store, options: GraphOptions = {}): Graph {
  checkOptions(options, optionChecks);
  const { showQuestions = true, filter, entities = [] } = options;
  const details = listQuestions(store, filter).map((question) => detailOf(stateOf(store), question));
  const nodes: GraphNode[] = [];
  const edges: GraphEdge[] = [];
  for (const { question, answers, about } of details) {
    const questionId = question.id;
    nodes.push(
      node('question', questionId, question.title, { shape: 'diamond', color: COLORS[question.status], questionId }),
    );
    for (const target of about) {
      edges.push({ source: questionId, target, type: 'questions', style: 'dashed', label: '?' });
    }
    for (const { id, content, accepted } of answers) {
      nodes.push(node('answer', id, content, { shape: 'circle', color: accepted ? 'green' : 'gray', questionId }));
      edges.push({ source: id, target: questionId, type: 'answers', style: 'solid', label: '' });
    }
  }

  const inStore = filter ? details.flatMap(({ about }) => about.map((id) => ({ id }))) : checkReadiness(store);
  const known = new Map<string, GraphEntity>([...inStore, ...entities].map((entity) => [entity.id, entity]));
  // A question can be about another question, which then has its node already.
  for (const { id } of nodes) known.delete(id);
  const entityNodes = Array.from(known.values(), ({ id, title, kind }) => {
    const isPrd = (kind ?? getEntity(store, id)?.kind)?.toLowerCase() === 'prd';
    return node('entity', id, title || id, { shape: isPrd ? 'rectangle' : 'circle', color: 'blue' });
  });
  return showQuestions ? { nodes: [...entityNodes, ...nodes], edges } : { nodes: entityNodes, edges: [] };
}
