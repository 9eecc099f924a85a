import type { ReportPart } from '../../../contract.ts'
import { replaySessions } from '../../../core/history/replay.ts'
import { statsOf } from '../../../core/history/stats.ts'
import type { Rulebook } from '../../../core/judge/rulebook.ts'
import { replayParts, statsParts } from '../../../core/report/history.ts'
import type { Rule } from '../../../core/rules/rule.ts'
import { message, WordedError } from '../../../messages/index.ts'
import { filesOf } from '../../files/file-system.ts'
import { recentSessions } from '../../session/stored.ts'
import { currentRules, type Invocation } from './invocation.ts'
import { rulesNamed } from './show.ts'

/** At most this many sessions are read, since the user is waiting for the reply. The command line reads them all. */
const MAX_SESSIONS = 50

export function replayRules(
  { ctx, shared, signal }: Invocation,
  rules: Rule[],
  book: Rulebook,
  except?: string,
) {
  const fs = ctx.get('fs')
  return replaySessions(rules, recentSessions(ctx, book.root, MAX_SESSIONS, signal, except), {
    book,
    config: shared.config,
    parser: shared.platform.parser,
    today: fs && filesOf(fs, book.root, book.root),
  })
}

/** `/rules replay NAME`. A rule that is turned off can be tried too. */
export async function replay(invocation: Invocation): Promise<ReportPart[]> {
  const current = await currentRules(invocation)
  const named = rulesNamed(current, invocation.input).filter(({ stream }) => stream)
  if (named.length === 0) throw new WordedError(message('replay.noCondition', invocation.input))
  return replayParts(await replayRules(invocation, named, current.book))
}

/** `/rules stats` */
export async function stats(invocation: Invocation): Promise<ReportPart[]> {
  const { book } = await currentRules(invocation)
  return statsParts(
    await statsOf(book.rules, recentSessions(invocation.ctx, book.root, MAX_SESSIONS, invocation.signal)),
  )
}
