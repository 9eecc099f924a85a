import type { Config } from '../config.ts'
import { projectPath } from '../globs.ts'
import type { Platform } from '../platform.ts'
import { RULE_EXTENSION } from '../rules/rule.ts'
import { SETTINGS_FILE } from '../settings/schema.ts'
import type { Snapshot } from './load.ts'
import { rulesFolders } from './places.ts'

const IN_PACKAGE = /\/\.agents\/rules\//

/** Tells whether a path from the project root is a rule file, loaded or not, or the project's settings for rules. */
export function ruleFileTest(
  { place, realRoot, rules, settings }: Snapshot,
  config: Config,
  platform: Platform,
): (path: string) => boolean {
  const folders = rulesFolders(place, config, platform, settings.sources).map(({ path, only }) => ({
    start: `${projectPath(path, place.root)}/`.replace(/^\/$/, ''),
    only,
  }))
  const isInFolder = (path: string) =>
    IN_PACKAGE.test(path) ||
    folders.some(
      ({ start, only }) => path.startsWith(start) && only?.test(path.slice(start.length)) !== false,
    )
  const loaded = new Set(rules.flatMap(({ file }) => (file === undefined ? [] : projectPath(file, realRoot))))
  return (path) =>
    path === SETTINGS_FILE || loaded.has(path) || (RULE_EXTENSION.test(path) && isInFolder(path))
}
