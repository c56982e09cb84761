import { isSpecKit } from '../../read/interpret/entry.js';
import { hasSection } from '../../read/reading.js';
import type { Rule } from '../rule.js';

export const missingSection: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: false,
  check(doc, { style }) {
    const { nodes, page, entries } = doc;
    if (style === 'any' && entries.length > 0) return [];
    // A specification that keeps its questions as spec-kit does has a format of its own.
    if (!hasSection(doc) && !(entries.length > 0 && entries.every(isSpecKit))) {
      return [
        {
          span: page.lines.span(0),
          message: 'The document has no Open Questions section. Add the heading "### Open Questions".',
        },
      ];
    }
    const outside = nodes.find(({ role, section }) => role === 'question' && section === undefined);
    if (outside === undefined) return [];
    const message = 'This question stands outside the Open Questions section. Move it there.';
    return [{ span: page.lines.span(outside.heading.first), message }];
  },
};
