import {
  appendAgentResponse,
  classifyResponse,
  parseQFile,
  pendingResponses,
  validateQFile,
} from 'open-questions/qfile';
import { report, retained, timeEach } from './measure.js';
import { conversation, OPENING } from './samples.js';

const COPIES = 20;

const ODD_UNITS: Record<string, string> = {
  'opening brackets': '<',
  'closing brackets': '>',
  asterisks: '*',
  'square brackets': '[',
  pipes: '|',
  spaces: ' ',
  'line ends': '\n',
  backslashes: '\\<text>',
  backticks: '`',
  'backtick pairs': '` ',
  'tags in backticks': '`<text>` ',
  fences: '```\n',
  'fences around tags': '```\n</text></user_response><user_response><text>\n',
  'text tags': '<text>',
  'closing tags': '</text>',
  'unclosed turns': '<user_response>',
  'unclosed questions': '<question_a>',
  'unfinished tags': '<question_a number=',
  'merge markers': '\n<<<<<<< a',
  'replies after the question': '</question_claude><user_response>add a retry</user_response>',
};

function scaling(): void {
  const [small, large] = [conversation(2_000), conversation(20_000)];
  const jobs: Record<string, (source: string) => unknown> = {
    parseQFile,
    validateQFile,
    appendAgentResponse: (source) => appendAgentResponse(source, { agent: 'claude', text: 'Done.' }),
  };
  for (const [name, job] of Object.entries(jobs)) {
    const [few, many] = timeEach([() => job(small), () => job(large)]);
    report(`${name}, 2,000 to 20,000 turns`, many / few, { atMost: 13 }, `${few.toFixed(1)} ms, ${many.toFixed(1)} ms`);
  }
  // The median, because the first measure also sees the timing runs' leftovers being freed. Several results are kept, since
  // one small one is less than the unused code that a collection may drop.
  const keepSeveral = (source: string) => Array.from({ length: COPIES }, () => parseQFile(source));
  const [few, many] = [small, large].map(
    (source) => [1, 2, 3].map(() => retained(() => keepSeveral(source)) / COPIES).sort((a, b) => a - b)[1],
  );
  report('parseQFile memory, 2,000 to 20,000 turns', many / few, { atMost: 13 }, `${(many / 1e6).toFixed(1)} MB`);
}

function reportWorst(
  name: string,
  job: (text: string) => unknown,
  ordinary: string,
  wrap: (odd: string) => string,
): void {
  const odd = Object.values(ODD_UNITS).map((unit) => wrap(unit.repeat(ordinary.length / unit.length)));
  const [base, ...times] = timeEach(
    [ordinary, ...odd].map((text) => () => job(text)),
    3,
  );
  const worst = Math.max(...times);
  report(`${name}, worst odd input`, worst / base, { atMost: 20 }, Object.keys(ODD_UNITS)[times.indexOf(worst)]);
}

export async function run(): Promise<void> {
  scaling();
  reportWorst(
    'validateQFile and pendingResponses',
    (source) => [validateQFile(source), pendingResponses(source)],
    conversation(2_000),
    (odd) => `${OPENING}<user_response>\n<text>\nSee ${odd} here.\n</text>\n</user_response>\n</question_claude>\n`,
  );
  reportWorst(
    'classifyResponse',
    classifyResponse,
    'The queue stalls when the batch is large. '.repeat(1_000),
    (odd) => odd,
  );
}
