import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests import our packages from their source, so a test run needs no rebuild.
  ssr: { resolve: { conditions: ['@pyne/source', 'node'] } },
  test: {
    env: { PYNE_OFFLINE: '1' },
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
