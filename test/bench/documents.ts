import { validateDocument } from 'open-questions';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { report, timeEach, warmUp } from './measure.js';
import { realistic } from './samples.js';

/** Lints generated documents, for a figure that needs no other repository. */
export function run(): void {
  const remark = unified().use(remarkParse).freeze();
  for (const kilobytes of [10, 25, 60]) {
    const text = realistic(kilobytes);
    const jobs = [() => validateDocument(text), () => remark.parse(text)];
    warmUp(jobs);
    const [ours, byRemark] = timeEach(jobs, 15);
    report(`linting ${kilobytes} KB, against remark-parse`, byRemark / ours, { atLeast: 20 }, `${ours.toFixed(2)} ms`);
  }
}
