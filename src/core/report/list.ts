import { kindOf } from '../conditions/index.ts'
import type { Problem } from '../problem.ts'
import type { Rule, RuleKind } from '../rules/rule.ts'
import { scopeText } from '../rules/scopes.ts'
import type { SessionRules } from '../session-rules.ts'
import { byteLength, clip, printable, sizeText } from '../text.ts'
import type { Style } from './style.ts'

const HEADINGS: Record<RuleKind | 'builtin' | 'recommended', string> = {
  always: 'Always: in the opening block',
  stream: 'Stream: enforced on what the model writes',
  path: 'Path: given with a matching file',
  'on-demand': 'On demand: the model asks for them',
  manual: 'Manual: given by /rules use NAME',
  disabled: 'Disabled',
  builtin: 'Built in: stream rules that only remind, unless marked',
  recommended: 'Recommended: built in, and off until .agents/rules.yml gives them an action',
}
const MAX_DETAIL = 70
const MAX_NAME_COLUMN = 30

export interface RuleRow {
  name: string
  path: string
  kind: RuleKind
  origin: Rule['origin']
  bytes: number
  description: string
  condition: unknown[]
  astCondition: unknown[]
  scope: string[]
  globs: string[]
  agents: string[]
  problems: Problem[]
}

function rowOf(
  { name, path, kind, origin, body, description = '', stream, globs, agents }: Rule,
  problems: Problem[],
): RuleRow {
  const valuesOf = (key: string) =>
    stream?.conditions.filter((condition) => kindOf(condition).key === key).map(({ value }) => value) ?? []
  return {
    name,
    path,
    kind,
    origin,
    bytes: byteLength(body),
    description,
    condition: valuesOf('condition'),
    astCondition: valuesOf('astCondition'),
    scope: stream?.scopes.map(scopeText) ?? [],
    globs,
    agents,
    problems,
  }
}

/** Every rule. A file or folder that could not be read is here too, as a disabled one. */
export function ruleRows({ rules, problems, snapshot }: SessionRules): RuleRow[] {
  const byPath = new Map<string, Problem[]>()
  for (const problem of problems) byPath.set(problem.path, [...(byPath.get(problem.path) ?? []), problem])
  return [...rules, ...snapshot.unread].map((rule) => rowOf(rule, byPath.get(rule.path) ?? []))
}

/** What decides when the rule applies. */
function triggerText({ kind, stream, globs, description, disabledBy }: Rule): string {
  if (kind === 'disabled' && disabledBy !== 'default') return `by ${disabledBy}`
  if (kind === 'path') return globs.join(', ')
  if (kind !== 'stream' || !stream) return description ?? ''
  return description ?? (stream.conditions.map(({ text }) => text).join('  ') || 'no usable condition')
}

/** The rules under a heading for each kind, in columns. `noteOn` adds to a rule's line. */
export function listLines(
  rules: Rule[],
  style: Style,
  noteOn: (rule: Rule) => string | undefined = () => undefined,
): string[] {
  const rows = rules.map((rule) => ({
    group:
      rule.disabledBy === 'default'
        ? 'recommended'
        : rule.origin === 'builtin' && rule.kind === 'stream'
          ? 'builtin'
          : rule.kind,
    name: printable(rule.name),
    facts: `${rule.origin.padEnd(7)} ${sizeText(byteLength(rule.body)).padStart(7)}`,
    notes: [
      noteOn(rule),
      rule.origin === 'builtin' && rule.stream?.action !== 'remind' && rule.stream?.action,
      rule.agents.length > 0 && `for ${rule.agents.join(', ')}`,
    ]
      .map((note) => (note ? `[${note}] ` : ''))
      .join(''),
    detail: clip(triggerText(rule), MAX_DETAIL),
  }))
  const width = Math.min(MAX_NAME_COLUMN, Math.max(0, ...rows.map(({ name }) => name.length)))
  return Object.entries(HEADINGS).flatMap(([group, heading]) => {
    const lines = rows
      .filter((row) => row.group === group)
      .map(({ name, facts, notes, detail }) =>
        `  ${name.padEnd(width)}  ${style.dim(facts)}  ${printable(notes + detail)}`.trimEnd(),
      )
    return lines.length > 0 ? [style.bold(heading), ...lines, ''] : []
  })
}

export function budgetLine({ block }: SessionRules, maxBytes: number): string {
  return `The opening block takes ${sizeText(byteLength(block.text ?? ''))} of its ${sizeText(Math.max(0, maxBytes))} budget.`
}
