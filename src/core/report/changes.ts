import type { Snapshot } from '../discovery/load.ts'
import { NO_SETTINGS, SETTINGS_FILE } from '../settings/schema.ts'

/** The files that differ between two snapshots, such as `a.md (changed)`. */
export function changesBetween(before: Snapshot, after: Snapshot): string[] {
  const contents = ({ rules, unread, settings }: Snapshot) =>
    new Map(
      [...rules, ...unread, ...(settings === NO_SETTINGS ? [] : [{ path: SETTINGS_FILE, settings }])].map(
        (file) => [file.path, JSON.stringify(file)],
      ),
    )
  const [old, current] = [contents(before), contents(after)]
  return [...new Set([...old.keys(), ...current.keys()])]
    .filter((path) => old.get(path) !== current.get(path))
    .map((path) => `${path} (${!old.has(path) ? 'new' : current.has(path) ? 'changed' : 'deleted'})`)
}
