import { quote } from '../../text/printable.js';
import { ok, refuse } from '../../text/result.js';
import { inputs } from '../inputs.js';
import { isLive, type Link, linkKey } from '../records.js';
import { type Store, tallyOf } from '../store.js';
import { rowOf } from '../table.js';
import type { OperationContext } from './context.js';
import type { StoreDraft } from './draft.js';
import { type OperationResult, operate } from './operate.js';
import { setBaseline } from './status.js';

/** A question's ID and an entity's. The reason goes into the log. */
export interface LinkInput {
  readonly id: string;
  readonly entity_id: string;
  readonly reason?: string | undefined;
}

export function addLink(draft: StoreDraft, question_id: string, entity_id: string, reason: string): Link {
  const existing = rowOf(draft.state.tables.links, linkKey(question_id, entity_id));
  if (isLive(existing)) return existing;
  const link = draft.save('links', { question_id, entity_id, type: 'questions', created_at: draft.now });
  if (tallyOf(draft.state, question_id).count > 0) setBaseline(draft, question_id, entity_id);
  draft.log('link-created', { at: link.updated_at, reason, question_id, entity_id });
  return link;
}

export function removeLink(draft: StoreDraft, { question_id, entity_id }: Link, reason: string): void {
  const { updated_at } = draft.save('links', { question_id, entity_id, type: 'deleted' });
  draft.log('link-deleted', { at: updated_at, reason, question_id, entity_id });
}

/**
 * Says that a question is about an entity. Linking again changes nothing. If the question has answers already, the
 * entity's changes count from now.
 */
export function linkQuestion(store: Store, input: LinkInput, context: OperationContext): OperationResult<Link> {
  return operate([store, input, context], inputs.link, (draft, { id, entity_id, reason }) => {
    const found = draft.open(id);
    return found.ok ? ok(addLink(draft, id, entity_id, reason || 'The question is about the entity.')) : found;
  });
}

/** Removes a link, and gives it. The question keeps its status. */
export function unlinkQuestion(store: Store, input: LinkInput, context: OperationContext): OperationResult<Link> {
  return operate([store, input, context], inputs.link, (draft, { id, entity_id, reason }) => {
    const found = draft.open(id);
    const link = rowOf(draft.state.tables.links, linkKey(id, entity_id));
    if (!isLive(link)) return found.ok ? refuse('not-found', `${id} is not linked to ${quote(entity_id)}.`) : found;
    removeLink(draft, link, reason || 'The question is no longer about the entity.');
    return ok(link);
  });
}
