import { termOf } from '../language/keys.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Context } from '../read/lines/context.js';

/** Whether an ID may be that of something else, such as the work package `WP01` or the requirement `FR-003`. */
export function mayBeForeignId(context: Context, id: string): boolean {
  return context.opening(`${id}:`)?.kind === 'other';
}

/** The header above a foreign ID if it says what that is the ID of, as `Package` does. */
export function foreignIdLabel(context: Context, { id, syntax }: Entry): string | undefined {
  if (id === null || syntax.layout !== 'row' || !mayBeForeignId(context, id)) return undefined;
  const header = syntax.columns.headers[syntax.columns.index.id ?? -1];
  return header && !context.lexicon.columns.has(termOf(header)) ? header : undefined;
}
