import { type Diagnostic, editQuestion, type OpenQuestion, parseDocument, validateDocument } from 'open-questions';
import { importDocument } from 'open-questions/convert';
import { assertValidDocument } from 'open-questions/matchers';
import { emptyStore, type Question } from 'open-questions/model';
import { classifyResponse } from 'open-questions/qfile';
import remarkPlugin from 'open-questions/remark';
import { formatText } from 'open-questions/report';
import { diagnosticSchema } from 'open-questions/schemas';
import { scoreChange } from 'open-questions/staleness';
import { type Tool, type Toolkit, tools } from 'open-questions/tools';
import { toGraph } from 'open-questions/view';

const source = '### Open Questions\n';
export const questions: OpenQuestion[] = parseDocument(source).questions;
export const report: string = formatText([{ path: 'a.md', source, diagnostics: validateDocument(source) }]);
const imported = importDocument(emptyStore(), source, { now: '2026-01-01T00:00:00Z' }, { name: 'a.md' });
export const records: Question[] = imported.ok ? imported.value.value : [];
export const finding: Diagnostic = diagnosticSchema.parse({});
export const ownKit = (own: Tool): Toolkit => ({
  tools: [...tools, own],
  resources: [],
  prompts: [],
});
export const others = [assertValidDocument, classifyResponse, remarkPlugin, scoreChange, tools, toGraph];

// @ts-expect-error There is no such status.
editQuestion(source, 'Q-001', { status: 'Closed' });
// @ts-expect-error There is no such rule.
validateDocument(source, { rules: { 'no-such-rule': 'off' } });
