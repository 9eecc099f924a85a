import { kindOf } from '../conditions/index.ts'
import { groupBy } from '../groups.ts'
import { actionOf, type Defaults } from '../judge/policy.ts'
import type { Problem } from '../problem.ts'
import { isStreamRule, type Rule, type RuleKind, type StreamRule } from '../rules/rule.ts'
import { scopeText } from '../rules/scopes.ts'
import { brokenRules, type SessionRules } from '../session-rules.ts'
import { byteLength, clip, sizeText } from '../text.ts'
import type { Style } from './style.ts'
import { tableLines } from './table.ts'

const HEADINGS: Record<RuleKind | 'builtin' | 'recommended' | 'broken', string> = {
  broken: 'Broken: not working as written',
  always: 'Always: in the opening block of every request',
  stream: 'Stream: enforced on what the model does, and sent only when they fire',
  path: 'Path: given with a matching file',
  'on-demand': 'On demand: the model asks for them',
  manual: 'Manual: given by /rules use NAME',
  disabled: 'Disabled',
  builtin: 'Built in: stream rules that come with the plugin',
  recommended: 'Recommended: built in, and off until .agents/rules.yml gives them an action',
}
const MAX_DETAIL = 70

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
  const byPath = groupBy(problems, ({ path }) => path)
  return [...rules, ...snapshot.unread].map((rule) => rowOf(rule, byPath.get(rule.path) ?? []))
}

/** What decides when the rule applies. */
function triggerText({ kind, stream, globs, description }: Rule): string {
  if (kind === 'path') return globs.join(', ')
  if (kind !== 'stream' || !stream) return description ?? ''
  return description ?? [...stream.conditions, ...(stream.limits ?? [])].map(({ text }) => text).join('  ')
}

function groupOf(rule: Rule, broken: ReadonlySet<Rule>): keyof typeof HEADINGS {
  if (broken.has(rule)) return 'broken'
  if (rule.disabledBy === 'default') return 'recommended'
  return rule.origin === 'builtin' && rule.kind === 'stream' ? 'builtin' : rule.kind
}

export function actionsText(rule: StreamRule, defaults: Defaults): string {
  const [inCalls, inProse] = [actionOf(rule, 'tool', defaults), actionOf(rule, 'text', defaults)]
  return rule.stream.action ?? (inCalls === inProse ? inCalls : `${inCalls} in calls, ${inProse} in prose`)
}

/** `shown`, in a table for each kind. `stateOf` says what a rule has done in a session. */
export function listLines(
  all: SessionRules,
  shown: Rule[],
  style: Style,
  stateOf: (rule: Rule) => string | undefined = () => undefined,
): string[] {
  const broken = brokenRules(all)
  return Object.entries(HEADINGS).flatMap(([group, heading]) => {
    const rows = [...shown, ...all.snapshot.unread]
      .filter((rule) => groupOf(rule, broken) === group)
      .map((rule) => [
        rule.name,
        rule.origin,
        sizeText(byteLength(rule.body)),
        isStreamRule(rule) && group !== 'broken' ? actionsText(rule, all.surroundings.config.ttsr) : '',
        stateOf(rule) ?? '',
        rule.agents.join(', '),
        rule.kind === 'disabled' && group !== 'recommended' ? (rule.disabledBy ?? '') : '',
        clip(triggerText(rule), MAX_DETAIL),
      ])
    const titles = ['Rule', 'From', 'Cost', 'Action', 'State', 'Agents', 'Off by', 'About']
    return rows.length > 0 ? [style.bold(heading), ...tableLines(titles, rows, style), ''] : []
  })
}

export function problemLines(problems: Problem[], style: Style): string[] {
  const rows = problems.map(({ path, line, severity, message }) => [`${path}:${line}`, severity, message])
  return rows.length > 0
    ? [style.bold('Problems'), ...tableLines(['Place', 'Severity', 'Problem'], rows, style), '']
    : []
}

export function budgetLine({ block }: SessionRules, maxBytes: number): string {
  return `The opening block takes ${sizeText(byteLength(block.text ?? ''))} of its ${sizeText(Math.max(0, maxBytes))} budget.`
}
