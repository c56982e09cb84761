import { lastContentLine } from '../../../markdown/page.js';
import type { ExtraField } from '../../format/question.js';
import { NOTE_LABELS } from '../../language/written-words.js';
import type { Syntax } from '../../read/forms/syntax.js';
import type { Entry } from '../../read/interpret/entry.js';
import { captionOf } from '../../read/lines/caption-line.js';
import { isInSection, type Node } from '../../read/outline/node.js';
import type { Reading } from '../../read/reading.js';
import { saysMore } from '../../write/lost-words.js';

/** The headings above a question inside its section, from the outermost. */
function headingsAbove({ layout, node }: Syntax): Node[] {
  const above: Node[] = [];
  for (let each = layout === 'heading' ? node.parent : node; each?.section !== undefined; each = each.parent) {
    if (each.role !== 'question') above.unshift(each);
  }
  return above;
}

/** The caption of each list that stands outside a section, by its items. */
function captionsOf({ lists, page, context }: Reading): Map<Syntax, string | undefined> {
  return new Map(
    lists.flatMap(({ node, items }) => {
      if (isInSection(node) || items[0] === undefined) return [];
      const caption = captionOf(context, lastContentLine(page, 0, page.lines.lineAt(items[0].start)));
      return items.map((item) => [item, caption] as const);
    }),
  );
}

/** Makes the field in which a question that moves takes its headings along, if they say more than `Open Questions`. */
export function listedUnder(reading: Reading): (entry: Entry) => ExtraField[] {
  const captions = captionsOf(reading);
  return ({ syntax }) => {
    const titles = [...headingsAbove(syntax).map(({ title }) => title), captions.get(syntax) ?? ''].filter((title) =>
      saysMore(title, reading.context),
    );
    return titles.length === 0 ? [] : [{ label: NOTE_LABELS.heading, value: titles.join(' > ') }];
  };
}
