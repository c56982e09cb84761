import { validateDocument } from 'open-questions';
import { report, timeEach } from './measure.js';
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
  '|',
  '| a |',
  '- a',
  '>',
  '#',
  '=======',
  'Q-001 through Q-999999',
];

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

export async function run(): Promise<void> {
  const ordinary = realistic(SIZE / 1000);
  const cases = [...RUNS, ...LINES.map((line) => `${line}\n`)].flatMap((unit) =>
    Object.entries(PLACES).map(([place, put]) => ({
      name: `${JSON.stringify(unit)} in the ${place}`,
      text: requirements(put(unit.repeat(SIZE / unit.length)), 1),
    })),
  );
  const once = (text: string) => {
    const start = performance.now();
    validateDocument(text);
    return performance.now() - start;
  };
  // A quick pass finds the slowest, which are then measured with care.
  const slowest = cases
    .map((each) => ({ ...each, time: Math.min(once(each.text), once(each.text)) }))
    .sort((a, b) => b.time - a.time);
  for (const { name, text } of slowest.slice(0, Number(process.env.SLOWEST ?? 3))) {
    const [usual, odd] = timeEach([() => validateDocument(ordinary), () => validateDocument(text)]);
    report(
      `slowest of ${cases.length} odd inputs, ${name}`,
      odd / text.length / (usual / ordinary.length),
      { atMost: 20 },
      `${odd.toFixed(0)} ms`,
    );
  }
}
