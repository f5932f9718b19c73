import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests import our packages from their source, so a test run needs no rebuild.
  ssr: { resolve: { conditions: ['@pyne/source', 'node'] } },
  test: {
    env: { PYNE_OFFLINE: '1' },
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    // Many tests wait for another process, so every core gets one.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
