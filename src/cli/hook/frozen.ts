/** A hook session's rules, which are read once and then stored beside its state. */
import { existsSync, realpathSync } from 'node:fs'
import { isAbsolute, join, normalize, relative, resolve, sep } from 'node:path'
import { AGENT_NAMES, type HookedAgent } from '../../core/agents/hooked.ts'
import { COMMAND, IN_PROJECT } from '../../core/agents/launcher.ts'
import { settingsFilesOf } from '../../core/agents/settings.ts'
import type { Config } from '../../core/config.ts'
import type { Snapshot } from '../../core/discovery/load.ts'
import { contains, expandHome, isUserPath } from '../../core/discovery/places.ts'
import { digestOf } from '../../core/digest.ts'
import type { HookSetting } from '../../core/hook-driver/index.ts'
import type { Rule } from '../../core/rules/rule.ts'
import { FrozenRules, type PackageRules } from '../../core/session/rules.ts'
import type { Store } from '../../core/session/world.ts'
import { localFiles } from '../../node/files.ts'
import { gitWithin } from '../../node/git.ts'
import { nodePlatform } from '../../node/platform.ts'
import type { ProjectOptions } from '../project.ts'
import { version } from '../version.ts'

const RULES_FILE = 'rules.json'
/** A git that hangs must not use up the minute that an agent gives a hook. */
const GIT_TIME_LIMIT_MS = 10_000

export interface StoredRules {
  /** Parsed rules have the shape of the release that parsed them, so another release reads the files again. */
  version: string
  config: Config
  snapshot: Snapshot
  packages: [string, PackageRules | null][]
}

export async function readRules(options: ProjectOptions): Promise<StoredRules> {
  const { openProject, readSnapshot } = await import('../project.ts')
  const project = await openProject(options)
  return {
    version,
    config: project.config,
    snapshot: await readSnapshot(project, { isAtStart: true }),
    packages: [],
  }
}

/** Rules that fit their checksum have the shape and the values that we gave them. */
const withChecksum = (json: string): string => `{"checksum":"${digestOf(json)}","rules":${json}}`

/** No `rules` if there are none that this release can use. */
export function storedRules(store: Store): { rules?: StoredRules; isDamaged?: boolean } {
  if (!store.list().includes(RULES_FILE)) return {}
  const text = store.read(RULES_FILE)
  const json = text.slice(text.indexOf('{', 1), -1)
  if (text !== withChecksum(json)) return { isDamaged: true }
  const rules = JSON.parse(json) as StoredRules
  return rules.version === version ? { rules } : {}
}

export const storeRules = (store: Store, rules: StoredRules): void =>
  store.write(RULES_FILE, withChecksum(JSON.stringify(rules)))

/** The agent's own folder may be a link to ours, or hold links to our files. */
function sentByAgentTest(
  { ownRuleFolders }: HookedAgent,
  root: string,
  home: string,
): (rule: Rule) => boolean {
  const realFolders = ownRuleFolders
    .map((folder) => (isUserPath(folder) ? expandHome(folder, home) : join(root, folder)))
    .filter((folder) => existsSync(folder))
    .map((folder) => realpathSync.native(folder))
  return ({ path, file }) =>
    file !== undefined &&
    path.endsWith('.md') &&
    (ownRuleFolders.some((folder) => path.startsWith(`${folder}/`)) ||
      realFolders.some((folder) => contains(folder, file)))
}

/** What the user types to run us, in the project's root. A project's own copy is not on PATH. */
function ourCommand(root: string): string {
  const fromRoot = relative(root, resolve(process.argv[1] ?? ''))
  return !isAbsolute(fromRoot) && fromRoot.startsWith(`node_modules${sep}`) ? normalize(IN_PROJECT) : COMMAND
}

export function hookSettingOf(
  agent: HookedAgent,
  { config, snapshot, packages }: StoredRules,
  store?: Store,
): HookSetting {
  const [{ root }, { realRoot }, platform] = [snapshot.place, snapshot, nodePlatform()]
  platform.inHooks = { isSentByAgent: sentByAgentTest(agent, root, platform.home) }
  const filesIn = (cwd: string) => localFiles(cwd, realRoot)
  return {
    agent,
    rules: new FrozenRules(snapshot, config, platform, () => filesIn(root), packages),
    world: { root, filesIn, git: gitWithin(GIT_TIME_LIMIT_MS), store },
    settingsFiles: AGENT_NAMES.flatMap((name) =>
      settingsFilesOf(name, { root, home: platform.home, env: process.env }),
    ),
    controls: {
      forgive: `${ourCommand(root)} forgive`,
      reload: 'then quit and resume the session',
      hasRuleTool: false,
      cutsRepliesOff: false,
    },
  }
}
