import { groupBy } from '../../text/collections.js';
import { keyOf } from '../language/keys.js';
import type { Entry } from '../read/interpret/entry.js';
import type { GoneQuestion } from './logged.js';
import { likeness, wholeSubjectOf } from './shared-words.js';

/** From this likeness on, two questions with one title are copies. */
const COPY = 0.6;
const MAX_NAMESAKES = 8;

/** Makes a test of whether some questions include a copy of one, with its ID and its answer. It may have gained a remark. */
export function copyTest(entries: readonly Entry[]): (gone: GoneQuestion) => boolean {
  const textKey = ({ id, question }: GoneQuestion): string => `${id}\n${keyOf(question)}`;
  const titleKey = ({ id, title }: GoneQuestion): string => `${id}\n${keyOf(title)}`;
  const [byText, byTitle] = [groupBy(entries, textKey), groupBy(entries, titleKey)];
  return (gone) => {
    const namesakes = byTitle.get(titleKey(gone))?.slice(0, MAX_NAMESAKES) ?? [];
    const alike = namesakes.filter((other) => likeness(wholeSubjectOf(gone), wholeSubjectOf(other)) >= COPY);
    const hasAnswer = ({ answer }: Entry): boolean => keyOf(answer).includes(keyOf(gone.answer));
    return alike.some(hasAnswer) || (byText.get(textKey(gone))?.some(hasAnswer) ?? false);
  };
}
