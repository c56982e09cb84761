import { validateDocument } from 'open-questions';
import { report, type Target, timeEach } from './measure.js';
import { question, realistic, requirements } from './samples.js';

const SIZE = 200_000;
const RUNS = [
  '*',
  '[',
  '>',
  '`',
  '|',
  ' ',
  '#',
  '-',
  '(',
  '_',
  '\\',
  '~',
  ':',
  '\n',
  '* ',
  '> ',
  '- ',
  '` ',
  '| ',
  '<a>',
  '<!--',
  '<!-- -->',
  '**a** ',
  '**Status:** ',
  'Q-001 ',
  'Answer to ',
];
const LINES = [
  '**Status:** Open',
  '**Note:** a',
  'a: b',
  '```',
  '```a',
  '<!--',
  '<pre>',
  '---',
  '>',
  '=======',
  'Q-001 through Q-999999',
];

/** Each of these lines is a question, a row or a section of its own. */
const RECORDS = ['- a', '#', '|', '| a |'];

const one = question(1);
const PLACES: Record<string, (text: string) => string> = {
  title: (text) => one.replace('About', () => text),
  status: (text) => one.replace('Open', () => text),
  date: (text) => one.replace('2026-03-02', () => text),
  answer: (text) => one.replace('**Answer:**  \n', (label) => `${label}${text}x\n`),
  target: (text) => one.replace('- Section', () => `- ${text}`),
  heading: (text) => `${one}## ${text}x\n`,
  cell: (text) => `| ID | Question | Status |\n|-|-|-|\n| Q-001 | a ${text} | Open |\n`,
  item: (text) => `- a ${text}?\n`,
};

function timeOnce(text: string): number {
  const start = performance.now();
  validateDocument(text);
  return performance.now() - start;
}

function reportSlowest(kind: string, units: string[], ordinary: string, target: Target): void {
  const cases = units.flatMap((unit) =>
    Object.entries(PLACES).map(([place, put]) => ({
      name: `${JSON.stringify(unit)} in the ${place}`,
      text: requirements(put(unit.repeat(SIZE / unit.length)), 1),
    })),
  );
  // A quick pass finds the slowest, which are then measured with care.
  const timed = cases.map((each) => ({ ...each, time: Math.min(timeOnce(each.text), timeOnce(each.text)) }));
  for (const { name, text } of timed.sort((a, b) => b.time - a.time).slice(0, 2)) {
    const [usual, odd] = timeEach([() => validateDocument(ordinary), () => validateDocument(text)]);
    report(
      `slowest of ${cases.length} ${kind}, ${name}`,
      odd / text.length / (usual / ordinary.length),
      target,
      `${odd.toFixed(0)} ms`,
    );
  }
}

export async function run(): Promise<void> {
  const ordinary = realistic(SIZE / 1000);
  const asLines = (lines: string[]) => lines.map((line) => `${line}\n`);
  reportSlowest('long runs', [...RUNS, ...asLines(LINES)], ordinary, { atMost: 20 });
  // A few characters make a whole question here, so their cost has no target.
  reportSlowest('floods of records', asLines(RECORDS), ordinary, {});
}
