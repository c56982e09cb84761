import { contentStart, sliceOf } from '../../../markdown/page.js';
import { nameOf, QUESTION_DEPTH } from '../../format/question.js';
import { headOf } from '../../read/reading.js';
import { eachHeading, type Rule, replacement } from '../rule.js';

export const headingLevel: Rule = {
  severity: 'error',
  summary: "A question's heading is not at level 4.",
  fixable: true,
  check: eachHeading((entry, survey) => {
    const { page, nodes } = survey;
    const { heading } = entry.syntax;
    const unspaced = heading.text.start === contentStart(page, heading.first) + heading.depth;
    if (heading.depth === QUESTION_DEPTH && !heading.nested && !unspaced) return undefined;
    const problem =
      heading.depth !== QUESTION_DEPTH
        ? `has a level ${heading.depth} heading`
        : unspaced
          ? 'has no space after its "####"'
          : 'has an indented heading';
    const { start } = entry;
    // Subheadings of the question at level 4 or above would no longer be under it.
    const next = nodes[heading.index + 1];
    const safe = next?.role !== 'part' || next.heading.depth > QUESTION_DEPTH;
    const fix =
      heading.style === 'hashes'
        ? replacement('Make it a level 4 heading', safe, { start, end: heading.text.start }, '#### ')
        : replacement(
            'Make it a level 4 heading',
            safe,
            { start, end: page.lines.end(heading.last) },
            `#### ${sliceOf(page, heading.text).replaceAll('\n', ' ')}`,
          );
    return { span: headOf(survey, entry), message: `${nameOf(entry)} ${problem}. Start its line with "#### ".`, fix };
  }),
};
