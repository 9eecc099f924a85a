// A real agent that calls us through its hooks, with a scratch home folder and project.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { test as base, expect } from 'vitest'
import { inRepo } from '../../../scripts/toolchain/shell.js'
import { removeFolder, scratchFolder, writeFiles } from '../../harness/files.js'
import { fileIn } from '../script.js'
import { repositoryIn } from '../shell.js'
import { startModel } from './model.js'
import { runNode } from './process.js'

const COMMAND = 'dsh-agents-rules'
const ENTRY = inRepo(JSON.parse(readFileSync(inRepo('package.json'), 'utf8')).bin[COMMAND])

/** Less than a test's own limit, so that the failure can say what the agent printed. */
const TIMEOUT_MS = 90_000

/** An agent inherits only what Windows needs, so it finds none of the user's keys or settings. */
const INHERITED = /^(?:SystemRoot|ComSpec|PATHEXT)$/i

class HookedAgent {
  #driver
  #signal

  constructor(driver, signal) {
    this.#driver = driver
    this.#signal = signal
    this.name = driver.name
    this.folder = scratchFolder()
    this.home = join(this.folder, 'home')
    this.project = join(this.home, 'project')
    /** The folder that puts our command on the agent's PATH. */
    this.bin = join(this.folder, 'bin')
    // Codex does not set up its helper programs if its home is inside the temporary folder.
    const temporary = join(this.folder, 'tmp')
    for (const folder of [this.project, this.bin, temporary]) mkdirSync(folder, { recursive: true })
    const command = `"${process.execPath}" "${ENTRY}"`
    writeFileSync(join(this.bin, COMMAND), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 })
    writeFileSync(join(this.bin, `${COMMAND}.cmd`), `@${command} %*\r\n`)
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
      PATH: [this.bin, dirname(process.execPath), process.env.PATH].join(delimiter),
      HOME: this.home,
      USERPROFILE: this.home,
      XDG_CONFIG_HOME: join(this.home, '.config'),
      XDG_CACHE_HOME: join(this.home, '.cache'),
      XDG_DATA_HOME: join(this.home, '.local', 'share'),
      XDG_STATE_HOME: join(this.home, '.local', 'state'),
      APPDATA: join(this.home, 'AppData', 'Roaming'),
      LOCALAPPDATA: join(this.home, 'AppData', 'Local'),
      CODEX_HOME: join(this.home, '.codex'),
      TMPDIR: temporary,
      TEMP: temporary,
      npm_config_update_notifier: 'false',
    }
  }

  write = (files) => writeFiles(this.project, files)
  rules = (files) => writeFiles(join(this.project, '.agents', 'rules'), files)
  file = (name) => fileIn(this, name)

  #node(args, { cwd = this.project, env, timeout = TIMEOUT_MS } = {}) {
    const signal = AbortSignal.any([this.#signal, AbortSignal.timeout(timeout)])
    return runNode(args, { cwd, env: { ...this.env, ...env }, signal })
  }

  /** Runs our built command. */
  cli = (args, options) => this.#node([ENTRY, ...args], options)

  /** What a command of ours gives with `--json`. */
  report = async (...args) => JSON.parse((await this.cli([...args, '--json'])).stdout)

  /**
   * Makes the project a repository whose one commit holds these files and rules, and our hooks.
   * `settings` are added to the user's own: TOML for Codex, and an object for the others.
   */
  async setUp({ files = { 'README.md': 'A project\n' }, rules = {}, settings, install = true }) {
    writeFiles(this.home, this.#driver.homeFiles(this.project, settings))
    this.git = repositoryIn(this, files, rules).git
    if (!install) return
    const { code, stdout, stderr } = await this.cli(['install', this.#driver.name])
    expect(code, stdout + stderr).toBe(0)
    this.git('add', '.')
    this.git('commit', '--quiet', '--amend', '--no-edit')
  }

  /**
   * One headless turn. `resume` goes on with the last session, and `flags` replace those that grant permissions.
   * `command` replaces Codex's `exec`. The other options are `cwd`, `env` and `timeout`.
   */
  async prompt(prompt, script = [], { resume, command, flags = this.#driver.permissions, ...options } = {}) {
    const driver = this.#driver
    const { url, requests, faults, close } = await startModel(driver, script, this.project)
    const { args, env } = driver.launch({ url, prompt, resume, command, flags })
    const proxy = { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: '127.0.0.1,localhost' }
    const ended = await this.#node([inRepo('tests', 'agents', 'node_modules', driver.entry), ...args], {
      ...options,
      env: { ...proxy, ...env, ...options.env },
    }).finally(close)
    if (faults.length > 0) throw faults[0]
    return {
      ...ended,
      shown: driver.shown?.(ended) ?? ended.stdout + ended.stderr,
      requests: requests.main,
      subRequests: requests.sub,
      compactions: requests.compaction,
    }
  }
}

/** A `test` whose fixture `agent` is the agent that `driver` describes. */
export const testIn = (driver) =>
  base.extend({
    async agent({ signal }, use) {
      const agent = new HookedAgent(driver, signal)
      await use(agent)
      removeFolder(agent.folder)
    },
  })
