import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Processes start slowly on a busy machine. No test measures time.
  test: { include: ['test/process/*.test.ts'], maxWorkers: '100%', testTimeout: 120_000 },
});
