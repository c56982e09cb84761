import { exceedsInlineLimit } from '../../../markdown/inline.js';
import { MAX_DEPTH } from '../../format/options.js';
import { isOutlined } from '../../read/outline/node.js';
import type { Rule, RuleFinding } from '../rule.js';

export const inputTooLarge: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: false,
  reader: true,
  check({ unreadable, page, nodes, options, context: { maxInlineLength } }) {
    if (unreadable?.code === 'input-too-large') return [{ span: { start: 0, end: 0 }, message: unreadable.message }];
    const findings: RuleFinding[] = nodes
      .filter((node) => isOutlined(node) && exceedsInlineLimit(node.heading.raw, maxInlineLength))
      .map(({ heading }) => ({
        span: heading.text,
        message:
          'This heading has too much markup, and is read as plain text. Shorten it, or raise the maxInlineLength option.',
      }));
    if (page.tooDeep === undefined) return findings;
    const message = `Lists and quotes nest more than ${options.maxDepth ?? MAX_DEPTH} deep here, and the rest is read as plain text. Flatten them, or raise the maxDepth option.`;
    return [...findings, { span: page.lines.span(page.tooDeep), message }];
  },
};
