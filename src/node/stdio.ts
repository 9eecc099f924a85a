/** Standard input and output as plain files. Node takes 8 ms to set up `process.stdin` and `process.stdout`. */
import { readSync, writeSync } from 'node:fs'

const CHUNK_BYTES = 64 * 1024
const POLL_MS = 2

/** The number of bytes moved, or nothing once the other end has closed. A pipe that does not block is waited for. */
function transfer(move: () => number): number | undefined {
  for (;;) {
    try {
      return move() || undefined
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code === 'EOF' || code === 'EPIPE') return undefined
      if (code !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS)
    }
  }
}

/** Nothing if there is more than `maxBytes`. The rest is still read, since the writer may fail on a closed pipe. */
export function readInput(maxBytes: number): string | undefined {
  const [chunks, chunk] = [[] as Buffer[], Buffer.allocUnsafe(CHUNK_BYTES)]
  let room = maxBytes
  for (let size; (size = transfer(() => readSync(0, chunk)));)
    if ((room -= size) >= 0) chunks.push(Buffer.from(chunk.subarray(0, size)))
  return room < 0 ? undefined : Buffer.concat(chunks).toString()
}

export function writeOutput(text: string): void {
  let rest = Buffer.from(text)
  while (rest.length > 0) rest = rest.subarray(transfer(() => writeSync(1, rest)) ?? rest.length)
}
