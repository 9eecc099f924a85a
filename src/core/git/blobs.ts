const LINE_FEED = 0x0a

/** A blob that is too large comes without its bytes. */
export type Blob = (Uint8Array & { id: string }) | { id: string } | 'missing'

/** A limit in bytes. If it is a function, it is asked again for each blob, so the limit can change along the way. */
export type SizeLimit = number | (() => number)

/** Splits the output of `git cat-file --batch`: for each object a line with its size, its bytes, and a line break. */
export async function* blobsIn(
  output: AsyncIterable<Uint8Array>,
  limit: SizeLimit,
): AsyncGenerator<Blob, void> {
  const fits = (size: number) => size <= (typeof limit === 'number' ? limit : limit())
  let heading = ''
  let blob: { id: string; size: number; left: number; parts: Uint8Array[] } | undefined
  for await (let chunk of output) {
    while (chunk.length > 0) {
      const end = blob ? blob.left : chunk.indexOf(LINE_FEED) + 1 || chunk.length
      const part = chunk.subarray(0, end)
      chunk = chunk.subarray(end)
      if (blob) {
        if (fits(blob.size)) blob.parts.push(part)
        if ((blob.left -= part.length) > 0) continue
        const { id, size, parts } = blob
        yield fits(size) ? Object.assign(Buffer.concat(parts, size), { id }) : { id }
        blob = undefined
      } else if ((heading += Buffer.from(part).toString()).endsWith('\n')) {
        const size = Number(/^[\da-f]+ \w+ (\d+)\n$/.exec(heading)?.[1])
        if (Number.isNaN(size)) yield 'missing'
        else blob = { id: heading.slice(0, heading.indexOf(' ')), size, left: size + 1, parts: [] }
        heading = ''
      }
    }
  }
}
