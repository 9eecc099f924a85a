// Fetches what the demo, the tests and the benchmarks lack. It imports only Node's own modules.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inRepo, npm, progress, run, withPath } from './shell.js'

const cache = (...names) => inRepo('.cache', ...names)

function npmInstall(folder, spec, flags = []) {
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n')
  npm(['install', '--prefix', folder, '--no-audit', '--no-fund', ...flags, spec], { cwd: folder })
}

export const hasMicromamba = () => spawnSync('micromamba', ['--version']).status === 0

export function condaInstall(folder, spec) {
  const args = ['create', '--yes', '--quiet', '--prefix', folder, '--override-channels']
  spawnSync('micromamba', [...args, '--channel', 'conda-forge', spec], {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, MAMBA_ROOT_PREFIX: cache('mamba') },
  })
}

function ensurePnpm() {
  const script = cache('pnpm', 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')
  if (!existsSync(script)) {
    progress('Fetching pnpm 10')
    npmInstall(cache('pnpm'), 'pnpm@10')
  }
  return script
}

function runsTheHost(node) {
  const version = spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout ?? ''
  const [major, minor] = version.slice(1).split('.').map(Number)
  return major >= 24 || (major === 22 && minor >= 19)
}

export function ensureHostNode() {
  const windows = process.platform === 'win32'
  const fromConda = windows ? cache('conda-node', 'node.exe') : cache('conda-node', 'bin', 'node')
  const fromNpm = cache('npm-node', 'node_modules', 'node', 'bin', windows ? 'node.exe' : 'node')
  const found = [process.execPath, fromConda, fromNpm].find(runsTheHost)
  if (found) return found

  if (hasMicromamba()) {
    progress(`The host cannot run on Node ${process.versions.node}. Fetching Node 24 from conda-forge`)
    condaInstall(cache('conda-node'), 'nodejs=24')
    if (runsTheHost(fromConda)) return fromConda
  }
  progress(`The host cannot run on Node ${process.versions.node}. Fetching Node 24 from npm`)
  npmInstall(cache('npm-node'), 'node@24', ['--ignore-scripts=false'])
  if (runsTheHost(fromNpm)) return fromNpm
  throw new Error('Could not fetch a Node for the host. Put Node 22.19 or later on PATH.')
}

const stampIn = (folder) => join(folder, 'node_modules', '.installed-lockfile')

const lockfileDigest = (folder) =>
  createHash('sha256')
    .update(readFileSync(join(folder, 'pnpm-lock.yaml')))
    .digest('hex')

export const isInstalled = (folder) =>
  existsSync(stampIn(folder)) && readFileSync(stampIn(folder), 'utf8') === lockfileDigest(folder)

/** Installs a folder's locked dependencies, unless that lockfile is the one already installed. */
export function ensureInstalled(folder, what, node = process.execPath) {
  if (isInstalled(folder)) return
  const pnpm = ensurePnpm()
  progress(`Installing ${what}`)
  run(node, [pnpm, 'install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], {
    cwd: folder,
    env: withPath(process.env, [dirname(node)]),
  })
  writeFileSync(stampIn(folder), lockfileDigest(folder))
}

/** @returns the Node that runs the host, the host's entry point, pnpm, and the folders that the host needs on PATH. */
export function ensureToolchain() {
  const pnpm = ensurePnpm()
  const node = ensureHostNode()
  ensureInstalled(inRepo('tests', 'host'), 'DeepSeek Harness', node)
  return {
    node,
    pnpm,
    dsh: inRepo('tests', 'host', 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js'),
    path: [dirname(node), cache('pnpm', 'node_modules', '.bin')],
  }
}
