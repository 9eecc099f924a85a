import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Config } from '../core/config.ts'
import { loadSnapshot, type Snapshot } from '../core/discovery/load.ts'
import { expandHome, findProjectRoot, packagesAmong, type Place } from '../core/discovery/places.ts'
import { Repository } from '../core/git/repository.ts'
import { gapProblems, gapsIn } from '../core/judge/grammar-gaps.ts'
import type { Platform } from '../core/platform.ts'
import { reportTo } from '../core/problem.ts'
import { type SessionRules, sessionRules } from '../core/session-rules.ts'
import { SETTINGS_FILE } from '../core/settings/schema.ts'
import { message } from '../messages/index.ts'
import { localFileSystem } from '../node/files.ts'
import { startGit } from '../node/git.ts'
import { packageFile } from '../node/package-files.ts'
import { nodePlatform } from '../node/platform.ts'
import { listFiles } from './listing.ts'
import { isFileIn, withOnlyRule } from './only-rule.ts'

export interface ProjectOptions {
  cwd?: string
  profile?: string
  config?: string
}

export interface Project {
  place: Place
  config: Config
  /** Absent when the defaults apply. */
  configFile?: string
  platform: Platform
}

/** In the order in which dsh applies them. */
function patchFiles({ profile, config }: ProjectOptions, cwd: string, home: string): string[] {
  if (profile === undefined) return config === undefined ? [] : [resolve(cwd, config)]
  const dshHome = expandHome(process.env.DSH_HOME || '~/.dsh', home)
  return [
    join(dshHome, 'profiles', profile, 'cordis.patch.yml'),
    ...[join(dshHome, 'cordis.patch.yml')].filter((path) => existsSync(path)),
  ]
}

async function readConfig(files: string[]): Promise<Pick<Project, 'config' | 'configFile'>> {
  if (files.length > 0) return (await import('./patch-file.ts')).configIn(files)
  // The build has stored the defaults, so that most commands never load the validator.
  return { config: JSON.parse(readFileSync(packageFile('lib', 'default-config.json'), 'utf8')) as Config }
}

export async function openProject(options: ProjectOptions): Promise<Project> {
  const given = resolve(options.cwd ?? '.')
  if (!existsSync(given) || !statSync(given).isDirectory()) throw new Error(`--cwd ${given} is not a folder`)
  const platform = nodePlatform()
  const { config, configFile } = await readConfig(patchFiles(options, given, platform.home))
  const root = await findProjectRoot(localFileSystem, given, config.projectRootMarkers)
  return { place: { cwd: given, root }, config, configFile, platform }
}

export interface Selection {
  /** What `agents` keys are matched against. Absent: rules for every agent. */
  agentNames?: string[]
  /** What `-r` gave: one rule in place of all others, by its file or else by its name. */
  onlyRule?: string
  withoutGlobal?: boolean
  /** Only the packages that a session here would start with. */
  isAtStart?: boolean
  /** The commit to take the project's rules and settings from, in place of the work tree. */
  rulesFrom?: string
  /** Files that are about to be judged, and that the project may not have. From the root. */
  paths?: string[]
}

/** With no marker above it, the folder may be anything, such as the user's whole home, and is not searched. */
const isSearchable = ({ place: { root }, config, platform }: Project): boolean =>
  config.projectRootMarkers.some((marker) => existsSync(join(root, marker))) ||
  (root !== platform.home && existsSync(join(root, '.agents')))

/** A sparse checkout has only the folders that were asked for. Git tags each file that it leaves out with `S`. */
async function isOutsideCone(root: string, folder: string): Promise<boolean> {
  if (existsSync(join(root, folder))) return false
  const files = await new Repository(startGit, root)
    .list('ls-files', '-z', '-t', '--', folder)
    .catch(() => [])
  return files.some((file) => file.startsWith('S '))
}

export async function readSnapshot(
  project: Project,
  { withoutGlobal, isAtStart, rulesFrom }: Selection,
): Promise<Snapshot> {
  const { place, config, platform } = project
  const commit =
    rulesFrom === undefined
      ? undefined
      : await (
          await import('./commit-files.ts')
        ).filesOfCommit(place.root, realpathSync.native(place.root), rulesFrom)
  const findPaths = () =>
    config.nested && isSearchable(project) && !isAtStart
      ? listFiles(place.root, { glob: '*/**/.agents/**' })
      : undefined
  // Git looks for packages while the root's rules are read.
  const paths = commit ? Promise.resolve(commit.paths) : findPaths()
  const snapshot = await loadSnapshot(commit?.port ?? localFileSystem, place, config, platform, {
    withoutGlobal,
    allPackages: paths?.then(packagesAmong),
  })
  await commit?.checkSubmodules()
  if (!commit && !isAtStart && (await isOutsideCone(place.root, '.agents/rules')))
    reportTo(snapshot.problems, '.agents/rules')('error', 1, message('rulesOutsideCone'))
  for (const path of (await paths)?.filter((one) => one.endsWith(`/${SETTINGS_FILE}`)) ?? [])
    reportTo(snapshot.problems, path)('warning', 1, message('settingsBelowRoot'))
  return snapshot
}

export async function loadRules(project: Project, selection: Selection = {}): Promise<SessionRules> {
  const { agentNames, onlyRule } = selection
  // A name may be that of a global rule.
  const isName = onlyRule !== undefined && !isFileIn(project, onlyRule)
  const all = sessionRules(
    await readSnapshot(project, isName ? { ...selection, withoutGlobal: false } : selection),
    project.config,
    project.platform,
    agentNames,
  )
  const rules = onlyRule === undefined ? all : withOnlyRule(project, all, onlyRule)
  if (gapsIn(rules.book).length === 0) return rules
  const files = isSearchable(project) ? await listFiles(project.place.root) : []
  const paths = [...(selection.paths ?? []), ...files]
  return { ...rules, problems: [...rules.problems, ...gapProblems(rules.book, paths)] }
}
