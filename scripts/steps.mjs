// Installing and building, with no dependencies, since these run before any is installed.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const VITE = join(ROOT, 'node_modules', 'vite', 'bin', 'vite.js')

const SOURCES = [
  'core',
  'crawlers',
  'server',
  'client',
  'scripts/class-props.ts',
  'vite.config.ts',
  'package-lock.json',
]
const INSTALL_STAMP = join(ROOT, 'node_modules', '.boardfinder-installed')
const BUILD_STAMP = join(ROOT, 'dist', '.built')

/** @param {string} path @returns {string[]} */
function filesAt(path) {
  if (!existsSync(path)) return []
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)))
}

/** @param {string[]} paths @returns {string} */
function fingerprint(paths) {
  const hash = createHash('sha256')
  for (const file of paths.flatMap((path) => filesAt(join(ROOT, path))))
    hash.update(file.slice(ROOT.length)).update(readFileSync(file))
  return hash.digest('hex')
}

/** SQLite's addon is compiled for one major version of Node. @returns {string} */
const installed = () => `${process.versions.modules} ${fingerprint(['package-lock.json'])}`

/** @param {string} stamp @param {string} expected @returns {boolean} */
const stampIs = (stamp, expected) => existsSync(stamp) && readFileSync(stamp, 'utf8') === expected

/** Its output goes to standard error, so that `--json` stays clean. @param {string} command @param {string[]} args @returns {void} */
function run(command, args) {
  const shell = process.platform === 'win32' && command === 'npm'
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell })
  if (status === 0) return
  console.error(`\`${[command, ...args].join(' ')}\` failed; its output above says why.`)
  process.exit(1)
}

/** @returns {void} */
export function markInstalled() {
  writeFileSync(INSTALL_STAMP, installed())
}

/** @returns {void} */
export function build() {
  const source = fingerprint(SOURCES)
  run(process.execPath, [VITE, 'build', '--logLevel', 'warn'])
  run(process.execPath, [VITE, 'build', '--ssr', '--logLevel', 'warn'])
  writeFileSync(BUILD_STAMP, source)
}

/** @returns {void} */
export function installIfNeeded() {
  if (stampIs(INSTALL_STAMP, installed())) return
  console.error('Installing dependencies. Where SQLite has to be compiled, this takes a few minutes, once.')
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'])
  markInstalled()
}

/** Installs if the lock file or Node changed, and builds if the source did. @returns {void} */
export function getReady() {
  const isBuilt = () => stampIs(BUILD_STAMP, fingerprint(SOURCES))
  // A production install has no build tools, and needs none.
  if (isBuilt() && existsSync(join(ROOT, 'node_modules', 'hono')) && !existsSync(INSTALL_STAMP)) return
  installIfNeeded()
  if (isBuilt()) return
  console.error('Building…')
  build()
}
