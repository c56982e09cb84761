import { asks, endsAsking } from '../../language/sentences.js';
import type { Conditional, ReaderRule } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { textOfLines } from '../lines/question-openers.js';
import type { SectionKind } from '../outline/node.js';
import type { ItemExtent } from './extent.js';

/** A question in plain prose, and what else its section turned out to hold. */
export interface ProseCandidate {
  readonly context: Context;
  readonly extent: ItemExtent;
  readonly next: ItemExtent | undefined;
  readonly kind: SectionKind;
  /** Whether the section has questions with headings, a table for them, or a subsection for them. */
  readonly hasOtherForms: boolean;
  /** Whether the section has questions that are items. */
  readonly hasItems: boolean;
  /** Whether the title names a single question, and some paragraph under it asks. */
  readonly asksOneQuestion: boolean;
}

/** `And who drives the van?` is one paragraph that ends by asking, and introduces no list. */
function standsAlone({ context, extent: { head, end }, next }: ProseCandidate): boolean {
  return end === head.end && next?.head.kind !== 'item' && endsAsking(textOfLines(context, head));
}

/** What keeps plain prose from being a question, once its whole section has been read. */
export const PROSE_RULES: readonly Conditional<ProseCandidate, ReaderRule<'aside'>>[] = [
  {
    name: 'prose-beside-questions',
    role: 'aside',
    why: 'The section keeps its questions under headings, in a table or in a subsection, so prose is taken for notes.',
    applies: ({ hasOtherForms }) => hasOtherForms,
  },
  {
    name: 'prose-in-log',
    role: 'aside',
    why: 'In a log of clarifications, prose is taken for notes.',
    applies: ({ kind }) => kind === 'log',
  },
  {
    name: 'prose-around-question',
    role: 'aside',
    why: 'The title names a single question, which another paragraph asks.',
    applies: ({ context, extent, asksOneQuestion }) => asksOneQuestion && !asks(textOfLines(context, extent)),
  },
  {
    name: 'prose-beside-list',
    role: 'aside',
    why: 'The section has a list of questions, and this paragraph introduces it or does not end by asking.',
    applies: (candidate) => candidate.hasItems && !standsAlone(candidate),
  },
];
