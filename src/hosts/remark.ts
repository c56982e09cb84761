import type { Plugin } from 'unified';
import type { ValidateOptions } from '../document/format/index.js';
import { validateDocument } from '../document/index.js';

const FATAL = { error: true, warning: false, info: undefined };

/**
 * A unified plugin that adds each finding to the file as a message. It takes the options of `validateDocument`,
 * and passes over a file that has no questions unless `requireSection` is `true`.
 */
const remarkOpenQuestions: Plugin<[(ValidateOptions | null | undefined)?]> = (options) => (_tree, file) => {
  // The tree's offsets leave out a byte order mark, and its blocks are not the ones that a writer meant.
  const diagnostics = validateDocument(String(file), {
    ...options,
    path: options?.path ?? file.path,
    requireSection: options?.requireSection ?? false,
  });
  for (const { code, severity, message, range } of diagnostics) {
    // Under this source, remark-lint's `<!-- lint disable code -->` comments apply as well as ours.
    file.message(message, { place: range, ruleId: code, source: 'remark-lint' }).fatal = FATAL[severity];
  }
};

export default remarkOpenQuestions;
