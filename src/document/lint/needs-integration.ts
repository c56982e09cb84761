import type { Entry } from '../read/interpret/entry.js';
import type { LintStyle } from './style.js';

/** Whether a question's answer has to go anywhere. In any style, only if the question itself names where. */
export function needsIntegration({ places, targets }: Entry, style: LintStyle): boolean {
  return style !== 'any' || (places.targets !== undefined && targets.length > 0);
}
