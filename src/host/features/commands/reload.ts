import { AS_SHOWN, type ReportPart } from '../../../contract.ts'
import { wordsOfProblem } from '../../../core/problem.ts'
import { blockSummary } from '../../../core/render/summary.ts'
import { ruleChangesBetween, versionOfRuleFiles } from '../../../core/report/changes.ts'
import { problemParts } from '../../../core/report/list.ts'
import { paragraph } from '../../../core/report/parts.ts'
import { overviewOf } from '../../../core/report/status.ts'
import { message, WordedError } from '../../../messages/index.ts'
import { startFolderOf } from '../../compat/folders.ts'
import { readSnapshot } from '../../session/read-rules.ts'
import { liveStatus } from '../../session/status.ts'
import { type Invocation, splitWord } from './invocation.ts'

/** `/rules` */
export async function overview({ ctx, shared, agent, signal }: Invocation): Promise<ReportPart[]> {
  return overviewOf(await liveStatus(ctx, shared, agent, signal))
}

/** `/rules reload [--as-shown VERSION]` */
export async function reload(invocation: Invocation): Promise<ReportPart[]> {
  const { ctx, shared, agent, state, signal, input } = invocation
  if (!state.guard) return overview(invocation)
  const { frozen, session, names } = state.guard
  const snapshot = await readSnapshot(ctx, shared, startFolderOf(agent), signal)
  if (snapshot.failed)
    throw new WordedError(
      message('reload.failed', message('sentences', snapshot.problems.map(wordsOfProblem))),
    )
  const [onDisk, [flag, version]] = [await frozen.reread(snapshot), splitWord(input)]
  const [before, changes] = [frozen.forAgent(names), await ruleChangesBetween(frozen, onDisk, names)]
  if (flag === AS_SHOWN && version !== (changes?.version ?? versionOfRuleFiles(onDisk)))
    throw new WordedError(message('reload.outdated'))

  frozen.replace(snapshot, onDisk.packages)
  session.forgetProblems()
  const rules = frozen.forAgent(names)
  const cost = message(shared.config.mode === 'system-prompt' ? 'reload.newPrompt' : 'reload.newBlock')
  return [
    paragraph(message('reload.done', changes?.files ?? 0, blockSummary(rules))),
    ...(changes?.tables ?? []),
    ...problemParts([...new Set([...onDisk.forAgent(names).problems, ...(changes?.problems ?? [])])]),
    ...(rules.block.text === before.block.text ? [] : [paragraph(cost)]),
  ]
}
