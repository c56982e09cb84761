import { isTeamAside, namesSection } from '../../language/section-titles.js';
import { OVERRIDE_RULES } from '../decisions/overrides.js';
import type { ReaderRule } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import type { Titled } from './node.js';

/** `#### Q-002` below `### Q-001` is the next question at the wrong level, where `#### Q-001.1` belongs to it. */
function isNextQuestion({ opening }: Titled, { opening: above }: Titled): boolean {
  return isCertain(above) && isCertain(opening) && !opening?.id.startsWith(`${above?.id}.`);
}

/** The headings that the team has taken out, with their subheadings, each with the rule that says so. */
export function findIgnoredHeadings({ overrides, lexicon }: Context, all: readonly Titled[]): Map<Titled, ReaderRule> {
  const ignored = new Map<Titled, ReaderRule>();
  if (overrides.comments.length === 0 && lexicon.vocabulary.asides === undefined) return ignored;

  const inherited = (titled: Titled): ReaderRule | undefined => {
    const parent = all[titled.heading.parent?.index ?? -1];
    const rule = parent && !isNextQuestion(titled, parent) ? ignored.get(parent) : undefined;
    // A word of the vocabulary applies to many documents, and says nothing of a section that one of them has inside.
    return rule === OVERRIDE_RULES.aside && namesSection(titled.title, lexicon, titled.term) === 'surely'
      ? undefined
      : rule;
  };
  const ruleOf = (titled: Titled): ReaderRule | undefined => {
    const action = overrides.onHeading(titled.heading.first)?.action;
    if (action !== undefined) return action === 'ignore' ? OVERRIDE_RULES.ignore : undefined;
    return inherited(titled) ?? (isTeamAside(titled.title, titled.term, lexicon) ? OVERRIDE_RULES.aside : undefined);
  };
  for (const titled of all) {
    const rule = ruleOf(titled);
    if (rule !== undefined) ignored.set(titled, rule);
  }
  return ignored;
}
