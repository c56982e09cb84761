import { quote } from '../../../text/printable.js';
import { nameOf } from '../../format/question.js';
import { destinationOf, lacksSourceLine } from '../../links/destination.js';
import { citationOf } from '../../links/source-lines.js';
import type { Value } from '../../read/fields/value.js';
import { eachInStyle, type Rule } from '../rule.js';

const NAMES_TARGETS = /target|integrat/i;

function isOurLabel(targets: Value | undefined): boolean {
  return targets?.meaning?.kind !== 'synonym' || NAMES_TARGETS.test(targets.label);
}

export const resolvedNotIntegrated: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  check: eachInStyle((entry, doc, { style }) => {
    if (entry.status !== 'Resolved' || entry.answer === '') return undefined;
    return entry.syntax.targets.flatMap((target) => {
      const section = lacksSourceLine(doc, entry, target.text);
      if (section === undefined) return [];
      // A team that has its own word for targets, and no source lines there, does not use them.
      const isOwnWay = style === 'any' && !isOurLabel(entry.places.targets);
      if (isOwnWay && destinationOf(doc, target.text).home.sourceLines().all.length === 0) return [];
      const message = `${nameOf(entry)} is Resolved, but ${quote(section.heading.raw)} has no line that says ${quote(`Answer to ${citationOf(entry)}`)}. Reopen it and integrate the answer.`;
      return [{ span: target, message }];
    });
  }),
};
