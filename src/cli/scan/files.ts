/** What a plain `scan` judges: each file, as if it had just been written. */
import { existsSync, lstatSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { changeEvent } from '../../core/events/event.ts'
import type { Subject } from '../../core/scan/changes.ts'
import { listFiles } from '../listing.ts'
import type { Reader } from './reader.ts'

/** The size of a plain file, `null` for anything else, and nothing if reading it will have to say what is wrong. */
function plainSizeOf(path: string): number | null | undefined {
  try {
    const stats = lstatSync(path)
    return stats.isFile() ? stats.size : null
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '') ? null : undefined
  }
}

export const isPlainFile = (path: string): boolean => plainSizeOf(path) !== null

async function filesBelow(folder: string, gitignore: boolean, reader: Reader): Promise<string[]> {
  const names = await listFiles(folder, {
    gitignore,
    onUnreadable: (path, error) => reader.skipUnreadable(path, error),
  })
  return names.map((name) => join(folder, name))
}

async function* subjectsIn(targets: string[], gitignore: boolean, reader: Reader): AsyncGenerator<Subject> {
  const seen = new Set<string>()
  for (const target of targets) {
    const stats = statSync(target)
    const paths = stats.isDirectory()
      ? await filesBelow(target, gitignore, reader)
      : stats.isFile()
        ? [target]
        : []
    for (const path of paths) {
      if (seen.has(path)) continue
      // A link that the user has named is followed.
      const [size, fromRoot] = [path === target ? undefined : plainSizeOf(path), reader.pathsOf(path)]
      if (size === null) continue
      seen.add(path)
      const text = reader.isRuleFile(path, fromRoot) ? undefined : reader.textOnDisk(path, size)
      if (text !== undefined) yield { path, event: changeEvent({ paths: fromRoot, text }) }
    }
  }
}

export function refuseMissing(targets: string[]): void {
  const missing = targets.find((target) => !existsSync(target))
  if (missing) throw new Error(`cannot scan ${missing}: no such file or directory`)
}

export function wholeFiles(targets: string[], gitignore: boolean, reader: Reader): AsyncIterable<Subject> {
  refuseMissing(targets)
  return subjectsIn(targets, gitignore, reader)
}
