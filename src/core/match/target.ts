import type { Scope, Source, StreamRule } from '../rules/rule.ts'
import type { Globs } from '../globs.ts'
import { actionOf, isWatchedByDefault } from './tools.ts'

/** Where a text comes from. */
export interface Channel {
  source: Source
  /** The tool's own name, in lower case. */
  tool?: string
  /** The scope name that the text goes by, such as `write` for the `file_text` of `str_replace_editor`. */
  action?: string
}

/** The channel of a text that is given without its call. */
export function channelOf(source: Source, tool = 'edit'): Channel {
  if (source !== 'tool') return { source }
  const name = tool.toLowerCase()
  return { source, tool: name, action: actionOf(name) ?? 'edit' }
}

export type Miss = 'scope' | 'glob' | 'own file'

function admits(scope: Scope, { source, tool, action }: Channel): boolean {
  if (scope.source !== source) return false
  if (scope.tool === undefined) return tool === undefined || isWatchedByDefault(tool)
  return scope.tool === tool || scope.tool === action
}

/** Whether the rule could apply to this channel, for some file. */
export function listensTo(rule: StreamRule, channel: Channel): boolean {
  return (
    (channel.source === 'tool' || rule.globs.length === 0) &&
    rule.stream.scopes.some((scope) => admits(scope, channel))
  )
}

/** Why the rule does not apply to a text about the file with these paths, if it does not. */
export function missOf(
  rule: StreamRule,
  channel: Channel,
  paths: readonly string[],
  globs: Globs,
): Miss | undefined {
  const scopes = rule.stream.scopes.filter((scope) => admits(scope, channel))
  if (scopes.length === 0) return 'scope'
  if (rule.globs.length === 0 && scopes.some(({ glob }) => glob === undefined)) return undefined
  const scopeGlobs = scopes.flatMap(({ glob }) => glob ?? [])
  const covers = (path: string) =>
    globs.cover(rule.globs, path) && (scopeGlobs.length < scopes.length || globs.cover(scopeGlobs, path))
  return channel.source === 'tool' && paths.some(covers) ? undefined : 'glob'
}
