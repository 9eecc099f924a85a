/**
 * Runs a CommonJS file of ours from the code that V8 compiled in earlier runs. Node 20 has no compile cache, and that
 * of later versions leaves out the bodies of functions. Either way, compiling would add 20 ms or more to every hook.
 */
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'

const SEAL_BYTES = 20
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000

interface Compiled {
  /** The kinds of run whose functions are in the code. */
  kinds: string[]
  code: Buffer
}

const sha1 = (...parts: (string | Uint8Array)[]): Buffer =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha1')).digest()

/** V8 checks only its own version and the source's length, and damaged code would crash it. So each file is sealed. */
function read(cache: string, source: Buffer): Compiled | undefined {
  try {
    const stored = readFileSync(cache)
    const body = stored.subarray(SEAL_BYTES)
    if (!sha1(source, body).equals(stored.subarray(0, SEAL_BYTES))) return undefined
    const end = body.indexOf('\n')
    return { kinds: JSON.parse(body.toString('utf8', 0, end)) as string[], code: body.subarray(end + 1) }
  } catch {
    return undefined
  }
}

function write(cache: string, source: Buffer, { kinds, code }: Compiled): void {
  const [folder, draft] = [dirname(cache), `${cache}.${process.pid}.tmp`]
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(kinds)}\n`), code])
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    writeFileSync(draft, Buffer.concat([sha1(source, body), body]), { mode: 0o600 })
    renameSync(draft, cache)
    // An install or a Node that is gone leaves its file behind. One that is still in use only makes its file again.
    for (const file of readdirSync(folder).map((name) => join(folder, name)))
      if (Date.now() - statSync(file).mtimeMs > MAX_AGE_MS) rmSync(file)
  } catch {
    // Without a cache, the next run is only slower.
  }
}

/**
 * `folder` must be the user's own, since what it holds is run. Call `keep` after the work: the first run of each kind
 * adds the functions that it has called. Code for all functions would be twice as large, and take twice as long to load.
 */
export function requireCompiled(
  file: string,
  folder: string,
): { exports: unknown; keep(kind: string): void } {
  const source = readFileSync(file)
  // Each install has a file for each Node, which the next release replaces.
  const cache = join(folder, sha1(`${file} ${process.execPath}`).toString('hex'))
  const known = read(cache, source)
  const script = new Script(`(function (exports, require, __filename, __dirname) {${source.toString()}\n})`, {
    filename: file,
    cachedData: known?.code,
  })
  const [exports, kinds] = [{}, known && !script.cachedDataRejected ? known.kinds : []]
  script.runInThisContext()(exports, createRequire(file), file, dirname(file))
  return {
    exports,
    keep(kind) {
      if (!kinds.includes(kind))
        write(cache, source, { kinds: [...kinds, kind], code: script.createCachedData() })
    },
  }
}
