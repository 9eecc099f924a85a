/** Whether a rule's `scope` and `globs` take in an event. */
import { kindOf } from '../conditions/index.ts'
import type { Condition } from '../conditions/kind.ts'
import { type Channel, type Event, OTHER_FILE_TOOLS, type Span } from '../events/event.ts'
import type { Globs } from '../globs.ts'
import type { Scope, EnforcedRule } from '../rules/rule.ts'
import { toolNamed } from '../tools/index.ts'

export type Miss = 'scope' | 'glob' | 'own file'

function spares(
  { globs, stream }: EnforcedRule,
  { glob }: Scope,
  { spared }: Pick<Channel, 'spared'>,
): boolean {
  if (spared === undefined || stream.redact) return spared === 'always'
  return spared !== 'by-rules-with-globs' || globs.length > 0 || glob !== undefined
}

function admits(rule: EnforcedRule, scope: Scope, channel: Channel): boolean {
  const { source, tool } = scope
  if (source !== channel.source) return false
  if (tool === undefined) return !spares(rule, scope, channel)
  const isOtherFileTool = () => tool !== 'write' && tool !== 'edit' && toolNamed(tool).changesFiles === true
  return channel.scopes.includes(tool) || (channel.scopes.includes(OTHER_FILE_TOOLS) && isOtherFileTool())
}

/** Whether the rule could apply to this channel, for some file. */
export function listensTo(rule: EnforcedRule, channel: Channel): boolean {
  return (
    (channel.source === 'tool' || rule.globs.length === 0 || rule.stream.takesFileless === true) &&
    rule.stream.scopes.some((scope) => admits(rule, scope, channel))
  )
}

/** Whether any condition of the rule could hold for a call, if no more than its channel is known. */
export function mayApply(rule: EnforcedRule, channel: Channel): boolean {
  // A command can do anything to a file.
  const isCommand = channel.type === 'command'
  return rule.stream.conditions
    .map(kindOf)
    .some(({ isAboutCommands, isAboutPaths, isAboutRemovals, judges, role, comesFirst }) => {
      if (role === 'obliges') return isCommand || (!!comesFirst && channel.type === 'change')
      if (role && rule.stream.hasTrigger) return false
      if (isAboutCommands || isAboutPaths || isAboutRemovals) return isCommand || judges?.(channel)
      return listensTo(rule, channel)
    })
}

/** Tells whether a match lies in a part of the event's text that its rule leaves alone. */
export function sparedTest(
  event: Event,
): (match: { rule: EnforcedRule; condition: Condition; span?: Span; within?: string }) => boolean {
  let parts: Span[] | undefined
  return ({ rule, condition, span, within }) => {
    if (!event.sparedIn || !span || kindOf(condition).isAboutCommands || within !== undefined) return false
    if (listensTo(rule, { ...event, spared: 'unless-secret' })) return false
    parts ??= event.sparedIn(event.text ?? '', event.isUnfinished ?? false)
    return parts.some(({ start, end }) => start <= span.start && span.end <= end)
  }
}

export function missOf(rule: EnforcedRule, event: Event, globs: Globs): Miss | undefined {
  const scopes = rule.stream.scopes.filter((scope) => admits(rule, scope, event))
  if (scopes.length === 0) return 'scope'
  const needsNoFile =
    rule.globs.length === 0 ||
    (rule.stream.takesFileless && event.paths.length === 0 && event.type !== 'change')
  if (needsNoFile && scopes.some(({ glob }) => glob === undefined)) return undefined
  const scopeGlobs = scopes.flatMap(({ glob }) => glob ?? [])
  const covers = (path: string) =>
    globs.cover(rule.globs, path) && (scopeGlobs.length < scopes.length || globs.cover(scopeGlobs, path))
  return event.paths.some(covers) ? undefined : 'glob'
}
