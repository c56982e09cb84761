import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/process/**'],
    // The source is pure and no test here mocks a module, so each worker loads it once for all its files.
    isolate: false,
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Property tests are slow on a busy machine. No test measures time.
    testTimeout: 120_000,
  },
});
