import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    env: { PYNE_OFFLINE: '1' },
    globalSetup: 'test/pack.ts',
    maxWorkers: 2,
    maxConcurrency: 2,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
