import { defaultConfig } from '../config.ts'
import { Player } from '../history/player.ts'
import type { Recorded } from '../history/recorded.ts'
import { transcriptOf } from '../judge/redact.ts'
import { Rulebook } from '../judge/rulebook.ts'
import type { Platform } from '../platform.ts'

/** Each reply and call of a conversation as plain text, less those that may hold a secret. */
export async function transcriptsOf(
  steps: Recorded[],
  book: Rulebook,
  { parser }: Platform,
): Promise<string[]> {
  const player = new Player(new Rulebook([], book.root, { parser }), defaultConfig())
  const transcripts: string[] = []
  for (const step of steps) {
    const { events = [] } = (await player.play(step)) ?? {}
    const text = await transcriptOf(book, [events.filter(({ source }) => source !== 'thinking')])
    if (text) transcripts.push(step.type === 'reply' ? `[text]\n${text}` : text)
  }
  return transcripts
}
