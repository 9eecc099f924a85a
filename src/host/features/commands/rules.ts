import type { ReportPart } from '../../../contract.ts'
import { nearMiss } from '../../../core/near-miss.ts'
import { paragraph } from '../../../core/report/parts.ts'
import { message } from '../../../messages/index.ts'
import { adopt } from './adopt.ts'
import { doctor, restart } from './doctor.ts'
import { forgive } from './forgive.ts'
import { replay, stats } from './history.ts'
import { type Invocation, splitWord } from './invocation.ts'
import { overview, reload } from './reload.ts'
import { Refusal } from './reply.ts'
import { show } from './show.ts'
import { test } from './test.ts'
import { RULES_HELP } from './usage.ts'
import { use } from './use.ts'

const SUBCOMMANDS = new Map([
  ['', overview],
  ['adopt', adopt],
  ['show', show],
  ['test', test],
  ['use', use],
  ['replay', replay],
  ['stats', stats],
  ['reload', reload],
  ['forgive', forgive],
  ['doctor', doctor],
  ['restart', restart],
  ['help', async () => RULES_HELP],
])

export function rulesCommand(invocation: Invocation): Promise<ReportPart[]> {
  const [word, input] = splitWord(invocation.input)
  const subcommand = SUBCOMMANDS.get(
    word
      .toLowerCase()
      .replace(/^(?:--help|-h|\?)$/, 'help')
      .replace(/^list$/, ''),
  )
  if (!subcommand) {
    const meant = nearMiss(word, [...SUBCOMMANDS.keys()])
    const words = [message('help.unknown', word), ...(meant ? [message('didYouMean', meant)] : [])]
    throw new Refusal([paragraph(message('sentences', words)), ...RULES_HELP])
  }
  return subcommand({ ...invocation, input })
}
