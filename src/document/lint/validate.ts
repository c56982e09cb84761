import type { Diagnostic } from '../../text/diagnostic.js';
import type { RuleCode } from '../format/codes.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { readDocument } from '../links/indexed-document.js';
import { findAll, listFindings } from './run.js';

/**
 * Says what is wrong with a document's questions, and with their layout if its `style` is the canonical one, in source
 * order. A valid one has no findings.
 */
export function validateDocument(document: DocumentInput, options: SharedOptions = {}): Diagnostic<RuleCode>[] {
  const doc = readDocument(document, options);
  return listFindings(doc, findAll(doc, options), options.maxFindings);
}
