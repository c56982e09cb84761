import { githubAnchors } from '../../markdown/anchors.js';
import { unescapeHtml } from '../../markdown/html.js';
import { plainText } from '../../markdown/inline.js';
import { sliceOf, trimSpan } from '../../markdown/page.js';
import type { OpenQuestion, Section } from '../format/question.js';
import { splitNumber } from '../language/section-numbers.js';
import { readChoices } from './interpret/choices.js';
import type { Entry } from './interpret/entry.js';
import type { Node } from './outline/node.js';
import type { Reading } from './reading.js';

/** A question as a caller sees it, without the backslashes that keep HTML in its values text. */
export function toQuestion({ page, context }: Reading, entry: Entry): OpenQuestion {
  const { id, title, status, statusSource, askedBy, date, question, answer, owner, answeredBy, due, priority } = entry;
  const typed = (text: string): string => unescapeHtml(text, context.isMdx);
  return {
    id,
    title: typed(title),
    topic: entry.topic && typed(entry.topic),
    status,
    statusSource,
    askedBy: askedBy && typed(askedBy),
    date,
    question: typed(question),
    answer: typed(answer),
    targets: entry.targets.map(typed),
    extraFields: entry.extraFields.map(({ label, value }) => ({ label: typed(label), value: typed(value) })),
    choices: readChoices(page, entry).map(({ box: _, ...choice }) => ({ ...choice, text: typed(choice.text) })),
    owner: owner && typed(owner),
    answeredBy: answeredBy && typed(answeredBy),
    due,
    priority,
    blocking: entry.blocking,
    layout: entry.layout,
    range: page.lines.range(entry),
  };
}

export function toSection({ page, context }: Reading, { heading, number }: Node): Section {
  const text = plainText(sliceOf(page, heading.text).replaceAll('\n', ' '), context.maxInlineLength);
  const at = number === null ? -1 : text.indexOf(number);
  const title = at === -1 ? text : withoutNumber(text, at);
  const start = page.lines.start(heading.first);
  const { end } = trimSpan(page, start, page.lines.start(heading.end));
  return {
    title,
    number,
    anchor: githubAnchors(page, context.maxInlineLength).get(heading.text.start) ?? '',
    depth: heading.depth,
    range: page.lines.range({ start, end: page.lines.end(page.lines.lineAt(end)) }),
  };
}

function withoutNumber(text: string, at: number): string {
  const whole = splitNumber(text.replaceAll('\u00A0', ' '));
  return whole.number === null ? splitNumber(text.slice(at)).title : text.slice(text.length - whole.title.length);
}
