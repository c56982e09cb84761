import levenshtein from 'fast-levenshtein';
import { judgeChange, scoreChange } from 'open-questions/staleness';
import { report, timeEach } from './measure.js';
import { prose, seededRandom } from './words.js';

const LENGTH = 50_000;

export async function run(): Promise<void> {
  const random = seededRandom(1);
  const lines: string[] = [];
  for (let length = 0; length < LENGTH; length += lines[lines.length - 1].length + 1) lines.push(prose(random, 12));
  const before = lines.join('\n');
  // The first and last lines are among the edited ones, so that a common prefix and suffix settle nothing.
  const after = lines
    .map((line, index) => (index % 20 === 0 || index === lines.length - 1 ? `${prose(random, 2)} ${line}!` : line))
    .join('\n');
  const [plain, verdict, score] = timeEach(
    [() => levenshtein.get(before, after), () => judgeChange(before, after), () => scoreChange(before, after)],
    3,
  );
  const against = (ms: number) => `${ms.toFixed(1)} ms against ${plain.toFixed(0)} ms`;
  report(
    'verdict on a lightly edited 50 KB text, against fast-levenshtein',
    plain / verdict,
    { atLeast: 50 },
    against(verdict),
  );
  report('exact score of the same', plain / score, { atLeast: 10 }, against(score));
}
