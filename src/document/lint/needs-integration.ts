import type { FindingOptions } from '../format/options.js';
import type { Entry } from '../read/interpret/entry.js';

/** Whether a question's answer has to go anywhere. In any style, only if the question itself names where. */
export function needsIntegration({ places, targets }: Entry, { style }: FindingOptions): boolean {
  return style !== 'any' || (places.targets !== undefined && targets.length > 0);
}
