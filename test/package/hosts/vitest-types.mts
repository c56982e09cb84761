import { matchers } from 'open-questions/matchers';
import { expect, expectTypeOf } from 'vitest';

expect.extend(matchers);
const later = expect(Promise.resolve(''));

expectTypeOf(expect('').toHaveValidQuestions()).toBeVoid();
expectTypeOf(expect('').not.toBeValidQFile()).toBeVoid();
expectTypeOf(later.resolves.toHaveValidQuestions({ strict: true })).toEqualTypeOf<Promise<void>>();
expectTypeOf(later.resolves.not.toBeReadyForApproval()).toEqualTypeOf<Promise<void>>();
expectTypeOf(later.resolves.toPreserveQuestionsOf('')).toEqualTypeOf<Promise<void>>();
expectTypeOf(later.rejects.toBeValidQFile()).toEqualTypeOf<Promise<void>>();
expectTypeOf(expect.poll(() => '').toHaveValidQuestions()).toEqualTypeOf<Promise<void>>();

// @ts-expect-error There is no such option.
expect('').toHaveValidQuestions({ harsh: true });
