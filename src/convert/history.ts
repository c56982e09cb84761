import { listLog } from '../model/queries.js';
import type { Store } from '../model/store.js';
import { once } from '../text/collections.js';
import { unformatted } from '../text/wording.js';

/** What the log says of a question's past. It tells a file that is behind the store from one that is ahead of it. */
export interface QuestionHistory {
  /** Whether the question or one of its answers had this text once. */
  readonly held: (id: string, text: string) => boolean;
  readonly hadPriority: (id: string, priority: number) => boolean;
  readonly wasReopened: (id: string) => boolean;
}

/** Reads the log once, when it is first asked. */
export function historyOf(store: Store): QuestionHistory {
  const index = once(() => {
    const [texts, priorities, reopened] = [new Set<string>(), new Set<string>(), new Set<string | undefined>()];
    for (const { question_id, action, changes = {} } of listLog(store)) {
      if (action === 'question-reopened') reopened.add(question_id);
      if (changes.priority !== undefined) priorities.add(`${question_id} ${changes.priority.from}`);
      for (const { from } of Object.values(changes)) {
        if (typeof from === 'string') texts.add(`${question_id} ${unformatted(from)}`);
      }
    }
    return { texts, priorities, reopened };
  });
  return {
    held: (id, text) => index().texts.has(`${id} ${unformatted(text)}`),
    hadPriority: (id, priority) => index().priorities.has(`${id} ${priority}`),
    wasReopened: (id) => index().reopened.has(id),
  };
}

/** A trip through Markdown adds backslashes, which make no other text. */
export function isSameText(a: string, b: string): boolean {
  return a === b || unformatted(a) === unformatted(b);
}
