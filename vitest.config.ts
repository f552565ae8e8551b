import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    // Most of the time goes in waiting for real servers, so even two cores take two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
    globalSetup: 'src/test-support/built.ts',
    setupFiles: ['src/test-support/seed.ts'],
  },
})
