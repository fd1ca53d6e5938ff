import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { defineConfig, type Plugin } from 'vite'
import solid from 'vite-plugin-solid'
import { classProps } from './scripts/class-props.ts'

/** Writes a gzip and a Brotli copy beside each of the browser's files, for the server to send as they are. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }, bundle): void {
      for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
        const path = join(dir, name)
        const content = readFileSync(path)
        writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }))
        writeFileSync(`${path}.br`, brotliCompressSync(content))
      }
    },
  }
}

// On a slow machine, the bundler would greet a first start with a table of its own timings.
const checks = { bundlerTimings: false }

/** These load files of their own when needed, or are shared with cheerio, which is loaded at first use. */
const NOT_BUNDLED = ['better-sqlite3', 'pg', 'pino', 'piscina', 'iconv-lite', 'undici']

// Built twice: `vite build` for the browser, and `vite build --ssr` for the command and its worker.
export default defineConfig(({ isSsrBuild }) => ({
  plugins: [solid({ ssr: true }), classProps(), !isSsrBuild && precompress()],
  publicDir: false,
  // Left outside, the libraries are hundreds of files that each thread loads one by one, and keeps whole.
  ssr: { noExternal: true, external: NOT_BUNDLED },
  build: isSsrBuild
    ? {
        outDir: 'dist/server',
        target: 'node20',
        license: { fileName: 'licenses.md' },
        rolldownOptions: {
          checks,
          input: {
            main: 'server/cli/main.ts',
            worker: 'server/jobs/worker/entry.ts',
            views: 'server/web/views-thread/entry.ts',
          },
          // V8 keeps a file's text, at two bytes a character unless all of it is ASCII.
          output: { chunkFileNames: '[name]-[hash].js', charset: 'ascii', comments: false },
        },
      }
    : {
        outDir: 'dist/client',
        manifest: 'manifest.json',
        assetsInlineLimit: 0,
        rolldownOptions: { checks, input: 'client/entry-client.tsx' },
      },
}))
