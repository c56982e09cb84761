import { requireString } from '../text/arguments.js';
import type { Diagnostic } from '../text/diagnostic.js';
import type { RuleCode } from './format/codes.js';
import type { ReadOptions } from './format/options.js';
import type { OpenQuestion, Section } from './format/question.js';
import { once, SURVEY, surveyOf } from './links/survey.js';
import { READER_RULES } from './lint/rule-table.js';
import { findAll, listFindings } from './lint/run.js';
import { isOutlined } from './read/outline/node.js';
import { toQuestion, toSection } from './read/public-views.js';

/** A document as it was read. Pass it in place of its source to spare reading it again. */
export interface ParsedDocument {
  readonly source: string;
  /** Every question, in source order, duplicates and damaged ones included. */
  readonly questions: OpenQuestion[];
  /** Every heading that is not a question's or inside one, in source order. */
  readonly outline: Section[];
  /** Where something could not be read. `validateDocument` gives these and the rest. */
  readonly diagnostics: Diagnostic<RuleCode>[];
}

/** A Markdown source, or what `parseDocument` made of one. */
export type DocumentInput = string | ParsedDocument;

/** Finds every question in a Markdown document, in whichever form it is written. No content makes it throw. */
export function parseDocument(source: string, options: ReadOptions = {}): ParsedDocument {
  requireString(source, 'source');
  const survey = surveyOf(source, options, {});
  const outline = once(() => survey.nodes.filter(isOutlined).map((node) => toSection(survey, node)));
  const document: ParsedDocument = {
    source,
    questions: survey.entries.map((entry) => toQuestion(survey, entry)),
    // Titles with markup go through remark, which most callers need not pay for.
    get outline() {
      return outline();
    },
    diagnostics: listFindings(survey, findAll(survey, {}, READER_RULES)),
  };
  return Object.defineProperty(document, SURVEY, { value: survey });
}
