// Packs or unpacks a session log from stdin to stdout. It runs on the host's Node, because Node 20 has no zstd.
import { buffer } from 'node:stream/consumers'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'

/** The host wants the header line alone in the first frame. */
function pack(log) {
  const headerEnd = log.indexOf('\n') + 1
  const params = { [constants.ZSTD_c_checksumFlag]: 1 }
  return [log.subarray(0, headerEnd), log.subarray(headerEnd)].map((part) =>
    zstdCompressSync(part, { params }),
  )
}

/** One call decompresses only one frame. */
function unpack(frames) {
  const parts = []
  for (let at = 0; at < frames.length;) {
    const { buffer: part, engine } = zstdDecompressSync(frames.subarray(at), { info: true })
    parts.push(part)
    at += engine.bytesWritten
  }
  return parts
}

const convert = { pack, unpack }[process.argv[2]]
process.stdout.write(Buffer.concat(convert(await buffer(process.stdin))))
