import { once } from '../../../text/collections.js';
import { spansWithin } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { distance } from '../../../text/wording.js';
import { asks } from '../../language/sentences.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { ACTIONS, DIRECTIVE_PREFIX, type Directive } from '../../read/decisions/directives.js';
import type { Override } from '../../read/decisions/overrides.js';
import { textOfLines } from '../../read/lines/question-openers.js';
import { entryAt } from '../../read/reading.js';
import type { LintRun, Rule, RuleFinding } from '../rule.js';

const MAX_TYPOS = 2;
const MAX_NAME_LENGTH = 40;

const INSIDE_QUESTION =
  'This comment applies to text inside a question, and takes no question out. To take this one out, put the comment above its heading or at the end of its first line.';
const MISPLACED = {
  section: 'This comment marks no heading. Put it directly above the heading of your questions, or remove it.',
  ignore:
    'This comment applies to nothing. Put it above a heading, list, table or paragraph, or inside an item or row, or remove it.',
};

/** The section and ignore comments that apply to nothing. */
function unusedOverrides(doc: IndexedDocument): RuleFinding[] {
  const { context, page, nodes, decisions } = doc;
  const { overrides } = context;
  const headings = once(() => new Map(nodes.map((node) => [node.heading.first, node])));
  const dropped = once(() => decisions.filter(({ rule }) => rule.role === 'ignored').sort((a, b) => a.start - b.start));

  const problemOf = ({ comment, target }: Override): string | undefined => {
    const misplaced = comment.action === 'section' ? MISPLACED.section : MISPLACED.ignore;
    if (target === undefined) return misplaced;
    if (target.kind === 'heading') {
      if (overrides.onHeading(target.start) !== comment)
        return 'Another comment on the same heading follows this one. Keep one of them.';
      const node = headings().get(target.start);
      if (node === undefined) return misplaced;
      const isIdle =
        node.role === 'part' && spansWithin(dropped(), { start: target.start, end: node.heading.end }).length === 0;
      return isIdle ? INSIDE_QUESTION : undefined;
    }
    const around = entryAt(doc, page.lines.start(target.start));
    if (around === undefined || around.layout === 'marker' || spansWithin(dropped(), target).length > 0)
      return undefined;
    // A list that asks would have made a topic of the heading above it.
    return target.kind === 'block' && asks(textOfLines(context, target)) ? undefined : INSIDE_QUESTION;
  };
  return overrides.comments.flatMap((override) => {
    const message = problemOf(override);
    return message === undefined ? [] : { span: override.comment, message };
  });
}

/** Other tools have comments that start alike, so only a near miss is reported. */
function misspelling({ name }: Directive): string | undefined {
  const written = name.slice(0, MAX_NAME_LENGTH).toLowerCase();
  const meant = ACTIONS.findLast((action) => written.startsWith(action) || distance(written, action) <= MAX_TYPOS);
  return (
    meant &&
    `${quote(DIRECTIVE_PREFIX + name)} is no comment that is known, so it does nothing. Write "${DIRECTIVE_PREFIX}${meant}".`
  );
}

function idleDisable(directive: Directive, { suppression, judged }: LintRun): string | undefined {
  if (directive.codes.length === 0) {
    return judged.size === 0 || suppression.hasSilenced(directive)
      ? undefined
      : 'This comment silences no finding. Remove it.';
  }
  const idle = new Set(directive.codes.filter((code) => judged.has(code) && !suppression.hasSilenced(directive, code)));
  if (idle.size === 0) return undefined;
  const remedy = directive.codes.every((code) => idle.has(code)) ? 'Remove it.' : 'Take that out of the comment.';
  return `This comment silences no finding of ${[...idle].join(' or ')}. ${remedy}`;
}

export const unusedComment: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  check(doc, _, run) {
    const directives = run?.suppression.directives ?? [];
    const firstDisable = directives.find(({ action }) => action === 'disable')?.start ?? Infinity;
    const problemOf = (directive: Directive): string | undefined => {
      switch (directive.action) {
        case undefined:
          return misspelling(directive);
        case 'enable':
          return directive.start < firstDisable
            ? 'No comment above this one has switched a rule off. Remove it.'
            : undefined;
        case 'disable':
        case 'disable-next-question':
          return run && idleDisable(directive, run);
        default:
          return undefined;
      }
    };
    const others = directives.flatMap((directive) => {
      const message = problemOf(directive);
      return message === undefined ? [] : { span: directive, message };
    });
    return [...unusedOverrides(doc), ...others];
  },
};
