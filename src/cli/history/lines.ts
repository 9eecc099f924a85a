/** The lines of a file that may be compressed with zstd, in memory that does not grow with the file. */
import { closeSync, openSync, readSync } from 'node:fs'
import { StringDecoder } from 'node:string_decoder'
import zlib from 'node:zlib'
import { Decompress } from 'fzstd'

/** Reads the next `length` bytes. It gives fewer only at the end of the file. */
type Read = (length: number) => Buffer

const CHUNK_BYTES = 1 << 15

// The layout of a frame is in RFC 8878, section 3.1.
const MAGIC = 0xfd2fb528
const [SINGLE_SEGMENT, HAS_CHECKSUM] = [0x20, 0x04]
const [LAST_BLOCK, BLOCK_TYPE, ONE_BYTE_REPEATED] = [1, 6, 2]
/** The window descriptor for 128 KB, which is the most that one block can hold. */
const WINDOW_OF_ONE_BLOCK = 7 << 3

/** Node has this function from 22.15 on. */
const { zstdDecompressSync } = zlib as { zstdDecompressSync?(frame: Uint8Array): Uint8Array }

/** What follows the magic number and the descriptor: the window, the dictionary's id and the content's size. */
function restOfHeader(descriptor: number): number {
  const isSingle = (descriptor & SINGLE_SEGMENT) !== 0
  const [dictionary, size] = [(1 << (descriptor & 3)) >> 1, 1 << (descriptor >> 6)]
  return Number(!isSingle) + dictionary + (size > 1 || isSingle ? size : 0)
}

/**
 * dsh appends about three frames for each call, and each asks for a window of 2 MB. Given several frames at once,
 * fzstd keeps all of their windows, and runs out of stack. So it gets one block at a time.
 */
function* unpackFrame(start: Buffer, read: Read): Generator<Uint8Array> {
  const descriptor = start.readUInt8(4)
  const ready: Uint8Array[] = []
  const stream = new Decompress((bytes) => void ready.push(bytes))
  let header = Buffer.concat([start, read(restOfHeader(descriptor))])
  for (let isLast = false; !isLast; header = Buffer.alloc(0)) {
    const head = read(3)
    const bits = head.readUIntLE(0, 3)
    isLast = (bits & LAST_BLOCK) !== 0
    const size = (bits & BLOCK_TYPE) === ONE_BYTE_REPEATED ? 1 : bits >> 3
    const length = size + (isLast && descriptor & HAS_CHECKSUM ? 4 : 0)
    const body = read(length)
    if (body.length < length) throw new RangeError('the frame is cut off')
    const [part, isWhole] = [Buffer.concat([header, head, body]), isLast && header.length > 0]
    // Nothing in a frame of one block can refer further back, and moving the window is most of fzstd's work.
    if (isWhole && !(descriptor & SINGLE_SEGMENT)) part[5] = Math.min(part.readUInt8(5), WINDOW_OF_ONE_BLOCK)
    if (isWhole && zstdDecompressSync) yield zstdDecompressSync(part)
    else stream.push(part, isLast)
    yield* ready.splice(0)
  }
}

function* chunksOf(read: Read, onTorn: () => void): Generator<Uint8Array> {
  let chunk = read(5)
  if (chunk.length < 5 || chunk.readUInt32LE() !== MAGIC) {
    for (; chunk.length > 0; chunk = read(CHUNK_BYTES)) yield chunk
    return
  }
  try {
    for (; chunk.length > 0; chunk = read(5)) yield* unpackFrame(chunk, read)
  } catch {
    // A session that is still being written may end in half a frame.
    onTorn()
  }
}

/** Only a line feed ends a line. `readline` also breaks at characters that JSON lets stand in a string. */
export function* linesIn(file: string, onTorn: () => void): Generator<string> {
  const [handle, decoder] = [openSync(file, 'r'), new StringDecoder()]
  function read(length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(handle, bytes))
  }
  try {
    let open = ''
    for (const chunk of chunksOf(read, onTorn)) {
      const [first, ...others] = decoder.write(chunk).split('\n')
      open += first
      for (const next of others) {
        yield open
        open = next
      }
    }
    yield open
  } finally {
    closeSync(handle)
  }
}
