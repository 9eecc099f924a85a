/** What `/omfg` has saved is read back from its replies in the session's log, so undo works after a restart too. */
import { join } from 'node:path'
import { VERBATIM } from '../../../contract.ts'
import { rulesFolders } from '../../../core/discovery/places.ts'
import { verbatim } from '../../../core/report/table.ts'
import type { Origin } from '../../../core/rules/rule.ts'
import { asArguments, stringOf } from '../../../core/tools/tool.ts'
import { readStored } from '../../session/stored.ts'
import { currentRules, type Invocation } from './invocation.ts'

export const replyOnSaving = (path: string, text: string, catches: string[]): string[] => [
  `Saved ${path}. It is enforced from the next request.`,
  '',
  ...verbatim(text),
  '',
  ...catches,
  '',
  '/omfg undo removes it.',
]

/** Only a name that drafting could have made. */
const SAVED = /^Saved ((.+)\/([a-z\d-]+)\.md)\. It is enforced[^\n]*\n\n((?: {4}[^\n]*\n)+)/

export const UNDO_REPLIES = {
  removed: (path: string) => `Removed ${path}.`,
  gone: (path: string) => `${path} was deleted already.`,
  edited: (path: string) =>
    `${path} has been edited, so it was kept.\nDelete it yourself, then use /rules reload.`,
  'out of reach': (path: string) =>
    `${path} is out of reach, so it was kept.\nDelete it yourself, then use /rules reload.`,
}

interface Saved {
  name: string
  path: string
  origin: Origin
  file: string
  text: string
}

/** Oldest first. */
export async function rulesToUndo(invocation: Invocation): Promise<Saved[]> {
  const { ctx, shared, agent } = invocation
  const folders = rulesFolders(
    (await currentRules(invocation)).snapshot.place,
    shared.config,
    shared.platform,
  )
  const ours = new Set<unknown>()
  let saved: Saved[] = []
  for (const { type, data } of (await readStored(ctx, agent.id)).events.map(asArguments)) {
    const { name: command, commandId, text: written } = asArguments(data)
    if (type === 'command/run' && command === 'omfg') ours.add(commandId)
    const reply = type === 'command/done' && ours.has(commandId) && stringOf(written)
    if (!reply) continue
    const isUndone = (path: string) =>
      Object.values(UNDO_REPLIES).some((replyOn) => replyOn(path) === reply.trimEnd())
    const [, path = '', shownAs, name = '', lines = ''] = SAVED.exec(reply) ?? []
    saved = saved.filter((one) => !isUndone(one.path) && one.path !== path)
    const folder = folders.find((one) => one.shownAs === shownAs && !one.isExtra)
    const text = `\n${lines}`.replaceAll(`\n${VERBATIM}`, '\n').slice(1)
    if (folder) saved.push({ name, path, origin: folder.origin, file: join(folder.path, `${name}.md`), text })
  }
  return saved
}
