import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { BUNDLE_FOLDER: JSON.stringify(resolve('dist')) },
  test: {
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    projects: [
      { extends: true, test: { name: 'own', include: ['test/{unit,cli}/**/*.test.ts'] } },
      { extends: true, test: { name: 'data', include: ['test/data/**/*.test.ts'] } },
      { extends: true, test: { name: 'install', include: ['test/install/**/*.test.ts'], fileParallelism: false } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/vscode/browser/**/*.test.ts'],
          // One VS Code at a time.
          fileParallelism: false,
          // The editor draws in its own time. A fault of ours fails both times.
          retry: 1,
          expect: { poll: { timeout: 120_000, interval: 200 } },
        },
      },
    ],
  },
});
