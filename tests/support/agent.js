// A simulated agent. It drives the real `Session` as the plugin does in dsh, on real files and real git.
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { test as base, expect } from 'vitest'
import { Config } from '../../src/core/config.ts'
import { loadSnapshot } from '../../src/core/discovery/load.ts'
import { reasonToGive, wordsFor } from '../../src/core/render/notices.ts'
import { FrozenRules } from '../../src/core/session/rules.ts'
import { Session } from '../../src/core/session/session.ts'
import { localFiles, localFileSystem } from '../../src/node/files.ts'
import { storeOf } from '../../src/node/store.ts'
import { startGit } from '../../src/node/git.ts'
import { nodePlatform } from '../../src/node/platform.ts'
import { removeFolder, scratchFolder, writeFiles } from '../harness/files.js'
import { TOOLS } from './agent-tools.js'
import { killGroup } from './agents/process.js'
import { initRepository } from './git.js'
import { ANY, bash, fileIn, framesIn, toolResults } from './script.js'

export * from './script.js'

/** A reply's blocks, cut up as a provider streams them. */
function* piecesOf({ thinking, text, calls = [], pieceSize = 4 }) {
  const blocks = [
    ...Object.entries({ thinking, text }).map(([source, content]) => ({ source, tool: '', content })),
    ...calls.map(({ name, args }) => ({ source: 'tool', tool: name, content: JSON.stringify(args) })),
  ].filter(({ content }) => content)
  for (const [index, { content, ...block }] of blocks.entries()) {
    for (let at = 0; at < content.length; at += pieceSize)
      yield { ...block, index, piece: content.slice(at, at + pieceSize) }
    yield { ...block, index, piece: '', ends: true }
  }
}

class Agent {
  /** Every notice so far, as data. */
  notices = []
  /** The lines that the user's terminal has shown. */
  told = []
  /** The model's context, as `{ role, text }`. Our own messages also have the `summary` that the web app shows. */
  messages = []
  /** What the model was sent for each reply, as `{ messages, text }`. */
  requests = []
  /** The reason that went with each request for approval. */
  asked = []
  /** The requests to the model that answers rules' questions, and its queued replies: text, or a function. */
  questions = []
  answers = []
  helpers = []
  #outbox = []
  #jobs = []
  #turnStart = 0
  #world

  constructor(project, frozen, options) {
    Object.assign(this, { project, frozen, options })
    this.cwd = resolve(frozen.snapshot.place.cwd, options.cwd ?? '.')
    this.answers.push(...(options.answers ?? []))
    this.#open(options.state)
    project.agents.push(this)
  }

  #open(state) {
    const { project, options } = this
    this.#world ??= {
      root: project.root,
      filesIn: (cwd) => localFiles(cwd, project.root),
      git: startGit,
      askModel: async (request, signal, count) => {
        this.questions.push(request)
        const answer = this.answers.shift() ?? '{"answers":[false]}'
        return typeof answer === 'function' ? answer(request, signal, count) : answer
      },
      neighbours: () =>
        [...new Set(project.agents.map(({ session }) => session.state.work))].filter(
          (work) => work !== this.session.state.work,
        ),
      ...options.world,
    }
    this.session = new Session(this.frozen, this.#world, {
      state,
      agent: options.names,
      parent: options.parent?.session,
    })
  }

  /** The rule frames in the model's context or on their way there, as `interrupt:NAME` and the like. */
  get frames() {
    return framesIn({ messages: [...this.messages, ...this.#outbox] })
  }

  /** All the text that is in the model's context or on its way there. */
  get text() {
    return [...this.messages, ...this.#outbox].map(({ text }) => text).join('\n')
  }

  get summaries() {
    return [...this.messages, ...this.#outbox].flatMap(({ summary }) => summary ?? [])
  }

  get results() {
    return toolResults(this)
  }

  /** Passes notices on to the user and the model. */
  tell(notices) {
    for (const notice of notices) {
      const { text, summary, log } = wordsFor(notice, this.frozen.config.maxBytes)
      this.notices.push(notice)
      if (log) this.told.push(log)
      if (text !== undefined) this.#outbox.push({ role: 'user', text, summary })
    }
    // A reminder that hangs on a model's answer is sent when that answer comes.
    void this.session.lateNotices().then((late) => late.length > 0 && this.tell(late))
    return notices
  }

  /** One call as a reply of its own, unstreamed: `call(bash('ls'))` or `call('bash', { command: 'ls' })`. */
  async call(reply, args) {
    const result = await this.carryOut(typeof reply === 'string' ? { name: reply, args } : reply.calls[0])
    this.messages.push({ role: 'assistant', text: '' }, { role: 'tool', text: result.text })
    return result
  }

  /**
   * Has a call ruled on and, if it may, runs it. A tool that is not in `TOOLS` only says that it ran.
   * @returns the ruling, with the notices from before and after the call, its `outcome` and the result's `text`.
   */
  async carryOut({ name, args }, more) {
    const [{ session, cwd }, id, notices] = [this, randomUUID(), []]
    const obey = ({ cause, notices: told }) => {
      notices.push(...this.tell(told))
      return cause && reasonToGive(cause, this.frozen.config.maxBytes)
    }
    const ruling = await session.before({ id, tool: name, args, cwd, ...more })
    const reason = obey(ruling)
    const refused = (text) => ({ ...ruling, notices, outcome: 'refused', text })
    if (ruling.verdict === 'deny') return refused(reason)
    if (ruling.verdict === 'ask') {
      this.asked.push(reason)
      const { approve = 'nobody-to-ask' } = this.options
      const answer = typeof approve === 'function' ? await approve(ruling) : approve
      if (answer !== 'approved') return refused(obey(session.refuse(ruling, answer)))
    }
    notices.push(...this.tell(await session.begin(ruling)))
    const tool = this.options.tools?.[name] ?? TOOLS[name]
    const running = async () => (tool ? tool(args, this, id) : { outcome: 'passed', text: `${name} ran` })
    const { outcome, text, job } = await running().catch((error) => refused(`Error: ${error.message}`))
    notices.push(...this.tell(await session.after(id, outcome, text)))
    if (job) this.#jobs.push(job.then(async (end) => this.tell(await this.session.after(id, end.outcome))))
    return { ...ruling, notices, outcome, text }
  }

  /** Waits until each background job has ended and the session has been told. Gives the notices of that. */
  async jobsEnded() {
    return (await Promise.all(this.#jobs.splice(0))).flat()
  }

  /** Streams a reply past the session, and says whether it was cut off. */
  async #isCutOff(reply) {
    const { session, cwd } = this
    const watches = [session.watchPaths(cwd), session.watchReply(cwd)].filter(Boolean)
    const obey = (ruling) => {
      if (ruling) this.tell([...ruling.notices, ...(ruling.cause ? [ruling.cause] : [])])
      return Boolean(ruling?.cause)
    }
    for (const piece of piecesOf(reply))
      for (const watch of watches) if (obey(await watch.take(piece))) return true
    for (const watch of watches) if (obey(await watch.end?.())) return true
    return false
  }

  #beginReply() {
    const { messages } = this
    messages.push(...this.#outbox.splice(0))
    this.session.beginReply(
      messages.flatMap(({ role, text, summary }, at) => {
        if (role === 'assistant') return { by: 'model' }
        return summary === undefined ? [] : { by: 'us', text, inThisTurn: at >= this.#turnStart }
      }),
    )
    const request = { messages: [...messages], text: this.text }
    this.requests.push(request)
    return request
  }

  async #steps(replies) {
    for (;;) {
      const tooMany = this.session.tooManyDenials()
      if (tooMany) {
        this.tell([tooMany])
        return 'stopped'
      }
      if (this.options.drawsCards) this.tell(await this.session.settle())
      const request = this.#beginReply()
      const planned = replies.shift() ?? 'Done.'
      const made = (typeof planned === 'function' ? await planned(request) : planned) ?? 'Done.'
      const reply = typeof made === 'string' ? { text: made } : made
      if (await this.#isCutOff(reply)) continue
      this.messages.push({ role: 'assistant', text: reply.text ?? '' })
      for (const one of reply.calls ?? []) {
        const { text } = await this.carryOut(one, { isInReply: true })
        this.messages.push({ role: 'tool', text })
      }
      if (reply.calls?.length > 0) continue
      const { verdict } = await this.finish(reply.text)
      if (verdict !== 'send-back') return verdict === 'fail' ? 'failed' : 'completed'
    }
  }

  /**
   * A whole turn. A reply is as the scripted model takes it: text, calls, or a function from the request to either.
   * Once the replies run out, the model says that it is done.
   * @returns `end` (`completed`, `failed`, or `stopped` for too many denials), how many `requests` the turn took,
   * and its own `told` and `notices`.
   */
  async turn(...replies) {
    const [requests, told, notices] = [this.requests.length, this.told.length, this.notices.length]
    this.beginTurn()
    const end = await this.#steps(replies)
    this.endTurn()
    return {
      end,
      requests: this.requests.length - requests,
      told: this.told.slice(told),
      notices: this.notices.slice(notices),
    }
  }

  /** For a turn that is made of `call` and `finish`. */
  beginTurn() {
    this.messages.push(...this.#outbox.splice(0))
    this.#turnStart = this.messages.length
    this.session.beginTurn()
  }

  /** The model wants to end its turn. Gives the ruling. */
  async finish(lastReply) {
    this.tell(await this.session.lateNotices())
    const ruling = await this.session.finish(lastReply)
    if (this.options.drawsCards && ruling.verdict !== 'send-back')
      this.tell(await this.session.settle({ isFinish: true }))
    this.tell([...ruling.notices, ...(ruling.verdict === 'send-back' ? [ruling.cause] : [])])
    return ruling
  }

  endTurn() {
    this.session.endTurn()
    this.messages.push(...this.#outbox.splice(0))
  }

  owed = () => this.session.owed()

  /** All that is owed, each as a rule's name and a file. */
  debts = async () => (await this.owed()).map(({ rule, file }) => `${rule.name} ${file}`)

  /**
   * Makes these calls, of which a string is a command line. Gives what became of each: the outcomes of the notices
   * that it drew, such as `deny`, `owe` or `hold`, or else its own outcome.
   */
  async fates(...calls) {
    const fates = []
    for (const one of calls) {
      const { notices, outcome } = await this.call(typeof one === 'string' ? bash(one) : one)
      fates.push([...new Set(notices.map((notice) => notice.topic ?? notice.outcome))].join() || outcome)
    }
    return fates
  }

  /** Makes these calls, which must all pass without a word from the rules. */
  async does(...calls) {
    expect(await this.fates(...calls), this.text).toEqual(calls.map(() => 'passed'))
  }

  /** `/rules forgive`. */
  forgive = async (name) => this.tell(await this.session.forgive(name))

  /** `/rules reload`. */
  async reload() {
    const { frozen, project } = this
    const { snapshot, packages } = await frozen.reread(await project.snapshot(this.cwd, frozen.config))
    frozen.replace(snapshot, packages)
    this.session.forgetProblems()
  }

  /** Goes on in a new `Session`, which has only what the old one has stored on disk. */
  async saveAndLoad() {
    const { root, home } = this.project
    this.#world.store ??= storeOf(randomUUID(), root, join(home, 'state'))
    this.session.save()
    this.#open()
    await this.session.load()
  }

  /** A subagent, to drive directly, in `cwd` if that is given. With `task` and `replies`, the reply `delegate(task)` runs it. */
  subagent(options) {
    const { approve, tools, world } = this.options
    const own = { approve, tools, world, names: ['sub'], parent: this, ...options }
    this.helpers.push(new Agent(this.project, this.frozen, own))
    return this.helpers.at(-1)
  }
}

/** A git repository in a home folder of its own, and what its user does there. */
export class Project {
  home = scratchFolder()
  root = join(this.home, 'project')
  /** The name by which the other fixtures know the root. */
  project = this.root
  env = { PATH: process.env.PATH, HOME: this.home }
  agents = []
  shells = []
  #scripts = 0

  constructor() {
    mkdirSync(this.root)
    Object.assign(this, initRepository(this.home, this.root))
  }

  write = (files) => writeFiles(this.root, files)
  rules = (files) => writeFiles(join(this.root, '.agents', 'rules'), files)
  file = (name) => fileIn(this, name)
  /** A command of the user's, which no session sees. It throws if the command fails. */
  sh = (command) =>
    execFileSync('bash', ['-c', command], { cwd: this.root, env: this.env, stdio: 'pipe', encoding: 'utf8' })

  /** Puts commands into a script outside the project. The line that runs the script shows nothing of what it does. */
  script = (commands) => {
    const name = `script-${++this.#scripts}`
    writeFiles(this.home, { [name]: commands })
    return `sh "$HOME/${name}"`
  }

  /** Puts a program on the `PATH` of the project's commands. */
  program(name, text) {
    const folder = join(this.home, 'programs')
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, name), text, { mode: 0o755 })
    this.env.PATH = folder + delimiter + process.env.PATH
  }

  /** A command line that adds a line to a file unseen. */
  sneak = (path, line = 'let sneaked: any') => this.script(`echo '${line}' >> ${path}`)

  /** Writes these files, and commits everything. */
  commit = (files = {}) => {
    this.write(files)
    this.sh('git add . && git commit --quiet --allow-empty -m Work')
  }

  get platform() {
    return { ...nodePlatform(), home: this.home, defaultAgentsHome: undefined }
  }

  snapshot = (cwd, config) => loadSnapshot(localFileSystem, { cwd, root: this.root }, config, this.platform)

  /**
   * Starts an agent on the rules that are on disk. `rules` and `files`, if given, are committed first.
   * The other options: `config` (the plugin's), `cwd` (from the root), `names` (for `agents` keys), `state`, `answers`,
   * `approve` (`approved`, `rejected`, `nobody-to-ask`, or a function from the ruling to one of those),
   * `tools` (more of them, as in `TOOLS`) and `world` (members to replace).
   */
  start = async ({ rules, files, cwd = '.', ...options } = {}) => {
    if (rules) this.rules(rules)
    if (rules || files) this.commit(files)
    const { value: config, issues } = Config['~standard'].validate(options.config)
    if (issues) throw new Error(issues[0].message)
    const snapshot = await this.snapshot(join(this.root, cwd), config)
    return new Agent(this, new FrozenRules(snapshot, config, this.platform, () => localFileSystem), options)
  }

  async close() {
    for (const shell of this.shells.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode))
      killGroup(shell.pid)
    await Promise.all(this.agents.map((agent) => agent.jobsEnded()))
    removeFolder(this.home)
  }
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  async project({}, use) {
    const project = new Project()
    await use(project)
    await project.close()
  },
})

/** Commits these rules and files. */
export function repositoryIn(project, files, rules = { 'r.md': ANY }) {
  project.rules(rules)
  project.commit(files)
  return project
}

/** Plays one turn, which must end well, and gives how many requests it took. */
export async function requestsOf(agent, ...replies) {
  const { end, requests, told } = await agent.turn(...replies)
  expect(end, told.join('\n')).toBe('completed')
  return requests
}

/** Gives a new agent after one turn, which must end well. */
export async function play(project, replies, options) {
  const agent = await project.start(options)
  await requestsOf(agent, ...replies)
  return agent
}
