import type { Block } from '../../../markdown/block.js';
import { blocksIn } from '../../../markdown/page.js';
import { collect } from '../../../text/collections.js';
import { termOf } from '../../language/keys.js';
import { isPromptingTitle, isTeamSection } from '../../language/other-questions.js';
import { isExactSection, isMixedTitle, namesSection } from '../../language/section-titles.js';
import { groupStatus } from '../../language/statuses.js';
import type { ReaderRule, Recorder } from '../decisions/rule.js';
import { captionOfList } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import type { ItemExtent } from './extent.js';
import type { Stretch } from './find-tables.js';
import { gatherExtents } from './gather.js';
import type { ListSetting } from './list-rules.js';
import { piecesOf } from './pieces.js';

/** What a caption outside every section is, by how surely it names questions. */
export const CAPTION_RULES = {
  surely: {
    name: 'caption-names-questions',
    role: 'section',
    isDoubtful: true,
    why: 'The line names questions, and stands above a list in place of a heading.',
    remedy: 'If the list holds none, put {ignore} above the line.',
  },
  perhaps: {
    name: 'caption-hints-at-questions',
    role: 'content',
    isDoubtful: true,
    why: 'The line only hints at questions, which is not enough outside a section.',
    remedy: 'To have the list read, write "Open questions:" there, or add the words to vocabulary.exactSections.',
  },
  prompting: {
    name: 'caption-in-instructions',
    role: 'content',
    isDoubtful: true,
    why: "The line tells the reader of an agent's skill or prompt, a template or a guide what to ask.",
    remedy: 'To have the list read, write "Open questions:" there, or add the words to vocabulary.exactSections.',
  },
} as const satisfies Record<string, ReaderRule>;

const UNDER_CAPTION = {
  under: 'caption',
  needsId: true,
  hasOtherForms: false,
  isAskingFile: false,
  title: '',
} as const;

interface CaptionedList {
  /** The line of the caption, if it says nothing more than a heading would. */
  readonly caption: number | undefined;
  readonly extents: readonly ItemExtent[];
}

/** The lists that a line such as `**Open questions:**` introduces, in place of a heading. */
export function findCaptionedLists(
  context: Context,
  { first, end }: Stretch,
  isTaken: (line: number) => boolean,
  record: Recorder,
): CaptionedList[] {
  const { lexicon, page, overrides } = context;
  const blocks = blocksIn(page, first, end);
  return collect(blocks, (block, index) => {
    const title = captionOfList(context, blocks, index);
    const certainty = title && namesSection(title, lexicon);
    if (title === undefined || !certainty || overrides.ignoresBlockAt(block.first)) return undefined;
    const caption = (blocks[index - 1] as Block).last;
    const lines = { start: block.first, end: Math.min(end, block.last + 1) };
    const term = termOf(title);
    const isPrompt = context.isInstructions && isPromptingTitle(term) && !isTeamSection(term, lexicon);
    const rule = CAPTION_RULES[isPrompt ? 'prompting' : certainty];
    record(rule, { start: caption, end: lines.end });
    if (rule.role !== 'section') return [];
    const status = groupStatus(title, lexicon);
    const setting: ListSetting = {
      ...UNDER_CAPTION,
      group: status && status !== 'Open' ? { ...page.lines.span(caption), status } : undefined,
      kind: isMixedTitle(title, lexicon) ? 'mixed' : 'plain',
    };
    const extents = gatherExtents(context, piecesOf(context, lines, isTaken), setting, record);
    return {
      caption: isExactSection(term, lexicon) ? caption : undefined,
      extents: extents.filter(({ isProse }) => !isProse),
    };
  });
}
