/** Makes an agent's `Session`, over the host's files, git and models. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Snapshot } from '../../core/discovery/load.ts'
import { exceptionsIn, keyOfException, mayHaveException } from '../../core/events/exceptions.ts'
import { JUDGING_INSTRUCTIONS } from '../../core/judge/questions.ts'
import type { Notice } from '../../core/render/notices.ts'
import { summarizeProblems } from '../../core/render/summary.ts'
import { FrozenRules } from '../../core/session/rules.ts'
import { Session } from '../../core/session/session.ts'
import { addNew } from '../../core/session/state.ts'
import type { Store, World } from '../../core/session/world.ts'
import { actsOf } from '../../core/tools/index.ts'
import { parseArguments } from '../../core/tools/tool.ts'
import { storeOf } from '../../node/store.ts'
import { filesOf } from '../files/file-system.ts'
import { sessionGit } from '../files/git.ts'
import { warn } from '../log.ts'
import { askOnce } from '../replies/one-off.ts'
import type { Shared } from '../shared.ts'
import { isOurs, notice, textOfMessage } from './messages.ts'
import { namesOf } from './read-rules.ts'
import type { Guard } from './sessions.ts'
import { type SessionHeader, readStored } from './stored.ts'
import { tell } from './tell.ts'

/** What a session can reach even while no agent has it open. */
const projectOf = (ctx: Context, id: string, { place, realRoot }: Snapshot, agent?: Agent): World => ({
  root: place.root,
  filesIn(cwd) {
    const fs = ctx.get('fs')
    return fs && filesOf(fs, cwd, realRoot)
  },
  git: sessionGit(ctx, agent),
  store: storeOf(id, realRoot),
})

const freeze = ({ root, config, platform }: Shared, snapshot: Snapshot): FrozenRules =>
  new FrozenRules(snapshot, config, platform, () => {
    const fs = root.get('fs')
    return fs && filesOf(fs, snapshot.place.root, snapshot.realRoot)
  })

function worldOf(
  { root: ctx, sessions, config, enforcing }: Shared,
  agent: Agent,
  snapshot: Snapshot,
): World {
  const [state, { realRoot }] = [sessions.of(agent), snapshot]
  return {
    ...projectOf(ctx, agent.id, snapshot, agent),
    askModel(request, signal, count) {
      const { provider, model } = config.judge
      const options = { provider, model, isQuick: true }
      const messages = [notice(agent, request, 'Judging an output')]
      return askOnce(ctx, agent, { ...options, system: JUDGING_INSTRUCTIONS, messages, signal }, (chunk) => {
        if (chunk.type !== 'usage') return
        const { inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens } = chunk.usage
        count(inputTokens + cacheReadTokens + cacheWriteTokens, outputTokens)
      })
    },
    turnSignal: () => state.signal,
    stopSignal: () => enforcing.feature?.stopping,
    neighbours() {
      const guards = (ctx.get('agents')?.list() ?? []).flatMap((other) => sessions.of(other).guard ?? [])
      const works = guards.flatMap(({ frozen, session }) =>
        frozen.snapshot.realRoot === realRoot ? session.state.work : [],
      )
      return [...new Set(works)].filter((work) => work !== state.guard?.session.state.work)
    },
    fault: (task, error) => enforcing.feature?.fault(task, error),
  }
}

/** The exceptions that the model has written, as far as its calls and our notices in the conversation show them. */
function plantedIn({ session }: Agent): string[] {
  return session
    .deriveMessages()
    .flatMap((message) => [
      ...(isOurs(message) && /^<system-reminder[^\n]*>\nYou added/.test(textOfMessage(message))
        ? [textOfMessage(message)]
        : []),
      ...message.content.flatMap((block) =>
        block.type === 'tool-call' && mayHaveException(block.arguments)
          ? actsOf(block.name, parseArguments(block.arguments)).map(({ text }) => text)
          : [],
      ),
    ])
    .flatMap((text) => exceptionsIn(text).map(keyOfException))
}

/** A fork has no state until its first step, so a fork of that fork has to look further back. */
async function originOf(ctx: Context, id: string | undefined, root: string): Promise<Store | undefined> {
  if (id === undefined) return undefined
  const store = storeOf(id, root)
  if (store.list().length > 0) return store
  const header =
    ctx.get('agents')?.get(id as Agent['id'])?.session.header ?? (await readStored(ctx, id)).session
  return originOf(ctx, header.parentSession, root)
}

/** A guard, and what its agent is to be told if it keeps that guard. */
interface Started {
  guard: Guard
  notices: Notice[]
}

/** Takes up the state that the agent's session has stored, or else that of the session that it was forked from. */
export async function startGuard(
  ctx: Context,
  shared: Shared,
  agent: Agent,
  snapshot: Snapshot,
): Promise<Started> {
  const frozen = freeze(shared, snapshot)
  const [names, { parentSession }] = [namesOf(ctx, agent), agent.session.header]
  const session = new Session(frozen, worldOf(shared, agent, snapshot), { agent: names })
  const origin = await originOf(ctx, parentSession, snapshot.realRoot).catch(() => undefined)
  const hasWorked = agent.session
    .deriveMessages()
    .some(({ content }) => content.some(({ type }) => type === 'tool-call'))
  const notices = await shared.contained('take up the stored state', () =>
    session.start({ origin, hasWorked }),
  )
  // Earlier releases stored no state, and a state may be lost.
  for (const key of plantedIn(agent)) addNew(session.state.work.planted, key)
  return { guard: { frozen, names, session }, notices: notices ?? [] }
}

/** A session that no agent has open, as it would be taken up. Nothing is stored, and no model is asked. */
export async function lookAtStored(
  ctx: Context,
  shared: Shared,
  { id, agentPreset, parentSession }: SessionHeader,
  snapshot: Snapshot,
): Promise<Guard> {
  const [frozen, names] = [freeze(shared, snapshot), ['main', ...(agentPreset ? [agentPreset] : [])]]
  const session = new Session(frozen, projectOf(shared.root, id, snapshot), { agent: names })
  await session.start({
    origin: await originOf(ctx, parentSession, snapshot.realRoot).catch(() => undefined),
  })
  return { frozen, names, session }
}

/** Makes a started guard the agent's own, which freezes its rules. */
export function keepGuard(shared: Shared, agent: Agent, { guard, notices }: Started): Guard {
  const state = shared.sessions.of(agent)
  if (state.guard) return state.guard
  state.guard = guard
  const { problems } = guard.session.rules
  if (problems.length > 0) warn(summarizeProblems(problems))
  tell(shared, agent, notices)
  return guard
}

export function subagentGuard(
  ctx: Context,
  shared: Shared,
  agent: Agent,
  { frozen, session: parent }: Guard,
): Guard {
  const names = namesOf(ctx, agent)
  return {
    frozen,
    names,
    session: new Session(frozen, worldOf(shared, agent, frozen.snapshot), { agent: names, parent }),
  }
}
