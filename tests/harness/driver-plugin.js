// Loaded into the real host, where it does for a test what the web app does for a user.
import { randomUUID } from 'node:crypto'
import { flushCompileCache } from 'node:module'
import { buffer } from 'node:stream/consumers'
import { getHeapSnapshot } from 'node:v8'
import { onChunk } from './chunks.js'

export const name = 'test-driver'
export const inject = ['agents', 'agentDefaultModel', 'sessions']

/** Only the older host has `events`. */
const eventsOf = (session) => session.events ?? session.snapshotEvents()

export function apply(ctx) {
  const handles = new Map()
  let commandAbort
  const loaded = []
  /** Holds what a test registers with `evaluate`, between `load` and `unload`. */
  let scope
  const agentOf = (id) => ctx.agents.get(id)
  const prose = new WeakMap()
  onChunk(ctx, (agent, { type, text }) => {
    if (type === 'text-delta') prose.set(agent, (prose.get(agent) ?? '') + text)
  })

  async function open(method, options, preset) {
    const { provider, model } = ctx.agentDefaultModel.currentSelection()
    const setup = preset && (async (agentCtx) => void (await ctx.get('agentPresets').mount(agentCtx, preset)))
    const handle = await ctx.agents[method]({ ...options, agentOptions: { provider, model }, setup })
    handles.set(handle.agent.id, handle)
    return handle.agent.id
  }

  const create = (meta, seeding) =>
    open('create', { sessionId: randomUUID(), meta, ...seeding }, meta.agentPreset)

  function branch(header, seed) {
    const meta = { cwd: header.cwd, parentSession: header.id }
    return 'isSeeded' in header
      ? create({ ...meta, isSeeded: true }, { seed, inheritedEventCount: seed.length })
      : create({ ...meta, seedLength: seed.length }, { seed })
  }

  const operations = {
    create: ({ cwd, preset }) => create({ cwd, ...(preset && { agentPreset: preset }) }),
    resume: (id) => open('resume', { resumeSessionId: id }),
    fork: (id) => branch(agentOf(id).session.header, eventsOf(agentOf(id).session)),
    /** Cuts where later hosts' web apps do. */
    forkAtTurnEnd(id, turn) {
      const { session } = agentOf(id)
      const events = eventsOf(session)
      const end = events.findIndex(({ type, data }) => type === 'turn/end' && data.turn === turn)
      return branch(session.header, events.slice(0, end + 1))
    },
    async forkStored(id) {
      const { session, events } = await ctx.get('sessionQuery').readSession(id)
      return branch(session, events)
    },
    /** Plays one turn, and returns how it ended. */
    async say(id, text) {
      const agent = agentOf(id)
      agent.followup({
        id: randomUUID(),
        role: 'user',
        content: [{ type: 'text', text }],
        source: { kind: 'user' },
      })
      await agent.whenIdle()
      await ctx.sessions.flush(agent.session)
      return eventsOf(agent.session).findLast(({ type }) => type === 'turn/end').data.reason
    },
    cancel: (id) => agentOf(id).cancel({ kind: 'user' }),
    async command(id, line) {
      commandAbort = new AbortController()
      return (await ctx.get('commands').execute(agentOf(id), line, [], commandAbort.signal))?.result
    },
    cancelCommand: () => commandAbort.abort(),
    log: (id) => JSON.stringify(eventsOf(agentOf(id).session)),
    /** All the prose that the agent has received. Only the older host logs it as it comes. */
    streamed: (id) => prose.get(agentOf(id)) ?? '',
    messages: (id) => agentOf(id).session.deriveMessages(),
    append: (id, message) =>
      void agentOf(id).session.append('user/message', message, { surfaceOp: 'append' }),
    /** Runs a function of the test's, given as source, with the host's context. */
    evaluate: (source, ...args) => new Function(`return (${source})`)()(scope?.ctx ?? ctx, ...args),
    /** Whether any string on the heap holds these bytes. As a string, the question would answer itself. */
    heapHolds: async (bytes) => (await buffer(getHeapSnapshot())).includes(Buffer.from(bytes)),
    async dispose(id) {
      await handles.get(id).dispose()
      handles.delete(id)
    },
    /**
     * Starts the installed plugin beside its disabled row, and then the test's own plugins. The host would undo a
     * change to the row soon after boot.
     */
    async load(config, plugins, variables) {
      for (const [key, value] of variables) {
        if (value) process.env[key] = value
        else delete process.env[key]
      }
      const loader = ctx.get('loader')
      const row = [...loader.entries()].find(({ options }) => options.id === 'agents-rules')
      for (const [url, ownConfig] of [[row.options.name, config], ...plugins])
        loaded.push(await ctx.root.plugin(await row.parent.tree.import(url), ownConfig))
      scope = await ctx.inject(inject, () => {})
    },
    /** Ends every session and those plugins, and returns how many agents are still there. */
    async unload(mark) {
      await Promise.all([...handles.keys()].map(operations.dispose))
      for (const plugin of loaded.splice(0)) await plugin.dispose()
      await scope.dispose()
      console.error(mark)
      return ctx.agents.list().length
    },
  }

  process.on('message', async ({ number, operation, args }) => {
    try {
      process.send({ number, value: await operations[operation](...args) })
    } catch (error) {
      process.send({ number, error: error.stack })
    }
  })
  process.on('disconnect', () => ctx.get('appExit')(0))
  // A failed boot is reported by the host itself.
  ctx
    .get('loader')
    .await()
    .then(
      () => {
        // Node writes its compile cache as it exits, and most tests' hosts are killed.
        flushCompileCache()
        process.send({ number: 0 })
      },
      () => {},
    )
}
