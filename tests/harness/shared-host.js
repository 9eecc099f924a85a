// Booting the host costs many times what a turn does, so tests that need no process of their own take turns in one.
import { isDeepStrictEqual } from 'node:util'
import { Sandbox } from './sandbox.js'

/** A title is asked for in the background, so its request could reach the next test's model. */
const NO_TITLES = { id: 'session-title-llm', disabled: true }

/** One real host, booted on first use, which loads the plugin afresh for each borrower. */
export class SharedHost {
  #createBox
  #box
  #driver

  /** `createBox` gives a sandbox that has the plugin installed. */
  constructor(createBox) {
    this.#createBox = createBox
  }

  async #boot() {
    this.#box = await this.#createBox()
    this.#box.shortenTimers({})
    this.#driver = await this.#box.start({ patch: [NO_TITLES, { id: 'agents-rules', disabled: true }] })
  }

  /** As `Sandbox.start`, with the borrower's home folder, project and model. It has no `resume`. */
  async lend({ model, home, project, env }, { config, cwd = project }) {
    if (!this.#box) await this.#boot()
    const { output, create, evaluate, load, unload } = this.#driver
    this.#box.model.handle = model.handle
    const from = output.stderr.length
    await load(config, { HOME: home, USERPROFILE: home, SHORT_TIMERS: env.SHORT_TIMERS ?? '' })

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

/** A sandbox that borrows the shared host where `config` and `cwd` are all that a test sets, and else boots its own. */
export class GuestSandbox extends Sandbox {
  #shared
  #usualBoot
  #borrowed

  share(shared) {
    this.#shared = shared
    this.#usualBoot = this.#bootSettings()
  }

  /** What can only be given to a process as it starts. */
  #bootSettings = () => [this.host, [...this.patch], { ...this.env, SHORT_TIMERS: undefined }]

  #canBorrow = (options) =>
    Object.keys(options).every((key) => key === 'config' || key === 'cwd') &&
    isDeepStrictEqual(this.#bootSettings(), this.#usualBoot)

  /** A second start ends the first one's sessions. */
  async start(options = {}) {
    if (!this.#canBorrow(options)) return super.start(options)
    await this.#borrowed?.stop()
    return (this.#borrowed = await this.#shared.lend(this, options))
  }

  /** In the shared host there is no `stdout`, and `code` is what headless gives for a turn that ends that way. */
  async run(task = 'Hello', options = {}) {
    if (!this.#canBorrow(options)) return super.run(task, options)
    const host = await this.start(options)
    const { kind } = await (await host.create()).say(task)
    return { code: kind === 'completed' ? 0 : 1, ...(await host.stop()) }
  }

  /** After a failed test the shared host may be in any state, so it is not used again. */
  async close({ failed } = {}) {
    try {
      await (failed ? this.#shared.close() : this.#borrowed?.stop())
    } finally {
      await super.close()
    }
  }
}
