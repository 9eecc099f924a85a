/** Reads stored sessions from files, one record at a time. */
import { readerFor } from '../../core/agents/recordings.ts'
import { yieldToEventLoop } from '../../core/event-loop.ts'
import type { Recorded, SessionReader } from '../../core/history/recorded.ts'
import { asArguments, parseArguments } from '../../core/tools/tool.ts'
import { astParser } from '../../node/ast-grep.ts'
import { causeOf } from '../read-file.ts'
import { linesIn } from './lines.ts'

/** If no reader recognizes a file within this many records, the file is in none of the known formats. */
const MAX_OPENING_RECORDS = 20
/** Node frees a syntax tree only when its event loop turns. */
const LINES_BETWEEN_PAUSES = 32

interface Troubles {
  /** Called for a torn record, or for one of a type that we do not know. */
  onSkipped(): void
  onUnreadable(file: string, cause: string): void
}

export async function* stepsIn(
  file: string,
  { onSkipped, onUnreadable }: Troubles,
): AsyncGenerator<Recorded> {
  let reader: SessionReader | undefined
  let [line, unclaimed] = [0, 0]
  try {
    for (const text of linesIn(file, onSkipped)) {
      if (++line % LINES_BETWEEN_PAUSES === 0) await yieldToEventLoop()
      if (text.trim() === '') continue
      const record = asArguments(parseArguments(text.trim()))
      reader ??= readerFor(record, astParser)
      if (!reader && ++unclaimed > MAX_OPENING_RECORDS) break
      for (; reader && unclaimed > 0; unclaimed--) onSkipped()
      const steps = reader?.read(record, line)
      if (steps) yield* steps
      else if (reader) onSkipped()
    }
    if (reader) yield* reader.end()
    else onUnreadable(file, 'it is no session of dsh, Claude Code, Codex or Gemini CLI')
  } catch (error) {
    onUnreadable(file, causeOf(error))
  }
}

/** The folder that a session ran in, which its first records say. */
export async function folderOfSession(file: string): Promise<string | undefined> {
  for await (const step of stepsIn(file, { onSkipped() {}, onUnreadable() {} }))
    return step.type === 'start' ? step.cwd : undefined
  return undefined
}
