/** Reads stored sessions from files, one record at a time. */
import { createReadStream } from 'node:fs'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { Decompress } from 'fzstd'
import { readerFor } from '../../core/agents/recordings.ts'
import type { Recorded, SessionReader } from '../../core/history/recorded.ts'
import { asArguments, parseArguments } from '../../core/tools/tool.ts'
import { causeOf } from '../read-file.ts'

/** A file that has not shown whose it is by then is none of the formats. */
const MAX_OPENING_RECORDS = 20

export interface Troubles {
  /** A torn record, or one of a type that we do not know. */
  onSkipped(): void
  onUnreadable(file: string, cause: string): void
}

/** A session that is still being written may end in half a frame. */
async function* unpacked(packed: AsyncIterable<Uint8Array>, onTorn: () => void): AsyncGenerator<Buffer> {
  const ready: Buffer[] = []
  const stream = new Decompress((bytes) => void ready.push(Buffer.from(bytes)))
  function push(chunk: Uint8Array, isLast: boolean): boolean {
    try {
      stream.push(chunk, isLast)
      return true
    } catch {
      onTorn()
      return false
    }
  }
  for await (const chunk of packed) {
    const isSound = push(chunk, false)
    yield* ready.splice(0)
    if (!isSound) return
  }
  push(new Uint8Array(), true)
  yield* ready
}

export async function* stepsIn(
  file: string,
  { onSkipped, onUnreadable }: Troubles,
): AsyncGenerator<Recorded> {
  const bytes = createReadStream(file, { highWaterMark: 1 << 18 })
  const input = file.endsWith('.zstd') ? Readable.from(unpacked(bytes, onSkipped)) : bytes
  let reader: SessionReader | undefined
  let unclaimed = 0
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      if (line.trim() === '') continue
      const record = asArguments(parseArguments(line.trim()))
      reader ??= readerFor(record)
      if (!reader && ++unclaimed > MAX_OPENING_RECORDS) break
      for (; reader && unclaimed > 0; unclaimed--) onSkipped()
      const steps = reader?.read(record)
      if (steps) yield* steps
      else if (reader) onSkipped()
    }
    if (reader) yield* reader.end()
    else onUnreadable(file, 'it is no session of dsh, Claude Code, Codex or Gemini CLI')
  } catch (error) {
    onUnreadable(file, causeOf(error))
  } finally {
    input.destroy()
  }
}

/** The folder that a session ran in, which its first records say. */
export async function folderOfSession(file: string): Promise<string | undefined> {
  for await (const step of stepsIn(file, { onSkipped() {}, onUnreadable() {} }))
    return step.type === 'start' ? step.cwd : undefined
  return undefined
}
