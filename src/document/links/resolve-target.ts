import { requireString } from '../../text/arguments.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import type { Section } from '../format/question.js';
import { toSection } from '../read/public-views.js';
import { readDocument } from './indexed-document.js';

/** What a target names. Suggestions come nearest first. */
export type TargetResolution =
  | { readonly kind: 'resolved'; readonly sections: Section[] }
  | { readonly kind: 'ambiguous'; readonly candidates: Section[] }
  | { readonly kind: 'missing'; readonly suggestions: Section[] };

/**
 * Finds the sections that an integration target names, by number, title, path, range or anchor. It never guesses:
 * a number and a title that disagree are `ambiguous`, and a typo is `missing`.
 */
export function resolveTarget(document: DocumentInput, target: string, options: SharedOptions = {}): TargetResolution {
  const doc = readDocument(document, options);
  requireString(target, 'target');
  const { kind, nodes } = doc.resolver().resolve(target);
  const sections = (kind === 'missing' ? doc.resolver().suggest(target) : nodes).map((node) => toSection(doc, node));
  if (kind === 'resolved') return { kind, sections };
  return kind === 'ambiguous' ? { kind, candidates: sections } : { kind, suggestions: sections };
}
