import { mayBeForeignId } from '../../links/foreign-ids.js';
import { findMentions } from '../../links/mentions.js';
import { seriesOf } from '../../links/references.js';
import { entryAt } from '../../read/reading.js';
import { KnownIds, shapeOf } from '../known-ids.js';
import type { Rule } from '../rule.js';

export const unknownReference: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: true,
  check(doc, { style }) {
    const { page, context, byId } = doc;
    const mentions = findMentions(page, doc.search(), ({ id }) => byId().has(id)).filter(
      ({ id, last, file }) => file === undefined && (last || !byId().has(id)),
    );
    if (mentions.length === 0) return [];
    const ids = [...byId().keys()];
    const known = new KnownIds(ids, mentions);
    const { prefix } = context.idFormat;
    // The canonical format has its IDs even before it has a question.
    const unusedShape = ids.some((id) => seriesOf(id) === prefix) ? undefined : shapeOf(`${prefix}0`);
    const isJudged = (id: string): boolean =>
      style === 'any'
        ? known.hasShapeOf(id) && known.isLikelyMistake(id) && !mayBeForeignId(context, id)
        : known.hasShapeOf(id) || shapeOf(id) === unusedShape;
    return mentions
      .filter((each) => each.use === 'citation' && known.countMissing(each) > 0 && isJudged(each.id))
      .map((each) => ({ ...known.findingFor(page, each), entry: entryAt(doc, each.start) }));
  },
};
