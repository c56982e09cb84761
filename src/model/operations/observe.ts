import { judgeChange, scoreChange } from '../../staleness/change.js';
import { normalizeText } from '../../staleness/characters.js';
import { digest } from '../../text/digest.js';
import { ok } from '../../text/result.js';
import { inputs } from '../inputs.js';
import { type Entity, linkKey, type Question, type StaleCause } from '../records.js';
import { answersOf, questionsAbout, type Store, tallyOf } from '../store.js';
import { rowOf } from '../table.js';
import { compareTimes, latest } from '../time.js';
import type { OperationContext, StalenessOptions, StalenessRule } from './context.js';
import type { StoreDraft } from './draft.js';
import { type OperationResult, operate } from './operate.js';
import { move, setBaseline } from './status.js';

/** What `observeEntity` takes. */
export interface Observation {
  readonly id: string;
  /** Chooses the rule: `task`, `prd` or any other word, in any case. */
  readonly kind: string;
  /** The whole text that answers depend on, such as a task's description. */
  readonly content: string;
  /** When it changed, if that was before now. A change from before an answer does not make that answer stale. */
  readonly updated_at?: string | undefined;
}

/** What `observeEntity` gives. */
export interface Observed {
  readonly entity: Entity;
  /** The questions that this call made stale. */
  readonly stale: Question[];
}

type MeasuredChange = Omit<StaleCause, 'at' | 'entity_id'>;

const UNMEASURED = { score: null, min: 0, max: 1 };

function ruleFor(kind: string, { rules = {} }: StalenessOptions): StalenessRule {
  const wanted = kind.toLowerCase();
  const given = Object.entries(rules).find(([name]) => name.toLowerCase() === wanted);
  return given?.[1] ?? (wanted === 'prd' ? 'any-change' : 'significant-change');
}

/** Why a change from `before`, which is undefined if that text is not known, makes answers stale, if it does. */
function judge(before: string | undefined, seen: Observation, options: StalenessOptions): MeasuredChange | undefined {
  const { threshold, maxWork } = options;
  const rule = ruleFor(seen.kind, options);
  if (rule === 'never' || before === seen.content) return undefined;
  const subject = `The ${seen.kind} ${seen.id} changed`;
  const measure = () => (before === undefined ? UNMEASURED : scoreChange(before, seen.content, { maxWork }));
  if (rule === 'any-change') return { trigger: rule, reason: `${subject} after the answer.`, ...measure() };
  const verdict = before === undefined ? 'undetermined' : judgeChange(before, seen.content, { threshold, maxWork });
  if (verdict === 'minor') return undefined;
  const measured = measure();
  if (verdict === 'undetermined') {
    const obstacle = before === undefined ? 'its earlier text is missing from the store' : 'the work budget ran out';
    const reason = `${subject} after the answer. How much is not known, because ${obstacle}.`;
    return { trigger: 'undetermined', reason, ...measured };
  }
  const amount =
    measured.score === null ? `at least ${Math.floor(measured.min * 100)}` : Math.round(measured.score * 100);
  return { trigger: rule, reason: `${subject} by ${amount}% since the answer.`, ...measured };
}

function record(draft: StoreDraft, known: Entity | undefined, { id, kind, content, updated_at }: Observation): Entity {
  const snapshot = digest(content);
  const isSame = known?.snapshot === snapshot;
  // A text that the store has seen before is written again, since saving drops those that nothing refers to.
  if (!isSame || !rowOf(draft.state.tables.snapshots, snapshot)) {
    draft.write('snapshots', { id: snapshot, type: 'snapshot', content });
  }
  if (isSame && known.kind === kind) return known;
  // A date in the future would make every report until then look out of order.
  const changed_at = updated_at && compareTimes(updated_at, draft.now) > 0 ? draft.now : updated_at;
  const entity = draft.save('entities', { ...known, id, type: 'entity', kind, snapshot, changed_at });
  draft.log('entity-observed', { at: entity.updated_at, reason: known ? 'It changed.' : 'First seen.', entity_id: id });
  return entity;
}

function reviewQuestions(draft: StoreDraft, entity: Entity, seen: Observation, options: StalenessOptions): Question[] {
  const findings = new Map<string | undefined, MeasuredChange | undefined>();
  const stale: Question[] = [];
  for (const question of questionsAbout(draft.state, entity.id)) {
    const baseline = rowOf(draft.state.tables.baselines, linkKey(question.id, entity.id));
    if (tallyOf(draft.state, question.id).count === 0 || baseline?.snapshot === entity.snapshot) continue;
    const answeredAt =
      baseline?.answered_at ??
      answersOf(draft.state, question.id)
        .map((answer) => answer.updated_at)
        .reduce(latest);
    const order = seen.updated_at === undefined ? undefined : compareTimes(seen.updated_at, answeredAt);
    // With no earlier text to compare, only a date can show a change, and only the any-change rule can use it.
    const isDatedChange = order !== undefined && order > 0 && ruleFor(seen.kind, options) === 'any-change';
    if (baseline ? order !== undefined && order < 0 : !isDatedChange) {
      setBaseline(draft, question.id, entity.id, answeredAt);
      continue;
    }
    if (question.status !== 'answered') continue;
    const snapshot = baseline?.snapshot;
    if (!findings.has(snapshot)) {
      findings.set(
        snapshot,
        judge(baseline && rowOf(draft.state.tables.snapshots, baseline.snapshot)?.content, seen, options),
      );
    }
    const finding = findings.get(snapshot);
    if (!finding) continue;
    const cause = { ...finding, at: seen.updated_at ?? draft.now, entity_id: entity.id };
    const moved = move(draft, question, { on: 'go-stale' }, { cause });
    if (moved.ok) stale.push(moved.value);
  }
  return stale;
}

/**
 * Tells the store an entity's present text. Call it when the entity is created and whenever it changes. Each answered
 * question about it goes stale if the text differs enough from what it was at the time of the answer: by more than
 * the threshold, or at all for a `prd`. A report dated before the last dated one is out of order, and changes nothing.
 */
export function observeEntity(store: Store, input: Observation, context: OperationContext): OperationResult<Observed> {
  return operate([store, input, context], inputs.observation, (draft, fields) => {
    const known = rowOf(draft.state.tables.entities, fields.id);
    if (known?.changed_at && fields.updated_at && compareTimes(fields.updated_at, known.changed_at) < 0) {
      return ok<Observed>({ entity: known, stale: [] });
    }
    const seen = { ...fields, content: normalizeText(fields.content) };
    const entity = record(draft, known, seen);
    return ok({ entity, stale: reviewQuestions(draft, entity, seen, context.staleness ?? {}) });
  });
}
