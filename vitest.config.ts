import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    // Some tests start real processes, which is slow on a busy machine. No test measures time.
    testTimeout: 120_000,
  },
});
