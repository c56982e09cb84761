import type { Page } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import { nameOf } from '../../format/question.js';
import type { Field } from '../../read/fields/body.js';
import type { WrittenTarget } from '../../read/fields/target-list.js';
import { lineEndAt } from '../../write/placement.js';
import { eachHeading, type Rule } from '../rule.js';

function isBulleted({ bullet }: WrittenTarget): boolean {
  return bullet === '-' || bullet === '*' || bullet === '+';
}

/** Replaces what stands before each target, a number or a separator, with a bullet on a new line. */
function addBullets(page: Page, { targets, label }: Field): TextEdit[] {
  const { lines } = page;
  const bullet = targets.find(isBulleted)?.bullet ?? '-';
  return targets.flatMap((target, index) => {
    const lineStart = lines.start(lines.lineAt(target.start));
    const before = targets[index - 1]?.end ?? label.end;
    if (before < lineStart) {
      return isBulleted(target) ? [] : [{ start: lineStart, end: target.start, text: `${bullet} ` }];
    }
    return [{ start: before, end: target.start, text: `${lineEndAt(page, before)}${bullet} ` }];
  });
}

export const targetsNotList: Rule = {
  about: 'layout',
  severity: 'error',
  fixable: true,
  check: eachHeading((entry, { page }) => {
    const field = entry.syntax.named.targets;
    if (field === undefined || field.targets.every(isBulleted)) return undefined;
    const safe = field.label.style !== 'enclosing' && !page.text.slice(field.label.end, field.end).includes('<!--');
    return {
      span: field.value,
      message: `${nameOf(entry)} has Integration Targets that are not a bulleted list. Start each on a line of its own with "- ".`,
      fix: { description: 'Make a bulleted list', safe, edits: addBullets(page, field) },
    };
  }),
};
