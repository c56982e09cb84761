import type { ItemStart } from '../../../markdown/items.js';
import type { Status } from '../../format/question.js';
import type { Lexicon } from '../../language/lexicon.js';

/** The status of a checkbox with some mark: the one that the team's vocabulary gives it, or else Resolved for a tick. */
export function markStatus(mark: string, { boxes }: Lexicon): Status {
  return boxes.get(mark) ?? usualStatus(mark);
}

/** The status of an item's checkbox, if it has one. */
export function boxStatus(item: ItemStart | undefined, lexicon: Lexicon): Status | undefined {
  return item?.box && markStatus(item.box.mark, lexicon);
}

function usualStatus(mark: string): Status {
  return mark.toLowerCase() === 'x' ? 'Resolved' : 'Open';
}

/** Whether the vocabulary gives a mark its meaning. It does not if it only repeats what `[ ]` and `[x]` mean anyway. */
export function isTeamBox(mark: string, { boxes }: Lexicon): boolean {
  return boxes.has(mark) && !(' xX'.includes(mark) && boxes.get(mark) === usualStatus(mark));
}

/** The mark to write in a checkbox for a status. Where no mark has that status, it is the one for Open. */
export function boxMarkFor(status: Status, lexicon: Lexicon): string {
  const marks = [...lexicon.boxes.keys(), ' ', 'x'];
  const find = (wanted: Status): string | undefined => marks.find((mark) => markStatus(mark, lexicon) === wanted);
  return find(status) ?? find('Open') ?? ' ';
}
