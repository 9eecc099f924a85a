import type { Column, ReportPart } from '../../contract.ts'
import { message, type Text } from '../../messages/index.ts'
import { kindOf } from '../conditions/index.ts'
import { groupBy } from '../groups.ts'
import { actionOf, type Defaults } from '../judge/policy.ts'
import { plainProblem, type PlainProblem, type Problem, wordsOfProblem } from '../problem.ts'
import {
  isEnforcedRule,
  type Rule,
  type RuleKind,
  type EnforcedRule,
  wordsOfDisabledBy,
} from '../rules/rule.ts'
import { scopeText } from '../rules/scopes.ts'
import { brokenRules, type SessionRules } from '../session-rules.ts'
import { byteLength, clip, sizeText } from '../text.ts'
import { heading, paragraph } from './parts.ts'

const GROUPS = [
  'broken',
  'always',
  'stream',
  'path',
  'on-demand',
  'manual',
  'disabled',
  'builtin',
  'recommended',
] as const
const MAX_DETAIL = 70

interface RuleRow {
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
  problems: PlainProblem[]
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
    problems: problems.map(plainProblem),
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

export const aboutText = (rule: Rule): string => clip(triggerText(rule), MAX_DETAIL)

function groupOf(rule: Rule, broken: ReadonlySet<Rule>): (typeof GROUPS)[number] {
  if (broken.has(rule)) return 'broken'
  if (rule.disabledBy === 'default') return 'recommended'
  return rule.origin === 'builtin' && rule.kind === 'stream' ? 'builtin' : rule.kind
}

export function actionsText(rule: EnforcedRule, defaults: Defaults): Text {
  const [inCalls, inProse] = [actionOf(rule, 'tool', defaults), actionOf(rule, 'text', defaults)]
  return rule.stream.action || inCalls === inProse
    ? message(`action.${rule.stream.action ?? inCalls}`)
    : message('action.bySource', message(`action.${inCalls}`), message(`action.${inProse}`))
}

const RULE_COLUMNS: Column[] = [
  { title: message('ruleColumn') },
  ...(['from', 'cost', 'action', 'state', 'agents', 'offBy'] as const).map((name) => ({
    title: message(`column.${name}`),
  })),
  { title: message('column.about'), isWide: true },
]

/** Lists the rules in `shown`, in a table for each kind. `stateOf` says what a rule has done in a session. */
export function listParts(
  all: SessionRules,
  shown: Rule[],
  stateOf: (rule: Rule) => Text | undefined = () => undefined,
): ReportPart[] {
  const broken = brokenRules(all)
  return GROUPS.flatMap((group): ReportPart[] => {
    const rows = [...shown, ...all.snapshot.unread]
      .filter((rule) => groupOf(rule, broken) === group)
      .map((rule) => [
        rule.name,
        message(`origin.${rule.origin}`),
        sizeText(byteLength(rule.body)),
        isEnforcedRule(rule) && group !== 'broken' ? actionsText(rule, all.surroundings.config.ttsr) : '',
        stateOf(rule) ?? '',
        rule.agents.join(', '),
        rule.kind === 'disabled' && group !== 'recommended' ? (wordsOfDisabledBy(rule) ?? '') : '',
        aboutText(rule),
      ])
    return rows.length > 0
      ? [heading(message(`group.${group}`)), { type: 'table', columns: RULE_COLUMNS, rows }]
      : []
  })
}

export function problemParts(problems: Problem[], title: Text = message('problemsHeading')): ReportPart[] {
  const columns = [
    { title: message('column.place') },
    { title: message('column.severity') },
    { title: message('column.problem'), isWide: true },
  ]
  const rows = problems.map((problem) => [
    `${problem.path}:${problem.line}`,
    problem.severity === 'error'
      ? { text: message('severity.error'), isBad: true as const }
      : message('severity.warning'),
    wordsOfProblem(problem),
  ])
  return rows.length > 0 ? [heading(title), { type: 'table', columns, rows }] : []
}

export const budgetPart = ({ block, surroundings }: SessionRules): ReportPart =>
  paragraph(
    message(
      'blockBudget',
      sizeText(byteLength(block.text ?? '')),
      sizeText(Math.max(0, surroundings.config.maxBytes)),
    ),
  )
