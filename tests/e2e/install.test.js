import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, inject } from 'vitest'
import { inRepo, npm } from '../../scripts/toolchain/shell.js'
import { ALL } from '../support/all.js'
import { blocksIn, HOST, test as base } from '../support/e2e.js'
import { commandsOf, readPage } from '../support/readme.js'

// An install is slow. The quick suite has only the one from the tarball, on which all its tests run.
const test = base.runIf(ALL)

/** What a clone holds: the files that git tracks or would, and no node_modules. */
function copyCheckout(box) {
  const folder = join(box.folder, 'clone')
  const listed = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], {
    cwd: inRepo(),
    encoding: 'utf8',
  })
  // Git also lists a file whose deletion is not committed yet.
  const files = listed.split('\0').filter((file) => file && existsSync(inRepo(file)))
  for (const file of files) cpSync(inRepo(file), join(folder, file))
  return folder
}

function gitUrl(box) {
  const cwd = copyCheckout(box)
  const git = (...args) => execFileSync('git', args, { cwd, env: box.env })
  git('init', '--quiet', '--initial-branch=main')
  git('add', '.')
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--quiet', '-m', 'Snapshot')
  return `git+${pathToFileURL(cwd)}`
}

const dumpConfig = async (box) => (await box.dsh(['--profile', 'headless', '--dump-config'])).stdout

async function expectDelivery(box) {
  expect(await dumpConfig(box)).toContain('id: agents-rules')
  box.rules({ 'a.md': 'Installed.' })
  const { code, stderr } = await box.run()
  expect(code, stderr).toBe(0)
  expect(blocksIn(box.model.requests[0])).toEqual([expect.stringContaining('Installed.')])
}

test.for([
  ['a git URL', gitUrl],
  ['a fresh clone, with file:', (box) => `file:${copyCheckout(box)}`],
  ["a checkout's path", () => inRepo()],
])('installs from %s', async ([, spec], { bare }) => {
  await bare.install(spec(bare), 'headless', ['--ignore-scripts'])
  await expectDelivery(bare)
})

test('can be registered and linked by hand, as docs/install.md says', async ({ bare }) => {
  await dumpConfig(bare)
  const file = join(bare.profileFolder(), 'package.json')
  const manifest = JSON.parse(readFileSync(file, 'utf8'))
  manifest.dsh.profile.bundles.push('dsh-agents-rules')
  writeFileSync(file, JSON.stringify(manifest))
  mkdirSync(join(bare.profileFolder(), 'node_modules'), { recursive: true })
  symlinkSync(inRepo(), join(bare.profileFolder(), 'node_modules', 'dsh-agents-rules'), 'junction')
  await expectDelivery(bare)
})

test('installs from a tarball, and after dsh plugin remove it is gone and old sessions resume', async ({
  bare,
}) => {
  await bare.install(inject('tarball'), 'headless', ['--ignore-scripts'])
  await expectDelivery(bare)
  const before = await bare.start()
  const { id, say } = await before.create()
  await say('One')
  await before.stop()

  expect((await bare.dsh(['plugin', '--profile', 'headless', 'remove', 'dsh-agents-rules'])).code).toBe(0)
  expect(await dumpConfig(bare)).not.toContain('agents-rules\n')
  const after = await bare.start()
  expect(await (await after.resume(id)).say('Two')).toEqual({ kind: 'completed' })
  await (await after.create()).say('Three')
  expect(bare.model.requests.map((request) => blocksIn(request).length)).toEqual([1, 1, 1, 0])
})

// No host takes part, so one run is enough.
base.runIf(ALL && HOST.name === 'npm' && process.platform !== 'win32')(
  "the README's global install from a fresh clone gives a command that outlasts the clone",
  ({ bare }) => {
    const [cwd, prefix] = [copyCheckout(bare), join(bare.folder, 'prefix')]
    const line = commandsOf(readPage('README.md')).find((one) => one.startsWith('npm install --global'))
    npm([...line.split(' ').slice(1), '--silent', '--prefix', prefix], { cwd })
    rmSync(cwd, { recursive: true })
    bare.rules({ 'a.md': 'Installed.' })
    const options = { cwd: bare.project, env: bare.env, encoding: 'utf8' }
    expect(execFileSync(join(prefix, 'bin', 'dsh-agents-rules'), ['show'], options)).toContain('Installed.')
  },
)
