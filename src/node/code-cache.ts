/**
 * Runs a CommonJS file of ours from V8's compiled code. Node 20 has no compile cache, and that of later versions
 * leaves out the bodies of functions. Either way, compiling would add 20 ms or more to every hook.
 */
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'

const SEAL_BYTES = 20
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000

const sha1 = (...parts: (string | Uint8Array)[]): Buffer =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha1')).digest()

/** V8 checks only its own version and the source's length, and damaged code would crash it. So each file is sealed. */
function readCode(cache: string, source: Buffer): Buffer | undefined {
  try {
    const stored = readFileSync(cache)
    const code = stored.subarray(SEAL_BYTES)
    return sha1(source, code).equals(stored.subarray(0, SEAL_BYTES)) ? code : undefined
  } catch {
    return undefined
  }
}

/** An install or a Node that is gone leaves its file behind. One that is still in use only makes its file again. */
function removeOld(folder: string): void {
  for (const file of readdirSync(folder).map((name) => join(folder, name)))
    if (Date.now() - statSync(file).mtimeMs > MAX_AGE_MS) rmSync(file)
}

/** V8 is told to compile every function at once, so that the code serves a later run whatever that run calls. */
function compileAndStore(cache: string, source: Buffer, compile: () => Script): Script {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8')
  setFlagsFromString('--no-lazy')
  const script = compile()
  setFlagsFromString('--lazy')
  const [code, draft] = [script.createCachedData(), `${cache}.${process.pid}.tmp`]
  try {
    mkdirSync(dirname(cache), { recursive: true, mode: 0o700 })
    writeFileSync(draft, Buffer.concat([sha1(source, code), code]), { mode: 0o600 })
    renameSync(draft, cache)
    removeOld(dirname(cache))
  } catch {
    // Without a cache, the next run is only slower.
  }
  return script
}

/** The file's exports. `folder` must be the user's own, since what it holds is run. */
export function requireCompiled(file: string, folder: string): unknown {
  const source = readFileSync(file)
  // Each install has a file for each Node, which the next release replaces.
  const cache = join(folder, sha1(`${file} ${process.execPath}`).toString('hex'))
  const wrapped = `(function (exports, require, __filename, __dirname) {${source.toString()}\n})`
  const compile = (cachedData?: Buffer) => new Script(wrapped, { filename: file, cachedData })
  const code = readCode(cache, source)
  const cached = code && compile(code)
  const script = cached?.cachedDataRejected === false ? cached : compileAndStore(cache, source, compile)
  const exports = {}
  script.runInThisContext()(exports, createRequire(file), file, dirname(file))
  return exports
}
