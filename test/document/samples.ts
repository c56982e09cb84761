import { expect } from 'vitest';
import { parseDocument, validateDocument } from '../../src/index.js';

/** One question in canonical form, with its separator. */
export function ask({
  id = 'Q-001',
  title = `About ${id}`.replace(/\D*0*/, 'Topic '),
  status = 'Open',
  date = '2026-04-07',
  question = `What holds for ${title.toLowerCase()}?`,
  answer = '',
  targets = ['Section 2: Features'],
} = {}) {
  return `#### ${id}: ${title}

**Status:** ${status}  
**Asked by:** Analyst  
**Date:** ${date}  

**Question:**  
${question}

**Answer:**  ${answer && `\n${answer}`}

**Integration Targets:**  
${targets.map((target) => `- ${target}`).join('\n')}

---

`;
}

/** A requirements document around some questions. */
export const plan = (...questions: string[]) => `# Plan

## 1. Control

### Revision History

| Version | Date | Author | Changes |
|---|---|---|---|
| 0.1 | 2026-04-01 | Owner | Draft |

## 2. Features

Members can borrow books.

## 3. Limits and Quotas

A loan lasts three weeks.

## 4. Risks

### Open Questions

${questions.join('')}## 5. Sign-off

Pending.
`;

export const TWO = plan(
  ask(),
  ask({ id: 'Q-002', answer: 'Five at a time.', targets: ['Section 2', 'Section 3: Limits'] }),
);
export const SIGNED = { date: '2026-04-09', author: 'Owner' };

/** For tests of where a passage goes. The comments have tests of their own. */
export const withoutDigests = (text: string) => text.replace(/(?:\r?\n){2}<!-- open-questions-digest .*? -->/g, '');
export const crlf = (text: string) => text.replaceAll('\n', '\r\n');
export const read = (source: string, options = {}) => parseDocument(source, options).questions;
export const valuesOf = (source: string) =>
  read(source).map(({ id, title, status, askedBy, date, question, answer, targets, extraFields }) => ({
    id,
    title,
    status,
    askedBy,
    date,
    question,
    answer,
    targets,
    extraFields,
  }));
export const codesOf = (source: string, options = {}) => validateDocument(source, options).map(({ code }) => code);
export const cut = (source: string, { start, end }) => source.slice(start.offset, end.offset);

export function unwrap(result) {
  expect(result.error).toBeUndefined();
  return result.value;
}
