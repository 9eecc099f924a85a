import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Event } from '../../core/events/event.ts'
import { pathToShow } from '../../core/judge/redact.ts'
import { MAX_PAUSES } from '../../core/judge/turn.ts'
import { type Occasion, pathDenial, renderLeftOut, renderPathRules } from '../../core/render/path-rules.ts'
import type { Rule } from '../../core/rules/rule.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { clip } from '../../core/text.ts'
import { parseArguments } from '../../core/tools/tool.ts'
import { eventsOfEffects } from '../../core/tools/call-events.ts'
import { toolNamed } from '../../core/tools/index.ts'
import { PartialCall } from '../../core/tools/partial-call.ts'
import { eventsOf } from '../calls/events.ts'
import { Blocks } from '../replies/blocks.ts'
import { shownLedger, waitingLedger } from '../session/conversation.ts'
import { gateCalls } from '../calls/gate.ts'
import { type Interrupt, interruptReplies, type Observer } from '../replies/interrupts.ts'
import { warn } from '../log.ts'
import type { Shared } from '../shared.ts'
import { workspaceOf } from '../files/workspace.ts'

/** Path rules that the model has yet to see, and the first file that they are for. */
interface Unseen {
  rules: Rule[]
  file: string
}

const isChange = ({ type }: Pick<Event, 'type'>): boolean => type === 'change'

/** Gives the model each path rule with its first read of a matching file, and before its first change to one. */
export function paths(ctx: Context, shared: Shared): void {
  const { config, sessions } = shared

  function rulesOf(agent: Agent): SessionRules | undefined {
    const { rules } = sessions.of(agent)
    return rules?.rules.some(({ kind }) => kind === 'path') ? rules : undefined
  }

  async function unseenFor(
    agent: Agent,
    frozen: SessionRules,
    files: readonly string[],
    duringCalls: boolean,
  ): Promise<Unseen> {
    const state = sessions.of(agent)
    const fileFor = (rule?: Rule) => files.find((file) => rule && frozen.book.globs.cover(rule.globs, file))
    const matching = frozen.rules.filter((rule) => rule.kind === 'path' && fileFor(rule) !== undefined)
    const ledger = matching.length > 0 ? shownLedger(state, duringCalls) : undefined
    const rules = matching.filter(
      (rule) => !ledger?.given('path_match', rule) && !state.turn.pathRules.leftOut.has(rule),
    )
    return { rules, file: await pathToShow(frozen.book, fileFor(rules[0]) ?? '') }
  }

  /** One turn's path rules share `maxBytes`. Those that do not fit are named instead, and hold up nothing. */
  function withinBudget(agent: Agent, occasion: Occasion, { rules, file }: Unseen) {
    if (rules.length === 0) return undefined
    const { turn, outbox } = sessions.of(agent)
    const { maxBytes } = config
    const { bytes: spent, leftOut } = turn.pathRules
    const message = renderPathRules(occasion, rules, file, { maxBytes, spent })
    turn.pathRules.bytes += message.bytes
    const rest = rules.slice(message.given.length)
    if (rest.length > 0) {
      const note = renderLeftOut(rest, maxBytes)
      warn(clip(note.summary, 300))
      if (leftOut.size === 0) outbox.post(note)
      for (const rule of rest) leftOut.add(rule)
    }
    return message.given.length > 0 ? message : undefined
  }

  function observe(agent: Agent, rules: SessionRules): Observer {
    const blocks = new Blocks()
    const workspace = workspaceOf(ctx, agent, rules)
    const calls = new Map<number, PartialCall>()
    const checked = new Set<string | undefined>([undefined])

    async function pauseFor(files: Promise<(readonly string[])[]>): Promise<Interrupt | undefined> {
      const { pathRules } = sessions.of(agent).turn
      const changed = (await files).flat()
      if (pathRules.pauses >= MAX_PAUSES) return undefined
      const message = withinBudget(agent, 'pause', await unseenFor(agent, rules, changed, false))
      if (!message || ++pathRules.pauses < MAX_PAUSES) return message
      const summary = `Paused ${MAX_PAUSES} times, so further path rules come with denied calls. ${message.summary}`
      warn(summary)
      return { text: message.text, summary }
    }

    function take(chunk: StreamChunk) {
      const next = blocks.read(chunk)
      if (next?.source !== 'tool') return undefined
      const call = calls.get(next.index) ?? new PartialCall(next.tool)
      calls.set(next.index, call)
      const isComplete = call.push(next.piece).some(({ type }) => type === 'complete')
      if (isComplete && toolNamed(call.tool).runsCommands) {
        const effects = eventsOfEffects(call.tool, parseArguments(call.json), workspace)
        return pauseFor(effects.then((events) => events.filter(isChange).map(({ paths }) => paths)))
      }
      const changes = call.acts.filter((act) => isChange(act) && !checked.has(act.path))
      for (const { path } of changes) checked.add(path)
      return changes.length > 0
        ? pauseFor(Promise.all(changes.map(({ path }) => workspace.pathsOf(path))))
        : undefined
    }
    return { take }
  }

  interruptReplies(ctx, shared, (agent) => {
    const rules = rulesOf(agent)
    return rules && observe(agent, rules)
  })

  gateCalls(ctx, shared, async (agent, call) => {
    const all = await eventsOf(ctx, shared, sessions.of(agent), call)
    const rules = rulesOf(agent)
    if (!rules) return undefined
    const events = all.filter((event) => isChange(event) || event.type === 'read')
    const unseenIn = (some: Event[]) =>
      unseenFor(
        agent,
        rules,
        some.flatMap(({ paths }) => paths),
        true,
      )
    // A command that changes one file is not held up by the rules for another that it only reads.
    const forChanges = await unseenIn(events.filter(isChange))
    const changes = forChanges.rules.length > 0
    const unseen = changes ? forChanges : await unseenIn(events)
    const state = sessions.of(agent)
    const waiting = waitingLedger(state)
    const unsent = unseen.rules.filter((rule) => !waiting.given('path_match', rule))
    const message = withinBudget(agent, changes ? 'deny' : 'read', { ...unseen, rules: unsent })
    if (message) state.outbox.post(message)
    const coming = unseen.rules.filter((rule) => !state.turn.pathRules.leftOut.has(rule))
    return changes && coming.length > 0 ? pathDenial(coming) : undefined
  })
}
