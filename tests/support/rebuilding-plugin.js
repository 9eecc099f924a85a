// Acts as a build tool that removes a file and writes it anew, just as the host first reads the file.
import { rmSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'

export const inject = ['fs']

export function apply(ctx) {
  const prototype = Object.getPrototypeOf(ctx.fs)
  const { readBytes } = prototype
  const waiting = new Set(['early.ts', 'late.ts'])
  prototype.readBytes = async function (target, ...rest) {
    const path = this.processPath(target)
    if (!waiting.delete(basename(path))) return readBytes.call(this, target, ...rest)
    // The host looks for a file before it opens the file, and each step fails with an error of its own.
    if (basename(path) === 'early.ts') rmSync(path)
    else this.internals.inspectReadBytesAfterStat = () => rmSync(path)
    try {
      return await readBytes.call(this, target, ...rest)
    } finally {
      delete this.internals.inspectReadBytesAfterStat
      writeFileSync(path, 'rebuilt\n')
    }
  }
}
