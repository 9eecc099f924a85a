// The real dsh, with the same `setUp`, `prompt`, `file` and `git` as the agents of `hooked.js`.
import { test as base } from '../e2e.js'
import { bash, delegate, edit, fileIn, read, write } from '../script.js'
import { repositoryIn } from '../shell.js'
import { runCli } from '../cli.js'
import { replyTo, SUBAGENT_TASK, SUMMARY } from './replies.js'

const TOOLS = {
  write,
  edit,
  read,
  run: bash,
  call: (name, args) => ({ calls: [{ name, args }] }),
  subagent: () => delegate(SUBAGENT_TASK),
}

/** By default dsh keeps a sixth of its context window as it is, which is more than any script says. */
const KEEP_LITTLE = { id: 'compaction-basic', config: { retainTokens: 100 } }

class Dsh {
  name = 'dsh'
  #box
  #sessionId

  constructor(box) {
    this.#box = box
    this.home = box.home
    this.project = box.project
    this.write = box.write
    this.rules = box.rules
    box.patch.push(KEEP_LITTLE)
    box.model.fallback.compaction = SUMMARY
  }

  file = (name) => fileIn(this, name)
  cli = (args) => runCli(this, args)

  async setUp({ files = { 'README.md': 'A project\n' }, rules = {} }) {
    this.git = repositoryIn(this, files, rules).git
  }

  /** One turn, in a host of its own. `code` is what a headless run gives for a turn that ends in the same way. */
  async prompt(prompt, script = [], { resume, env } = {}) {
    const { model } = this.#box
    let subRequests = []
    const translate = (planned) => async (request) => {
      const { text, steps, tokens, subScript } = await replyTo(request, planned)
      if (subScript) subRequests = model.subagent(SUBAGENT_TASK, ...subScript.map(translate))
      const calls = steps.flatMap(({ kind, args }) => TOOLS[kind](...args).calls)
      return { text, calls, usage: tokens && [tokens, 1], pieceSize: 64 }
    }
    model.script(...script.map(translate))

    const host = await this.#box.start({ env })
    const session = await (resume ? host.resume(this.#sessionId) : host.create())
    this.#sessionId = session.id
    const { kind } = await session.say(prompt)
    const { stdout, stderr } = await host.stop()
    return {
      code: kind === 'completed' ? 0 : 1,
      stdout,
      stderr,
      shown: stdout + stderr,
      requests: model.requests.splice(0),
      subRequests,
      compactions: model.sideRequests.splice(0).filter((request) => request.kind === 'compaction'),
    }
  }
}

export const test = base.extend({ agent: ({ box }, use) => use(new Dsh(box)) })
