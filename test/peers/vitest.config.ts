import { defineConfig } from 'vitest/config';

// These checks need programs or a registry that `npm test` does without. See docs/integrations.md.
export default defineConfig({
  test: {
    include: ['test/peers/*.peer.ts'],
    testTimeout: 900_000,
    hookTimeout: 120_000,
    fileParallelism: false,
  },
});
