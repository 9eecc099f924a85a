/** Whether a rule's `scope` and `globs` take in an event. */
import type { Channel, Event } from '../events/event.ts'
import type { Globs } from '../globs.ts'
import type { Scope, StreamRule } from '../rules/rule.ts'

export type Miss = 'scope' | 'glob' | 'own file'

function admits({ source, tool }: Scope, channel: Channel): boolean {
  if (source !== channel.source) return false
  if (tool === undefined) return channel.spared === undefined
  return tool === channel.tool || channel.scopes.includes(tool)
}

/** Whether the rule could apply to this channel, for some file. */
export function listensTo(rule: StreamRule, channel: Channel): boolean {
  return (
    (channel.source === 'tool' || rule.globs.length === 0) &&
    rule.stream.scopes.some((scope) => admits(scope, channel))
  )
}

export function missOf(rule: StreamRule, event: Event, globs: Globs): Miss | undefined {
  const scopes = rule.stream.scopes.filter((scope) => admits(scope, event))
  if (scopes.length === 0) return 'scope'
  if (rule.globs.length === 0 && scopes.some(({ glob }) => glob === undefined)) return undefined
  const scopeGlobs = scopes.flatMap(({ glob }) => glob ?? [])
  const covers = (path: string) =>
    globs.cover(rule.globs, path) && (scopeGlobs.length < scopes.length || globs.cover(scopeGlobs, path))
  return event.paths.some(covers) ? undefined : 'glob'
}
