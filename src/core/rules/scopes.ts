import { globProblem, withoutLeadingExtglob } from '../globs.ts'
import type { Header } from '../header/header.ts'
import { nearMiss } from '../near-miss.ts'
import { splitList } from '../header/quotes.ts'
import type { Scope } from './rule.ts'

const DEFAULT_SCOPES: Scope[] = [{ source: 'text' }, { source: 'tool' }]
const TOOL_SCOPE = /^(?:(?:tool|toolcall)(?:\s*:\s*([\w.-]+))?|([\w.-]+))\s*(?:\((.+)\))?$/i
const COMMON_NAMES = ['text', 'thinking', 'tool', 'write', 'edit', 'bash']
const RARER_NAMES = ['pwsh', 'read', 'grep', 'glob']
/** oh-my-pi's names for the host's tools. */
const OMP_TOOLS = new Map([
  ['task', 'subagent'],
  ['todo', 'todo_write'],
  ['ask', 'ask_user_question'],
])
const FORMS = 'Use text, thinking, tool, tool:NAME, tool:NAME(glob) or tool(glob).'

export function readScopes(header: Header): Scope[] {
  const words = header.words('scope')
  if (words.length === 0) return DEFAULT_SCOPES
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
      header.report('error', line, `The scope "${text}" is ignored. ${problem}`)
      return []
    }
    const isKnown = tool === undefined || COMMON_NAMES.includes(tool) || RARER_NAMES.includes(tool)
    const meant = isKnown
      ? undefined
      : /^(?:prose|all|any)$/.test(tool)
        ? 'text'
        : nearMiss(tool, COMMON_NAMES)
    if (meant)
      header.report('warning', line, `The scope "${text}" means a tool named ${tool}. Did you mean ${meant}?`)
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
