import { problemParts } from '../../../core/report/list.ts'
import { linesOf } from '../../../core/report/parts.ts'
import { PLAIN } from '../../../core/report/style.ts'
import { tableLines } from '../../../core/report/table.ts'
import { brokenRules } from '../../../core/session-rules.ts'
import { counted, printable } from '../../../core/text.ts'
import { currentRules, type Invocation } from './invocation.ts'

/** `/rules doctor`. A broken rule is the likeliest reason to ask, so the rules' problems are here too. */
export async function doctor(invocation: Invocation): Promise<string[]> {
  const health = Object.entries(invocation.shared.features.health())
  const rules = await currentRules(invocation)
  const problems = [...rules.problems, ...(invocation.state.guard?.session.state.problems ?? [])]
  const ailing = health.filter(([, { status }]) => status !== 'healthy').map(([name]) => name)
  const broken = brokenRules(rules).size
  const troubles = [
    ailing.length > 0 && `${counted(ailing.length, 'part')} not healthy: ${ailing.join(', ')}.`,
    broken > 0 && `${counted(broken, 'rule')} broken.`,
    problems.length > 0 && `${counted(problems.length, 'problem')} in the rule files.`,
  ]
  const rows = health.map(([name, { status, detail = '' }]) => [name, status, detail])
  return [
    printable(troubles.filter(Boolean).join(' ') || 'Everything is healthy.'),
    '',
    ...linesOf(problemParts(problems), PLAIN),
    '',
    ...tableLines(['Part', 'Health', 'Why'], rows, PLAIN),
  ]
}

/** `/rules restart FEATURE` */
export async function restart(invocation: Invocation): Promise<string[]> {
  await invocation.shared.features.restart(invocation.input)
  const [summary, ...rest] = await doctor(invocation)
  return [`Restarted ${invocation.input}. ${summary}`, ...rest]
}
