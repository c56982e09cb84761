import { onlyFields, parseInput } from '../../model/fields.js';
import type { ModelErrorCode, QuestionFilter, Store } from '../../model/index.js';
import { requireString } from '../../text/arguments.js';
import { quote } from '../../text/printable.js';
import { ok, type Result, refuse } from '../../text/result.js';
import { pageFields } from './paging.js';
import { questionPage } from './tools.js';

/** A list of questions that a caller can read by its URI. */
export interface Resource {
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  readonly mimeType: 'application/json';
  /**
   * Gives one page as JSON text: `{ questions, total, next }`. `next` is null, or the URI to pass for the following
   * page, which is this resource's own with a query after a `?`.
   */
  readonly read: (store: Store, uri?: string) => Result<string, ModelErrorCode>;
}

const pageRequest = onlyFields({ cursor: pageFields.cursor });

// Of the characters in a cursor, only those of its time's offset and separator need escaping.
const ESCAPES = [
  ['+', '%2B'],
  [' ', '%20'],
] as const;

function resource(uri: string, name: string, description: string, filter: QuestionFilter): Resource {
  const pageUri = `${uri}?cursor=`;
  return {
    uri,
    name,
    description,
    mimeType: 'application/json',
    read(store, wanted = uri) {
      requireString(wanted, 'uri');
      if (wanted !== uri && !wanted.startsWith(pageUri)) {
        return refuse('not-found', `${quote(wanted)} is not a page of ${uri}. Use the "next" of the page before.`);
      }
      const cursor = ESCAPES.reduce((text, [plain, code]) => text.replace(code, plain), wanted.slice(pageUri.length));
      const request = parseInput(pageRequest, wanted === uri ? {} : { cursor });
      if (!request.ok) return request;
      const { next_cursor, ...page } = questionPage(store, { ...filter, ...request.value });
      const next =
        next_cursor && pageUri + ESCAPES.reduce((text, [plain, code]) => text.replace(plain, code), next_cursor);
      return ok(JSON.stringify({ ...page, next }));
    },
  };
}

export function resourcesFor(scheme: string): Resource[] {
  return [
    resource(`${scheme}://questions`, 'questions', 'All questions, most urgent first.', {}),
    resource(`${scheme}://questions/open`, 'open-questions', 'The questions that await an answer, most urgent first.', {
      open: true,
    }),
  ];
}
