import { expect as imported } from '@jest/globals';
import { matchers } from 'open-questions/matchers';

expect.extend(matchers);
imported.extend(matchers);
const later = Promise.resolve('');

export const promises: Promise<void>[] = [
  expect(later).resolves.toHaveValidQuestions(),
  expect(later).rejects.not.toBeValidQFile(),
  imported(later).resolves.toHaveValidQuestions(),
  imported(later).rejects.not.toBeValidQFile(),
];

// @ts-expect-error It gives no promise.
expect('').toHaveValidQuestions().then;
// @ts-expect-error It gives no promise.
imported('').toHaveValidQuestions().then;
