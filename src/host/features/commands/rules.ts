import { nearMiss } from '../../../core/near-miss.ts'
import { summarizeBlock } from '../../../core/render/summary.ts'
import { changesBetween } from '../../../core/report/changes.ts'
import { problemParts } from '../../../core/report/list.ts'
import { linesOf, paragraph } from '../../../core/report/parts.ts'
import { atMost } from '../../../core/report/status.ts'
import { PLAIN } from '../../../core/report/style.ts'
import { counted } from '../../../core/text.ts'
import { message } from '../../../messages/index.ts'
import { startFolderOf } from '../../compat/folders.ts'
import { readSnapshot } from '../../session/read-rules.ts'
import { liveStatus } from '../../session/status.ts'
import { adopt } from './adopt.ts'
import { doctor, restart } from './doctor.ts'
import { forgive } from './forgive.ts'
import { replay, stats } from './history.ts'
import { currentRules, type Invocation, splitWord } from './invocation.ts'
import { Refusal, type Reply } from './reply.ts'
import { show } from './show.ts'
import { test } from './test.ts'
import { RULES_HELP } from './usage.ts'
import { use } from './use.ts'

async function overview({ ctx, shared, agent, signal }: Invocation): Promise<string[]> {
  return [(await liveStatus(ctx, shared, agent, signal)).text]
}

async function reload(invocation: Invocation): Promise<string[]> {
  const { ctx, shared, agent, state, signal } = invocation
  const { rules: before, guard } = state
  if (!before || !guard) return overview(invocation)
  const snapshot = await readSnapshot(ctx, shared, startFolderOf(agent), signal)
  if (snapshot.failed) throw new Error(`The rules stay as they were. ${snapshot.problems[0]?.message}`)
  guard.frozen.replace(snapshot, { rereadsPackages: true })
  guard.session.forgetProblems()
  const rules = await currentRules(invocation)
  const changes = changesBetween(before.snapshot, snapshot)
  const cost =
    shared.config.mode === 'system-prompt'
      ? "The system prompt changes, so the next request cannot use the provider's cached prefix."
      : 'The model gets the new block with your next message.'
  return [
    `Reloaded, ${counted(changes.length, 'file')} changed: ${summarizeBlock(rules)}.`,
    ...atMost(changes),
    '',
    ...linesOf(problemParts(rules.problems), PLAIN),
    '',
    ...(rules.block.text === before.block.text ? [] : [cost]),
  ]
}

const SUBCOMMANDS = new Map<string, (invocation: Invocation) => Promise<Reply>>([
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

export function rulesCommand(invocation: Invocation): Promise<Reply> {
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
