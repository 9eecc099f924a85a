import type { Config } from '../config.ts'
import { projectPath } from '../globs.ts'
import type { Platform } from '../platform.ts'
import { RULE_EXTENSION } from '../rules/rule.ts'
import type { Snapshot } from './load.ts'
import { rulesFolders } from './places.ts'

const SETTINGS_FILE = '.agents/rules.yml'

/** Tells whether a path from the project root is a rule file, loaded or not, or the project's settings for rules. */
export function ruleFileTest(
  { place, realRoot, rules }: Snapshot,
  config: Config,
  platform: Platform,
): (path: string) => boolean {
  const folders = rulesFolders(place, config, platform).map(({ path }) =>
    `${projectPath(path, place.root)}/`.replace(/^\/$/, ''),
  )
  const loaded = new Set(rules.flatMap(({ file }) => (file === undefined ? [] : projectPath(file, realRoot))))
  return (path) =>
    path === SETTINGS_FILE ||
    loaded.has(path) ||
    (RULE_EXTENSION.test(path) && folders.some((folder) => path.startsWith(folder)))
}
