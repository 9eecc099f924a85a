import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { inRepo, run, withPath } from '../../scripts/toolchain/shell.js'
import { connectDriver } from './driver.js'
import { removeFolder, scratchFolder, writeFiles } from './files.js'
import { HOSTS, toolchain } from './hosts.js'
import { startModel } from './model.js'

const TIMERS_PRELOAD = fileURLToPath(new URL('short-timers-preload.cjs', import.meta.url))

/** The caller's environment, less everything that could lead the host to the user's own setup. */
function isolatedEnv(home) {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(?:DSH_|DEEPSEEK_|XDG_|NODE_PATH$|NODE_ENV$|npm_(?!config_(?:registry|cafile|.*proxy)$))/i.test(
        name,
      ),
  )
  return {
    ...withPath(Object.fromEntries(inherited), toolchain.path),
    HOME: home,
    USERPROFILE: home,
    // The plugin stores its state under these, and a shared host keeps them while it lends out other homes.
    XDG_DATA_HOME: join(home, '.local', 'share'),
    LOCALAPPDATA: join(home, 'AppData', 'Local'),
    DSH_HOME: join(home, '.dsh'),
    DSH_TELEMETRY_DISABLED: '1',
    // `dsh plugin` runs pnpm, which needs the user's registry settings and a store that outlives the sandbox.
    npm_config_userconfig: process.env.npm_config_userconfig ?? join(homedir(), '.npmrc'),
    npm_config_store_dir: inRepo('.cache', 'store'),
    npm_config_cache_dir: inRepo('.cache', 'metadata'),
    npm_config_prefer_offline: 'true',
    npm_config_update_notifier: 'false',
  }
}

/** A scratch home folder and project in which the real `dsh` runs against a scripted model. */
export class Sandbox {
  #running = new Set()
  #patches = 0
  /** Patch rows for every boot. */
  patch = []

  static async create(host = HOSTS.npm) {
    return new this(host, await startModel())
  }

  constructor(host, model) {
    this.host = host
    this.model = model
    this.folder = scratchFolder()
    this.home = join(this.folder, 'home')
    this.project = join(this.home, 'project')
    mkdirSync(join(this.project, '.git'), { recursive: true })
    this.env = {
      ...isolatedEnv(this.home),
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: model.url,
      DEEPSEEK_SEARCH_BASE_URL: model.url,
      DSH_TELEMETRY_OTLP_URL: model.url,
      DSH_PRODUCT_ANALYTICS_OTLP_URL: model.url,
      DSH_PERMISSION_MODE: 'danger-full-access',
    }
  }

  profileFolder = (profile = 'headless') => join(this.env.DSH_HOME, 'profiles', profile)

  /** Writes files into the project. */
  write = (files) => writeFiles(this.project, files)
  rules = (files) => writeFiles(join(this.project, '.agents', 'rules'), files)
  globalRules = (files) => writeFiles(join(this.home, '.agents', 'rules'), files)

  /**
   * In hosts that start from now on, the plugin's time limits pass sooner: `{ 5000: 500 }` makes each 5 s limit
   * half a second. Its messages still name the real limit.
   */
  shortenTimers(standIns) {
    this.env.SHORT_TIMERS = JSON.stringify(standIns)
  }

  /** Packs this package as it would be published. */
  pack() {
    const destination = join(this.folder, 'packed')
    const options = { stdio: ['ignore', 'ignore', 2] }
    run(toolchain.node, [toolchain.pnpm, 'pack', '--pack-destination', destination], options)
    return join(destination, readdirSync(destination)[0])
  }

  /** The real `dsh plugin add`. */
  async install(spec = this.pack(), profile = 'headless', flags = []) {
    const { code, stdout, stderr } = await this.dsh(['plugin', '--profile', profile, 'add', ...flags, spec])
    if (code !== 0) throw new Error(`dsh plugin add failed:\n${stdout}${stderr}`)
  }

  /** Reuses a profile that another sandbox installed. Each boot rewrites its profile, so only packages are shared. */
  adopt(installedProfile) {
    const profile = this.profileFolder(basename(installedProfile))
    const packages = join(installedProfile, 'node_modules')
    cpSync(installedProfile, profile, { recursive: true, filter: (path) => path !== packages })
    symlinkSync(packages, join(profile, 'node_modules'), 'junction')
  }

  spawn(args, { cwd = this.project, env, ipc = false } = {}) {
    const [program, ...leading] = this.host.command
    const fullEnv = { ...this.env, ...env }
    if (fullEnv.SHORT_TIMERS)
      fullEnv.NODE_OPTIONS = `${fullEnv.NODE_OPTIONS ?? ''} --require ${JSON.stringify(TIMERS_PRELOAD)}`
    const child = spawn(program, [...leading, ...args], {
      cwd,
      env: fullEnv,
      stdio: ['ignore', 'pipe', 'pipe', ...(ipc ? ['ipc'] : [])],
    })
    const output = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
    const running = { child, output, exited: once(child, 'close').then(([code]) => ({ code, ...output })) }
    this.#running.add(running)
    return running
  }

  /** Runs `dsh` to its end. */
  dsh = (args, options) => this.spawn(args, options).exited

  /** `config` is this plugin's, `patch` holds more rows, and `plugins` are URLs of modules, or `[url, config]`. */
  #bootArgs({ profile = 'headless', config, patch = [], plugins = [] }) {
    const file = join(this.folder, `patch-${++this.#patches}.yml`)
    const inserted = plugins.map((plugin, index) => {
      const [url, pluginConfig] = [plugin].flat()
      return { id: `extra-${index}`, name: String(url), config: pluginConfig }
    })
    const rows = [
      ...this.host.rows(this.model.url, profile),
      ...this.patch,
      ...(config ? [{ id: 'agents-rules', config }] : []),
      ...patch,
      { insert: inserted },
    ]
    writeFileSync(file, JSON.stringify(rows))
    return ['--profile', profile, '--patch', file]
  }

  /** One headless turn, as `dsh --profile headless "task"`. */
  run(task = 'Hello', options = {}) {
    return this.dsh([...this.#bootArgs(options), task], options)
  }

  /** Starts a host that stays up, for several turns, commands, forks and resumes. */
  start({ profile = 'headless', patch = [], plugins = [], ...options } = {}) {
    const headless = profile === 'headless'
    const args = this.#bootArgs({
      ...options,
      profile,
      patch: headless ? [{ id: 'headless-runner', disabled: true }, ...patch] : patch,
      plugins: [new URL('driver-plugin.js', import.meta.url), ...plugins],
    })
    const appArgs = headless ? ['unused task'] : ['--host', '127.0.0.1', '--port', '0', '--no-open']
    return connectDriver(this.spawn([...args, ...appArgs], { ...options, ipc: true }), this.project)
  }

  /** Starts the web app as a user would, and waits for its address. */
  async web(options = {}, appArgs = ['--no-open']) {
    const args = [
      ...this.#bootArgs({ ...options, profile: 'web' }),
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      ...appArgs,
    ]
    const { child, output, exited } = this.spawn(args, {
      ...options,
      env: { ...this.host.webEnv, ...options.env },
    })
    const failed = exited.then(({ stderr }) => Promise.reject(new Error(`dsh stopped:\n${stderr}`)))
    while (!/http:\S+\n/.test(output.stdout)) await Promise.race([once(child.stdout, 'data'), failed])
    const stop = () => (child.kill(), exited)
    return { url: /http:\S+/.exec(output.stdout)[0], exited, stop }
  }

  async close() {
    for (const { child, exited } of this.#running) {
      child.kill('SIGKILL')
      await exited
    }
    this.model.close()
    removeFolder(this.folder)
  }
}
