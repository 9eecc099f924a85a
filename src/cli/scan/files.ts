/** What a plain `scan` judges: each file, as if it had just been written. */
import { existsSync, lstatSync, statSync } from 'node:fs'
import { sep } from 'node:path'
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

/** Each file's own path, and its path from the project's root. */
async function filesIn(target: string, gitignore: boolean, reader: Reader): Promise<[string, string][]> {
  const [stats, [fromRoot = '']] = [statSync(target), reader.pathsOf(target)]
  if (!stats.isDirectory()) return stats.isFile() ? [[target, fromRoot]] : []
  const names = await listFiles(target, {
    gitignore,
    onUnreadable: (path, error) => reader.skipUnreadable(path, error),
  })
  // Listed names need no tidying, which is slow for thousands of paths.
  const folder = target.endsWith(sep) ? target : target + sep
  return names.map((name) => {
    const path = folder + name.replaceAll('/', sep)
    return [path, fromRoot === '' ? name : (reader.pathsOf(path)[0] ?? '')]
  })
}

function* subjectsAmong(files: Map<string, string>, named: Set<string>, reader: Reader): Generator<Subject> {
  for (const [path, fromRoot] of files) {
    // A link that the user has named is followed.
    const [size, paths] = [named.has(path) ? undefined : plainSizeOf(path), [fromRoot]]
    const text = size === null || reader.isRuleFile(path, paths) ? undefined : reader.textOnDisk(path, size)
    if (text !== undefined) yield { path, event: changeEvent({ paths, text }) }
  }
}

export function refuseMissing(targets: string[]): void {
  const missing = targets.find((target) => !existsSync(target))
  if (missing) throw new Error(`cannot scan ${missing}: no such file or directory`)
}

export async function wholeFiles(
  targets: string[],
  gitignore: boolean,
  reader: Reader,
): Promise<Iterable<Subject>> {
  refuseMissing(targets)
  const files = new Map<string, string>()
  for (const target of targets)
    for (const [path, fromRoot] of await filesIn(target, gitignore, reader)) files.set(path, fromRoot)
  return subjectsAmong(files, new Set(targets), reader)
}
