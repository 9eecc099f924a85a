import { test as base, inject } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { HOSTS } from '../harness/hosts.js'
import { Sandbox } from '../harness/sandbox.js'
import { GuestSandbox, SharedHosts } from '../harness/shared-host.js'
import { ALL } from './all.js'

/** The host of the vitest project that is running. */
export const HOST = HOSTS[inject('host') ?? 'npm']

/** The adapter for other providers' models. No test uses it, and loading it is a quarter of a boot. */
const NO_OTHER_PROVIDERS = { id: 'llm-pi-ai', disabled: true }

async function createBare(Kind = Sandbox) {
  const box = await Kind.create(HOST)
  // Most of a boot is the host compiling its own modules.
  box.env.NODE_COMPILE_CACHE = inRepo('.cache', 'compiled')
  return box
}

async function createInstalled(Kind) {
  const box = await createBare(Kind)
  box.patch.push(NO_OTHER_PROVIDERS)
  for (const profile of inject('profiles')) box.adopt(profile)
  return box
}

const closing =
  (create) =>
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  async ({}, use) => {
    const made = await create()
    await use(made)
    await made.close()
  }

/** `box` has the plugin installed. `bare` does not, and its host is as it ships. Each boots a host of its own. */
export const test = base.extend({ box: closing(createInstalled), bare: closing(createBare) })

/**
 * As `test`, but `box` borrows a running host where it can: see `GuestSandbox`. A test takes `solo` in its place
 * if it is about the process: its boot, exit, stdout, heap, titles or stored sessions. A test that stops the host and
 * resumes a session takes `restarting`. There the quick suite restarts only the plugin, and `--all` the whole process.
 */
export const sharingTest = base.extend({
  sharedHosts: [closing(() => new SharedHosts(createInstalled)), { scope: 'worker' }],
  async box({ sharedHosts, task }, use) {
    const box = await createInstalled(GuestSandbox)
    box.share(sharedHosts)
    await use(box)
    await box.close({ failed: task.result?.state === 'fail' })
  },
  solo: closing(createInstalled),
  restarting: ALL ? closing(createInstalled) : ({ box }, use) => use(box),
  bare: closing(createBare),
})

/** Goes on with a session that the first host stored: in place if this host can, or else in a branch of all of it. */
export const openStored = (host, id) => (HOST.resumesOlderLogs ? host.resume(id) : host.forkStored(id))

/** The rules blocks among a request's messages. */
export const blocksIn = (request) =>
  request.messages.map(({ text }) => text).filter((text) => text.includes('<agent_rules>'))

export const pathsIn = (block) =>
  [...block.matchAll(/<rule origin="\w+" path="([^"]*)">/g)].map(([, path]) => path)

/** A message's source names its plugin in one of two ways, depending on the session's format. */
export const isOurs = ({ source }) =>
  source.plugin === 'dsh-agents-rules' || source.kind === 'plugin:dsh-agents-rules'

/** The one-line summaries that the web app shows for our messages. */
export const summariesOf = async (session) =>
  (await session.messages()).filter(isOurs).map(({ source }) => source.summary)

export const ourLines = (stderr) => stderr.split('\n').filter((line) => line.startsWith('dsh-agents-rules:'))

/** The host declines to compact unless the summary is smaller than what it replaces. */
export const LONG_TASK = 'Think about this at length. '.repeat(300)

/** Options that load another plugin, which interferes in one of the ways of `meddling-plugin.js`. */
export const meddling = (way) => ({
  plugins: [new URL('meddling-plugin.js', import.meta.url)],
  env: { MEDDLE: way },
})
