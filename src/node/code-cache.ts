/**
 * Runs our CommonJS files from the code that V8 compiled in earlier runs. Node 20 has no compile cache, and the cache
 * of later versions leaves out the bodies of functions. Either way, compiling would add 20 ms or more to every run.
 */
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'

const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000

interface Compiled {
  /** The kinds of run whose functions are in the code. */
  kinds: string[]
  code: Buffer
}

type Checksum = (first: string | Uint8Array, second?: Uint8Array) => string

/** A checksum only has to notice accidents. Hooks load Node's module for hashes anyway, and commands are spared it. */
const CHECKSUMS = {
  hooks: (first, second) =>
    process
      .getBuiltinModule('node:crypto')
      .createHash('sha1')
      .update(first)
      .update(second ?? '')
      .digest('hex'),
  commands(first, second) {
    const { crc32 } = process.getBuiltinModule('node:zlib')
    return crc32(second ?? '', crc32(first)).toString(16)
  },
} satisfies Record<string, Checksum>

export type Purpose = keyof typeof CHECKSUMS

/** V8 checks only its own version and the source's length, and damaged code would crash it. So each file is sealed. */
function read(cache: string, sealOf: (body: Buffer) => string): Compiled | undefined {
  try {
    const stored = readFileSync(cache)
    const sealEnd = stored.indexOf('\n')
    const body = stored.subarray(sealEnd + 1)
    if (stored.toString('latin1', 0, sealEnd) !== sealOf(body)) return undefined
    const end = body.indexOf('\n')
    return { kinds: JSON.parse(body.toString('utf8', 0, end)) as string[], code: body.subarray(end + 1) }
  } catch {
    return undefined
  }
}

function write(cache: string, sealOf: (body: Buffer) => string, { kinds, code }: Compiled): void {
  const [folder, draft] = [dirname(cache), `${cache}.${process.pid}.tmp`]
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(kinds)}\n`), code])
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    writeFileSync(draft, Buffer.concat([Buffer.from(`${sealOf(body)}\n`), body]), { mode: 0o600 })
    renameSync(draft, cache)
    // An install or a Node that is gone leaves its file behind. One that is still in use only makes its file again.
    for (const file of readdirSync(folder).map((name) => join(folder, name)))
      if (Date.now() - statSync(file).mtimeMs > MAX_AGE_MS) rmSync(file)
  } catch {
    // Without a cache, the next run is only slower.
  }
}

/** Loads the files of one folder, which may require each other. */
export class CompiledScripts {
  private readonly folder: string
  private readonly store: string
  private readonly purpose: Purpose
  private readonly loaded = new Map<string, { exports: object; keep(kind: string): void }>()

  /** `store` must be the user's own folder, since what it holds is run. Each `purpose` has code of its own there. */
  constructor(folder: string, store: string, purpose: Purpose) {
    this.folder = folder
    this.store = store
    this.purpose = purpose
  }

  require(name: string): unknown {
    const file = join(this.folder, name)
    return (this.loaded.get(file) ?? this.load(file)).exports
  }

  /**
   * To be called after the work: the first run of each kind adds the functions that it has called. Code for all
   * functions would be twice as large, and take twice as long to load.
   */
  keep(kind: string): void {
    for (const script of this.loaded.values()) script.keep(kind)
  }

  private load(file: string): { exports: object } {
    const [source, checksumOf]: [Buffer, Checksum] = [readFileSync(file), CHECKSUMS[this.purpose]]
    const sealOf = (body: Buffer) => checksumOf(source, body)
    // Each install has a file for each Node, which the next release replaces.
    const cache = join(this.store, `${this.purpose}-${checksumOf(`${file} ${process.execPath}`)}`)
    const known = read(cache, sealOf)
    const script = new Script(
      `(function (exports, require, __filename, __dirname) {${source.toString()}\n})`,
      {
        filename: file,
        cachedData: known?.code,
      },
    )
    const kinds = known && !script.cachedDataRejected ? known.kinds : []
    const module = {
      exports: {},
      keep(kind: string) {
        if (!kinds.includes(kind))
          write(cache, sealOf, { kinds: [...kinds, kind], code: script.createCachedData() })
      },
    }
    this.loaded.set(file, module)
    const requirePackage = createRequire(file)
    const require = (name: string) => (name.startsWith('./') ? this.require(name) : requirePackage(name))
    script.runInThisContext()(module.exports, require, file, this.folder)
    return module
  }
}
