import type { ReportPart } from '../../../contract.ts'
import { paragraph } from '../../../core/report/parts.ts'
import { message } from '../../../messages/index.ts'
import { tell } from '../../session/tell.ts'
import { currentGuard, type Invocation } from './invocation.ts'
import { rulesNamed } from './show.ts'

/** `/rules forgive [NAME]` */
export async function forgive(invocation: Invocation): Promise<ReportPart[]> {
  const { shared, agent, input } = invocation
  // A resumed session must remember what is forgiven even if its state cannot be stored.
  const hasBegun = agent.session.requestHeader() !== undefined
  const { session, frozen, names } = await currentGuard(invocation, { freezes: hasBegun })
  // This brings in the rules of the packages that the agent has worked in, which the name may be one of.
  await session.owed()
  const name = input === '' ? undefined : rulesNamed(frozen.forAgent(names), input)[0]?.name
  const notices = await session.forgive(name)
  tell(shared, agent, notices)
  const forgiven = notices.flatMap((one) =>
    one.outcome === 'note' && one.topic === 'forgiven' ? one.rules : [],
  )
  if (forgiven.length === 0) return [paragraph(message('forgive.nothing', name))]
  return [message('forgive.done', message('list', forgiven)), message('forgive.stillHold')].map(paragraph)
}
