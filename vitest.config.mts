import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { BUNDLE_FOLDER: JSON.stringify(resolve('dist')) },
  test: {
    include: ['test/{unit,cli}/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
