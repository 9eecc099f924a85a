/** A conversation as the model that drafts a rule is shown it. */
import type * as Diff from 'diff/lib/patch/create.js'
import { defaultConfig } from '../config.ts'
import type { Event } from '../events/event.ts'
import { Player } from '../history/player.ts'
import type { Recorded } from '../history/recorded.ts'
import { isSendable, transcriptOf } from '../judge/redact.ts'
import { Rulebook } from '../judge/rulebook.ts'
import { onDemand } from '../on-demand.ts'
import type { Platform } from '../platform.ts'

const diff = onDemand<typeof Diff>('diff/lib/patch/create.js')

const DIFF_TIME_LIMIT_MS = 200

/** The events of each reply and call. A change has its file's old text, if the conversation has shown that. */
export async function outputsOf(steps: Recorded[], root: string, { parser }: Platform): Promise<Event[][]> {
  const player = new Player(new Rulebook([], root, { parser }), defaultConfig())
  const outputs: Event[][] = []
  for (const step of steps) {
    const { events = [] } = (await player.play(step)) ?? {}
    outputs.push(events.filter(({ source }) => source !== 'thinking'))
  }
  return outputs
}

/** The lines that a change takes out of its file, under a line that names the file. */
function removalBy({ paths: [path], before, text, effect, laterPaths }: Event): string[] {
  const after = effect === 'delete' ? '' : text
  if (!before || after === undefined || laterPaths) return []
  const options = { context: 0, timeout: DIFF_TIME_LIMIT_MS }
  const patch = diff().structuredPatch(
    '',
    '',
    `${before.trimEnd()}\n`,
    `${after.trimEnd()}\n`,
    '',
    '',
    options,
  )
  if (!patch) return [`[old text of ${path}]`, before]
  const gone = patch.hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith('-')))
  return gone.length > 0 ? [`[removed from ${path}]`, ...gone.map((line) => line.slice(1))] : []
}

/** Each reply and call of a conversation as plain text, less what may hold a secret. */
export async function transcriptsOf(
  steps: Recorded[],
  book: Rulebook,
  platform: Platform,
): Promise<string[]> {
  const transcripts: string[] = []
  for (const events of await outputsOf(steps, book.root, platform)) {
    const text = await transcriptOf(book, [events])
    if (!text) continue
    const removals = events.flatMap(removalBy)
    const isWithheld = removals.length > 0 && !(await isSendable(book, events))
    const shown = isWithheld ? ['[what it removed is withheld]'] : removals
    transcripts.push([...(events[0]?.type === 'prose' ? ['[text]'] : []), text, ...shown].join('\n'))
  }
  return transcripts
}
