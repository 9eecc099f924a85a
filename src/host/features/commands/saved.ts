/** What `/omfg` has saved is read back from its replies in the session's log, so undo works after a restart too. */
import { join } from 'node:path'
import type { ReportPart } from '../../../contract.ts'
import { rulesFolders } from '../../../core/discovery/places.ts'
import { paragraph } from '../../../core/report/parts.ts'
import { VERBATIM } from '../../../core/report/table.ts'
import type { Origin } from '../../../core/rules/rule.ts'
import { asArguments, stringOf } from '../../../core/tools/tool.ts'
import { inEnglish, message } from '../../../messages/index.ts'
import { readStored } from '../../session/stored.ts'
import { currentRules, type Invocation } from './invocation.ts'

export const replyOnSaving = (path: string, text: string, catches: ReportPart[]): ReportPart[] => [
  paragraph(message('omfg.saved', path)),
  { type: 'verbatim', text: text.trimEnd() },
  ...catches,
  paragraph(message('undo.offer')),
]

/** Matches the reply that `/omfg` gives on saving a rule, and only with a name that drafting could have made. */
const SAVED = /^Saved ((.+)\/([a-z\d-]+)\.md)\. It is enforced[^\n]*\n\n((?: {4}[^\n]*\n)+)/

const UNDO_OUTCOMES = ['removed', 'gone', 'edited', 'unreachable'] as const

interface Saved {
  name: string
  path: string
  origin: Origin
  file: string
  text: string
  /** What was typed after `/omfg`. */
  input: string
}

/** The rules that `/omfg` has saved in this session and that have not been undone, oldest first. */
export async function savedRules(invocation: Invocation): Promise<Saved[]> {
  const { ctx, shared, agent } = invocation
  const folders = rulesFolders(
    (await currentRules(invocation)).snapshot.place,
    shared.config,
    shared.platform,
  )
  const inputs = new Map<unknown, string>()
  let saved: Saved[] = []
  for (const { type, data } of (await readStored(ctx, agent.id)).events.map(asArguments)) {
    const { name: command, commandId, args, text: written } = asArguments(data)
    if (type === 'command/run' && command === 'omfg') inputs.set(commandId, stringOf(args)?.trim() ?? '')
    const [input, reply] = [inputs.get(commandId), type === 'command/done' && stringOf(written)]
    if (input === undefined || !reply) continue
    const isUndone = (path: string) =>
      UNDO_OUTCOMES.some((outcome) => inEnglish(message(`undo.${outcome}`, path)) === reply.trimEnd())
    const [, path = '', shownAs, name = '', lines = ''] = SAVED.exec(reply) ?? []
    saved = saved.filter((one) => !isUndone(one.path) && one.path !== path)
    const folder = folders.find((one) => one.shownAs === shownAs && !one.isExtra)
    const text = `\n${lines}`.replaceAll(`\n${VERBATIM}`, '\n').slice(1)
    if (folder)
      saved.push({ name, path, origin: folder.origin, file: join(folder.path, `${name}.md`), text, input })
  }
  return saved
}
