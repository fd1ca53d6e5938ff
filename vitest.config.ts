import { availableParallelism } from 'node:os'
import solid from 'vite-plugin-solid'
import { defineConfig } from 'vitest/config'
import { classProps } from './scripts/class-props.ts'

export default defineConfig({
  plugins: [
    solid({ ssr: true, hot: false }),
    classProps(),
    {
      // A module that lists files by a glob changes when a file is added, though its own text does not.
      name: 'uncached-globs',
      configureVitest: ({ experimental_defineCacheKeyGenerator }) =>
        experimental_defineCacheKeyGenerator(({ sourceCode }) =>
          sourceCode.includes('import.meta.glob') ? false : undefined,
        ),
    },
  ],
  test: {
    environment: 'node',
    include: ['test/**/*.test.ts'],
    // More than there are cores, since several tests wait out a lock or a lease.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    // Loading the modules anew for each file takes longer than most files' tests.
    isolate: false,
    // Keeps compiled modules between runs.
    experimental: { fsModuleCache: true, fsModuleCachePath: '.cache/vitest' },
    globalSetup: 'test/support/setup/temporary-folder.ts',
    setupFiles: 'test/support/setup/no-network.mjs',
    // Generous, for a busy machine. No test asserts a duration.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
