import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { CallWatcher } from '../core/match/call-watcher.ts'
import { changesFile } from '../core/match/tools.ts'
import { renderFrame } from '../core/render/frames.ts'
import type { Rule } from '../core/rules/rule.ts'
import type { SessionRules } from '../core/session-rules.ts'
import { clip } from '../core/text.ts'
import { Blocks } from './blocks.ts'
import { shownLedger, waitingLedger } from './conversation.ts'
import { gateCalls } from './gate.ts'
import { type Interrupt, interruptReplies, type Observer } from './interrupts.ts'
import { cwdOf } from './read-rules.ts'
import { realProjectPath } from './real-path.ts'
import type { Letter } from './sessions.ts'
import type { Shared } from './shared.ts'

const LEADS = {
  read: (file: string) => `This rule applies to ${file} and files like it.`,
  stop: (file: string) =>
    `The harness paused your reply, because this rule applies to ${file} and you had not seen it. ` +
    'Nothing in that reply was run. Go on, with the rule in mind.',
  deny: (file: string) =>
    `This rule applies to ${file} and you had not seen it, so the call did not run. Make it again, with the rule in mind.`,
}

/** Gives the model each path rule with its first read of a matching file, and before its first change to one. */
export function paths(ctx: Context, shared: Shared): void {
  const { config, sessions } = shared

  function rulesOf(agent: Agent): SessionRules | undefined {
    const { rules } = sessions.of(agent)
    return rules?.rules.some(({ kind }) => kind === 'path') ? rules : undefined
  }

  /** A watcher that matches nothing, and only finds out which file a call is about. */
  const locator = (agent: Agent, { matcher }: SessionRules, tool: string) =>
    new CallWatcher(matcher, tool, cwdOf(agent), () => false)

  async function unseenRules(
    agent: Agent,
    rules: SessionRules,
    call: CallWatcher,
    duringCalls: boolean,
  ): Promise<Rule[]> {
    if (!call.spelledPath) return []
    const real = await realProjectPath(ctx, rules, cwdOf(agent), call.spelledPath)
    const files = real ? [...call.paths, real] : call.paths
    const matching = rules.rules.filter(
      ({ kind, globs }) => kind === 'path' && files.some((file) => rules.matcher.globs.cover(globs, file)),
    )
    const ledger = matching.length > 0 ? shownLedger(agent, duringCalls) : undefined
    return matching.filter((rule) => !ledger?.since('path_match', rule))
  }

  function letterFor(occasion: keyof typeof LEADS, rules: Rule[], call: CallWatcher): Letter {
    const file = clip(call.paths.at(-1) ?? '', 200)
    const lead = LEADS[occasion](file)
    return {
      text: rules
        .map((rule) =>
          renderFrame({ tag: 'system-reminder', reason: 'path_match', rule, lead }, config.maxBytes),
        )
        .join('\n\n'),
      summary: `Path ${rules.length === 1 ? 'rule' : 'rules'} ${rules.map(({ name }) => name).join(', ')} for ${file}`,
    }
  }

  function observe(agent: Agent, rules: SessionRules): Observer {
    const blocks = new Blocks()
    /** `null` once a call has been dealt with. */
    const calls = new Map<number, CallWatcher | null>()

    async function stopFor(call: CallWatcher): Promise<Interrupt | undefined> {
      const { turn } = sessions.of(agent)
      const unseen = (await unseenRules(agent, rules, call, false)).filter((rule) => turn.mayPauseFor(rule))
      return unseen.length > 0
        ? { ...letterFor('stop', unseen, call), onRetry: () => turn.countPause(unseen) }
        : undefined
    }

    return (chunk) => {
      const event = blocks.read(chunk)
      if (event?.source !== 'tool' || calls.get(event.index) === null) return undefined
      const call = calls.get(event.index) ?? locator(agent, rules, event.tool)
      call.push(event.piece)
      const { action } = call.channel
      const isReady = changesFile(action) && call.spelledPath !== undefined
      calls.set(event.index, isReady || (action !== undefined && !changesFile(action)) ? null : call)
      return isReady ? stopFor(call) : undefined
    }
  }

  interruptReplies(ctx, shared, (agent) => {
    const rules = rulesOf(agent)
    return rules && observe(agent, rules)
  })

  gateCalls(ctx, shared, async (agent, { name, arguments: args }) => {
    const rules = rulesOf(agent)
    if (!rules) return undefined
    const call = locator(agent, rules, name)
    call.push(JSON.stringify(args ?? {}))
    const changes = changesFile(call.channel.action)
    const unseen =
      changes || call.channel.action === 'read' ? await unseenRules(agent, rules, call, true) : []
    const state = sessions.of(agent)
    const waiting = waitingLedger(state)
    const unsent = unseen.filter((rule) => !waiting.since('path_match', rule))
    if (unsent.length > 0) state.outbox.push(letterFor(changes ? 'deny' : 'read', unsent, call))
    return changes && unseen.length > 0 ? letterFor('deny', unseen, call).text : undefined
  })
}
