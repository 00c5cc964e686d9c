import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts,tests}/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/setup.ts'],
    // Generous, because no test is about speed.
    testTimeout: 90_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
