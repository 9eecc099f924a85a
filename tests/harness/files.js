import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

/**
 * A new folder outside the checkout, so that nothing in it can resolve our development dependencies.
 * Only the native call spells out the short names in Windows' temporary folder.
 */
export const scratchFolder = () => realpathSync.native(mkdtempSync(join(tmpdir(), 'agents-rules-')))

export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })

/** Writes `{ 'a/b.md': text | bytes | { link: target } }` below `folder`. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    mkdirSync(dirname(path), { recursive: true })
    if (typeof content.link === 'string') symlinkSync(content.link, path)
    else writeFileSync(path, content)
  }
}
