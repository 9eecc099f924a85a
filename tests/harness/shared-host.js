// Booting the host costs many times what a turn does, so tests that need no process of their own take turns in one.
import { isDeepStrictEqual } from 'node:util'
import { Sandbox } from './sandbox.js'

/** A title is asked for in the background, so its request could reach the next test's model. */
const NO_TITLES = { id: 'session-title-llm', disabled: true }

/** The host reads these variables as it boots, so each set of values needs a process of its own. */
const BOOT_VARIABLES = ['DSH_PERMISSION_MODE', 'DSH_TOOLS_MODE']
/** Only plugins read these variables, so a borrower can set them in a running host. */
const PLUGIN_VARIABLES = ['HOME', 'USERPROFILE', 'DSH_AGENTS_HOME', 'SHORT_TIMERS', 'MEDDLE']

const pick = (env, names) => Object.fromEntries(names.map((name) => [name, env[name]]))

/** One real host, booted on first use, which loads the plugin afresh for each borrower. */
class SharedHost {
  #createBox
  #bootOptions
  #box
  #driver

  constructor(createBox, bootOptions) {
    this.#createBox = createBox
    this.#bootOptions = bootOptions
  }

  async #boot() {
    this.#box = await this.#createBox()
    this.#box.shortenTimers({})
    const patch = [NO_TITLES, { id: 'agents-rules', disabled: true }]
    this.#driver = await this.#box.start({ ...this.#bootOptions, patch })
  }

  /** As `Sandbox.start`, with the borrower's home folder, project and model. */
  async lend({ model, project }, { config, cwd = project, plugins = [], env }) {
    if (!this.#box) await this.#boot()
    const { output, create, resume, evaluate, load, unload } = this.#driver
    this.#box.model.handle = model.handle
    const from = output.stderr.length
    await load(
      config,
      plugins.map((plugin) => [plugin].flat()),
      Object.entries(pick(env, PLUGIN_VARIABLES)),
    )

    let stopped
    const giveBack = async () => {
      const { agentsLeft, stderr } = await unload().catch(async (error) => {
        await this.close()
        throw error
      })
      if (agentsLeft > 0) await this.close()
      return { stderr: stderr.slice(from) }
    }
    return {
      output: {
        get stderr() {
          return output.stderr.slice(from)
        },
      },
      create: (options) => create({ cwd, ...options }),
      resume,
      evaluate,
      stop: () => (stopped ??= giveBack()),
    }
  }

  /** Ends the process. The next borrower gets a new one. */
  async close() {
    const box = this.#box
    this.#box = undefined
    await box?.close()
  }
}

/** A shared host for each profile and mode that the tests ask for. */
export class SharedHosts {
  #createBox
  #hosts = new Map()

  /** `createBox` gives a sandbox that has the plugin installed. */
  constructor(createBox) {
    this.#createBox = createBox
  }

  hostFor({ profile, env }) {
    const bootOptions = { profile, env: pick(env, BOOT_VARIABLES) }
    const key = JSON.stringify(bootOptions)
    if (!this.#hosts.has(key)) this.#hosts.set(key, new SharedHost(this.#createBox, bootOptions))
    return this.#hosts.get(key)
  }

  close = () => Promise.all(Array.from(this.#hosts.values(), (host) => host.close()))
}

/** A sandbox that borrows a shared host, unless the test has patch rows, or variables that are not listed above. */
export class GuestSandbox extends Sandbox {
  #shared
  #usualBoot
  #lenders = new Set()
  #borrowed

  share(shared) {
    this.#shared = shared
    this.#usualBoot = this.#bootSettings({})
  }

  /** The settings that no shared host can be given. */
  #bootSettings = ({ patch = [], env }) => [
    this.host,
    [...this.patch, ...patch],
    { ...this.env, ...env, ...pick({}, [...BOOT_VARIABLES, ...PLUGIN_VARIABLES]) },
  ]

  #canBorrow = (options) => isDeepStrictEqual(this.#bootSettings(options), this.#usualBoot)

  /** A second start ends the first one's sessions, and loads the plugin afresh. They can then be resumed. */
  async start(options = {}) {
    if (!this.#canBorrow(options)) return super.start(options)
    await this.#borrowed?.stop()
    const wanted = { ...options, env: { ...this.env, ...options.env } }
    const lender = this.#shared.hostFor(wanted)
    this.#lenders.add(lender)
    return (this.#borrowed = await lender.lend(this, wanted))
  }

  /** In the shared host there is no `stdout`, and `code` is what headless gives for a turn that ends that way. */
  async run(task = 'Hello', options = {}) {
    if (!this.#canBorrow(options)) return super.run(task, options)
    const host = await this.start(options)
    const { kind } = await (await host.create()).say(task)
    return { code: kind === 'completed' ? 0 : 1, ...(await host.stop()) }
  }

  /** After a failed test a shared host may be in any state, so it is not used again. */
  async close({ failed } = {}) {
    try {
      if (failed) for (const lender of this.#lenders) await lender.close()
      else await this.#borrowed?.stop()
    } finally {
      await super.close()
    }
  }
}
