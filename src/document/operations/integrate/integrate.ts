import { readInput, requireValue } from '../../../text/arguments.js';
import { anArray, andThen, anObject, either, isRecord, listOf, objectOf } from '../../../text/checks.js';
import { type Edited, edited } from '../../../text/edits.js';
import { ok } from '../../../text/result.js';
import type { DocumentInput } from '../../format/document.js';
import type { SharedOptions } from '../../format/options.js';
import { type IndexedDocument, readDocument } from '../../links/indexed-document.js';
import type { Committed } from '../../write/commit.js';
import type { EditResult } from '../../write/errors.js';
import type { QuestionRef } from '../locate.js';
import { aQuestionRef } from '../locate.js';
import { type CheckedRequest, integrateAll } from './integrator.js';
import { type Integration, type IntegrationRequest, type IntegrationTerms, TERMS, WORDING } from './request.js';

const INTEGRATION = objectOf({ ...TERMS, ...WORDING });
const REQUESTS = listOf(
  either(
    (request) => isRecord(request) && 'id' in request,
    objectOf({ id: aQuestionRef, ...WORDING }),
    andThen(aQuestionRef, (id) => ({ id })),
  ),
);

function integrate(
  doc: IndexedDocument,
  requests: readonly CheckedRequest[],
  terms: IntegrationTerms,
  options: SharedOptions,
): EditResult<Map<IndexedDocument, Committed>> {
  const { force = options.force, locked = [] } = terms;
  return integrateAll(
    doc,
    requests,
    { ...terms, force, locked: [...locked, ...(options.locked ?? [])] },
    options.expect,
  );
}

/** Checks an integration and makes it. Within a workspace it may change several documents. */
export function integrateOne(
  doc: IndexedDocument,
  id: QuestionRef,
  integration: Integration,
  options: SharedOptions,
): EditResult<Map<IndexedDocument, Committed>> {
  requireValue(integration, 'integration', anObject);
  const input = readInput(INTEGRATION, integration, 'integration');
  return input.ok ? integrate(doc, [{ ...input.value, id }], input.value, options) : input;
}

function ownResult(doc: IndexedDocument, result: EditResult<Map<IndexedDocument, Committed>>): EditResult<Edited> {
  return result.ok ? ok(result.value.get(doc)?.edited ?? edited(doc.source, [])) : result;
}

/**
 * Puts a question's answer into every target, each with a source line, sets it Resolved and logs that in the revision
 * history. It does all of this or nothing. On a Resolved question it changes nothing.
 */
export function integrateAnswer(
  document: DocumentInput,
  id: QuestionRef,
  integration: Integration,
  options: SharedOptions = {},
): EditResult<Edited> {
  const doc = readDocument(document, options);
  return ownResult(doc, integrateOne(doc, id, integration, options));
}

/** Like `integrateAnswer` for many at once, all or none, with one entry in the history and one reading of the document. */
export function integrateAnswers(
  document: DocumentInput,
  requests: readonly IntegrationRequest[],
  signature: IntegrationTerms,
  options: SharedOptions = {},
): EditResult<Edited> {
  const doc = readDocument(document, options);
  requireValue(requests, 'requests', anArray);
  requireValue(signature, 'signature', anObject);
  const terms = readInput(objectOf(TERMS), signature, 'signature');
  if (!terms.ok) return terms;
  const parsed = readInput(REQUESTS, requests, 'requests');
  return parsed.ok ? ownResult(doc, integrate(doc, parsed.value, terms.value, options)) : parsed;
}
