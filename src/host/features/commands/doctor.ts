import type { ReportPart } from '../../../contract.ts'
import { changeParts, errorsIn } from '../../../core/report/changes.ts'
import { problemParts } from '../../../core/report/list.ts'
import { heading, paragraph } from '../../../core/report/parts.ts'
import { brokenRules } from '../../../core/session-rules.ts'
import { message, type Text } from '../../../messages/index.ts'
import { startFolderOf } from '../../compat/folders.ts'
import { readSnapshot } from '../../session/read-rules.ts'
import { comparedWith } from '../../session/status.ts'
import { wordsOfHealth } from '../../shared.ts'
import { currentRules, type Invocation } from './invocation.ts'

const COLUMNS = [
  { title: message('doctor.part') },
  { title: message('doctor.health') },
  { title: message('doctor.why'), isWide: true },
]

/** `/rules doctor`. A broken rule is the likeliest reason to ask, so the rules' problems are here too. */
export async function doctor(invocation: Invocation, done: Text[] = []): Promise<ReportPart[]> {
  const { ctx, shared, agent, state, signal } = invocation
  const health = Object.entries(shared.features.health())
  const rules = await currentRules(invocation)
  const { changes, unreadable = [] } = state.guard
    ? await comparedWith(state.guard, await readSnapshot(ctx, shared, startFolderOf(agent), signal))
    : {}
  const problems = [...unreadable, ...rules.problems, ...(state.guard?.session.state.problems ?? [])]
  const ailing = health.filter(([, { status }]) => status !== 'healthy').map(([name]) => name)
  const broken = brokenRules(rules).size
  const troubles = [
    ailing.length > 0 && message('doctor.ailing', ailing.length, message('list', ailing)),
    broken > 0 && message('doctor.broken', broken),
    problems.length > 0 && message('doctor.problems', problems.length),
    changes && message('doctor.reload', changes.files, errorsIn(changes)),
  ].flatMap((trouble) => trouble || [])
  const rows = health.map(([name, one]) => {
    const text = message(`doctor.${one.status}`)
    return [name, one.status === 'healthy' ? text : { text, isBad: true as const }, wordsOfHealth(one) ?? '']
  })
  return [
    paragraph(
      message('sentences', [...done, ...(troubles.length > 0 ? troubles : [message('doctor.well')])]),
    ),
    ...(changes ? [heading(message('changes.heading')), ...changeParts(changes)] : []),
    ...problemParts(problems),
    heading(message('doctor.heading')),
    { type: 'table', columns: COLUMNS, rows },
  ]
}

/** `/rules restart FEATURE` */
export async function restart(invocation: Invocation): Promise<ReportPart[]> {
  await invocation.shared.features.restart(invocation.input)
  return doctor(invocation, [message('restart.done', invocation.input)])
}
