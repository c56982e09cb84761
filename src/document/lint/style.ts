import type { FindingOptions } from '../format/options.js';
import { isCanonical, isSpecKit } from '../read/interpret/entry.js';
import type { Reading } from '../read/reading.js';

/** The style that one document is held to. */
export type LintStyle = 'canonical' | 'any';

/** With `auto`, a document is held to the canonical format if more than half of its questions have it. spec-kit's do not count. */
export function resolveStyle({ entries }: Reading, style: FindingOptions['style'] = 'canonical'): LintStyle {
  if (style !== 'auto') return style;
  const own = entries.filter((entry) => !isSpecKit(entry));
  return own.filter(isCanonical).length * 2 > own.length ? 'canonical' : 'any';
}
