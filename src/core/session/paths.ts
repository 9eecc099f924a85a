/** Gives the model each path rule with its first read of a matching file, and before its first change to one. */
import type { Event } from '../events/event.ts'
import { pathToShow } from '../judge/redact.ts'
import type { Notice } from '../render/notices.ts'
import { fitPathRules, type PathRuleOccasion, type PathRules } from '../render/path-rules.ts'
import type { Rule } from '../rules/rule.ts'
import { eventsOfEffects } from '../tools/call-events.ts'
import { toolNamed } from '../tools/index.ts'
import { PartialCall } from '../tools/partial-call.ts'
import { parseArguments } from '../tools/tool.ts'
import type { Context } from './context.ts'
import { isWaiting, whenGiven } from './given.ts'
import type { ReplyWatch } from './reply.ts'
import type { Ruling } from './world.ts'

const MAX_PAUSES = 5

const isChange = ({ type }: Pick<Event, 'type'>): boolean => type === 'change'

const pathRulesOf = ({ rules, agent }: Context): Rule[] =>
  rules.forAgent(agent).rules.filter(({ kind }) => kind === 'path')

/** The path rules for these files that the model has yet to see, and the first file that one of them is for. */
async function unseenFor(
  context: Context,
  occasion: PathRuleOccasion,
  files: readonly string[],
): Promise<PathRules> {
  const { book, state } = context
  const fileFor = (rule?: Rule) => files.find((file) => rule && book.globs.cover(rule.globs, file))
  const leftOut = new Set(state.turn.pathRules.leftOut)
  const rules = pathRulesOf(context).filter(
    (rule) => fileFor(rule) !== undefined && !whenGiven(state, 'path_match', rule) && !leftOut.has(rule.path),
  )
  const file = rules.length > 0 ? await pathToShow(book, fileFor(rules[0]) ?? '') : ''
  return { outcome: 'given', occasion, rules, file }
}

/** One turn's path rules share `maxBytes`. The rules that do not fit are named instead, and hold up nothing. */
function withinBudget(context: Context, unseen: PathRules): PathRules | undefined {
  const [{ pathRules }, { maxBytes }] = [context.state.turn, context.rules.config]
  const { count, bytes } = fitPathRules(unseen, maxBytes, pathRules.bytes)
  const rest = unseen.rules.slice(count)
  pathRules.bytes += bytes
  if (rest.length > 0) {
    const [rules, isRepeat] = [rest.map(({ name }) => name), pathRules.leftOut.length > 0]
    context.tell({ outcome: 'note', topic: 'left-out', rules, maxBytes, isRepeat })
    pathRules.leftOut.push(...rest.map(({ path }) => path))
  }
  return count > 0 ? { ...unseen, rules: unseen.rules.slice(0, count) } : undefined
}

/** Sends the path rules for a call's files. It gives a cause to deny the call if it would change one of them. */
export async function givePathRules(context: Context, events: readonly Event[]): Promise<Notice | undefined> {
  const { state } = context
  const pathsOf = (type: Event['type']) => events.flatMap((event) => (event.type === type ? event.paths : []))
  // A command that changes one file is not held up by the rules for another that it only reads.
  const forChanges = await unseenFor(context, 'deny', pathsOf('change'))
  const unseen = forChanges.rules.length > 0 ? forChanges : await unseenFor(context, 'read', pathsOf('read'))
  const unsent = unseen.rules.filter((rule) => !isWaiting(state, 'path_match', rule))
  const notice = withinBudget(context, { ...unseen, rules: unsent })
  if (notice) context.tell(notice)
  const coming = forChanges.rules.filter(({ path }) => !state.turn.pathRules.leftOut.includes(path))
  return coming.length > 0 ? { ...forChanges, rules: coming } : undefined
}

/** Pauses a reply as soon as it names a file to change whose rules the model has not seen. */
export function watchPaths(context: Context, cwd?: string): ReplyWatch | undefined {
  if (pathRulesOf(context).length === 0) return undefined
  const workspace = context.workspaceIn(cwd)
  const calls = new Map<number, PartialCall>()
  const checked = new Set<string | undefined>([undefined])

  async function pauseFor(files: Promise<(readonly string[])[]>): Promise<Ruling | undefined> {
    const { pathRules } = context.state.turn
    const changed = (await files).flat()
    if (pathRules.pauses >= MAX_PAUSES) return undefined
    const notice = withinBudget(context, await unseenFor(context, 'pause', changed))
    if (!notice) return undefined
    const lastPause = ++pathRules.pauses === MAX_PAUSES ? MAX_PAUSES : undefined
    return context.ruling('interrupt', { ...notice, lastPause })
  }

  return {
    take({ source, index, tool, piece }) {
      if (source !== 'tool') return undefined
      const call = calls.get(index) ?? new PartialCall(tool)
      calls.set(index, call)
      const isComplete = call.push(piece).some(({ type }) => type === 'complete')
      if (isComplete && toolNamed(call.tool).runsCommands) {
        const effects = eventsOfEffects(call.tool, parseArguments(call.json), workspace)
        return pauseFor(effects.then((events) => events.filter(isChange).map(({ paths }) => paths)))
      }
      const changes = call.acts.filter((act) => isChange(act) && !checked.has(act.path))
      for (const { path } of changes) checked.add(path)
      return changes.length > 0
        ? pauseFor(Promise.all(changes.map(({ path }) => workspace.pathsOf(path))))
        : undefined
    },
  }
}
