// Compresses a log from stdin as dsh does, with a frame for each line. It needs a Node that has zstd.
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { constants, zstdCompress } from 'node:zlib'

// Unlike the synchronous call, this one states no size, so that each frame asks for a whole window.
const compress = promisify(zstdCompress)
const params = { [constants.ZSTD_c_checksumFlag]: 1 }
for (const line of (await text(process.stdin)).split(/(?<=\n)/))
  process.stdout.write(await compress(line, { params }))
