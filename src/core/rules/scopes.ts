import { message, type Message } from '../../messages/index.ts'
import { globProblem, withoutLeadingExtglob } from '../globs.ts'
import type { Header } from '../header/header.ts'
import { nearMiss } from '../near-miss.ts'
import { splitList } from '../header/quotes.ts'
import { isKnownTool } from '../tools/index.ts'
import type { Scope } from './rule.ts'
import { dshNameFor } from './tool-names.ts'

const DEFAULT_SCOPES: Scope[] = [{ source: 'text' }, { source: 'tool' }]
const TOOL_SCOPE = /^(?:(?:tool|toolcall)(?:\s*:\s*([\w.-]+))?|([\w.-]+))\s*(?:\((.+)\))?$/i
const COMMON_NAMES = ['text', 'thinking', 'tool', 'write', 'edit', 'bash']
/** oh-my-pi's names for the host's tools. */
const OMP_TOOLS = new Map([
  ['task', 'subagent'],
  ['todo', 'todo_write'],
  ['ask', 'ask_user_question'],
])
const FORMS = message('scopeForms')

/** Any name may be that of a plugin's tool, so only a likely mistake gets advice. `named` are all the scope's words. */
function adviceOn(tool: string, isBare: boolean, named: string[]): Message | undefined {
  const ours = dshNameFor(tool)
  // A rule that is shared between agents may give a tool under each of its names.
  if (ours) return named.includes(ours) ? undefined : message('useHostsToolName', ours)
  if (isKnownTool(tool) || COMMON_NAMES.includes(tool)) return undefined
  const meant = /^(?:prose|all|any)$/.test(tool) ? 'text' : nearMiss(tool, COMMON_NAMES)
  if (meant) return message('didYouMean', meant)
  return isBare && !tool.startsWith('mcp__') ? message('writeToolPrefix', tool, FORMS) : undefined
}

export function readScopes(header: Header): Scope[] {
  const words = header.words('scope')
  if (words.length === 0) return DEFAULT_SCOPES
  const named = words.flatMap(({ text }) => TOOL_SCOPE.exec(text.toLowerCase())?.slice(1, 3) ?? [])
  return words.flatMap(({ text, line }): Scope[] => {
    const lower = text.toLowerCase()
    if (lower === 'text' || lower === 'thinking') return [{ source: lower }]
    const [whole, prefixed, bare, globs] = TOOL_SCOPE.exec(text) ?? []
    const written = (prefixed ?? bare)?.toLowerCase()
    const tool = OMP_TOOLS.get(written ?? '') ?? written
    const files = splitList(globs ?? '')
    const problem =
      !whole || tool === 'text' || tool === 'thinking' ? FORMS : files.map(globProblem).find(Boolean)
    if (problem) {
      header.report('error', line, message('scopeIgnored', text, problem))
      return []
    }
    const advice = tool && adviceOn(tool, bare !== undefined && tool === written, named)
    if (advice) header.report('warning', line, message('scopeMeansTool', text, tool, advice))
    const scope: Scope = { source: 'tool', ...(tool && { tool }) }
    // A plugin may well have a tool of the name as it is written.
    const scopes = tool === written ? [scope] : [{ ...scope, tool: written }, scope]
    return files.length > 0
      ? scopes.flatMap((one) => files.map((glob) => ({ ...one, glob: withoutLeadingExtglob(glob) })))
      : scopes
  })
}

export function scopeText({ source, tool, glob }: Scope): string {
  return source + (tool ? `:${tool}` : '') + (glob ? `(${glob})` : '')
}
