import type { IndexedDocument } from '../links/indexed-document.js';
import type { Table } from '../read/forms/find-tables.js';
import type { Entry } from '../read/interpret/entry.js';
import { isSpecKit } from '../read/interpret/entry.js';
import type { ValueName } from './habits.js';

/** Whether a document keeps a value for questions like `model`: in a column of its table, or in one of the same layout. */
export function keeps(found: IndexedDocument, model: Entry | undefined, name: ValueName, table?: Table): boolean {
  const columns = model?.syntax.layout === 'row' ? model.syntax.columns : table?.columns;
  if (columns !== undefined)
    return columns.meanings.some((each) => each?.meaning?.name === name || each?.meaning?.detail === name);
  return found.entries.some((each) => each.layout === model?.layout && !isSpecKit(each) && each.places[name]);
}
