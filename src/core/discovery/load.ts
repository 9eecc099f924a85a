import { message, wordsOfError } from '../../messages/index.ts'
import type { Config } from '../config.ts'
import type { FileTree } from '../events/files.ts'
import { projectPath } from '../globs.ts'
import { mapLimited } from '../limit.ts'
import type { Platform } from '../platform.ts'
import { fileError, type Problem, reportTo } from '../problem.ts'
import { decodeRuleFile } from '../rules/decode.ts'
import { parseRule } from '../rules/parse.ts'
import { type Package, type Rule, RULE_EXTENSION } from '../rules/rule.ts'
import { readSettings } from '../settings/read.ts'
import type { Settings } from '../settings/schema.ts'
import { absoluteGlobProblems } from './absolute-globs.ts'
import { foldersOnTheWay, packageFolder, type Place, type RulesFolder, rulesFolders } from './places.ts'
import { emptySubmoduleProblems, outerRuleProblems } from './submodules.ts'
import { isUnlinked, UNLINKED } from './unlinked.ts'
import { findRuleFiles, type RuleFile, type Walk } from './walk.ts'

const CONCURRENT_READS = 32

/** The rule files of one place, as they were at one moment. */
export interface Snapshot {
  place: Place
  realRoot: string
  settings: Settings
  /** No package is left to be read later. */
  hasAllPackages?: boolean
  rules: Rule[]
  /** A disabled stand-in for each file or folder that was skipped, so that listings can show it. */
  unread: Rule[]
  /** Paths of the files over `maxFileBytes`. */
  oversized: string[]
  problems: Problem[]
  /** No file could be looked at, so an empty snapshot does not mean that there are none. */
  failed?: boolean
}

interface FileResult {
  rule?: Rule
  oversized?: string
  problems: Problem[]
}

async function loadFile(
  file: RuleFile,
  { port, config, platform: { parser } }: Reading,
): Promise<FileResult> {
  const { entry, name, path } = file
  const { origin, dialect } = file.folder
  const problems: Problem[] = []
  const report = reportTo(problems, path)
  const maxFileBytes = Math.floor(config.maxFileBytes)
  if ((entry.size ?? 0) > maxFileBytes) {
    const words = message('fileTooLarge', entry.size ?? 0, maxFileBytes)
    return { oversized: path, problems: [fileError(path, words)] }
  }
  try {
    const text = decodeRuleFile(await entry.read(maxFileBytes), report)
    if (text === undefined) return { problems }
    if (await isUnlinked(port, entry, text))
      return { problems: [fileError(path, message('skippedBecause', UNLINKED))] }
    const parsed = parseRule(name, text, {
      origin,
      dialect,
      path,
      parser,
      ignoresHeader: config.frontmatter === 'ignore',
    })
    return {
      rule: { ...parsed.rule, file: entry.realPath, inPackage: file.folder.inPackage },
      problems: [...problems, ...parsed.problems],
    }
  } catch (error) {
    report('error', 1, message('fileUnreadable', wordsOfError(error)))
    return { problems }
  }
}

/** Leaves out each file from `sources` that only repeats an earlier rule, as tools that sync rules make them. */
function withoutCopies(results: FileResult[], files: RuleFile[]): FileResult[] {
  const seen = new Set<string>()
  return results.filter(({ rule }, index) => {
    if (!rule || rule.kind === 'disabled') return true
    // A copy's header is in another dialect, but one with conditions, scopes or globs of its own is no copy.
    const conditions = rule.stream?.conditions.map(({ value }) => value)
    const globs = rule.kind === 'always' ? [] : rule.globs.toSorted()
    const key = JSON.stringify([
      rule.name.replace(/\.instructions$/, ''),
      conditions,
      rule.stream?.scopes,
      globs,
      rule.body,
    ])
    return !(files[index]?.folder.isExtra && seen.has(key)) && seen.add(key)
  })
}

function standIn(path: string, folders: RulesFolder[]): Rule {
  const folder = folders.find(({ shownAs }) => `${path}/`.startsWith(`${shownAs}/`))
  const name = path.slice((folder?.shownAs.length ?? -1) + 1).replace(RULE_EXTENSION, '') || path
  const { rule } = parseRule(name, '', { path, origin: folder?.origin })
  return { ...rule, disabledBy: 'a problem in reading it' }
}

type Loaded = Pick<Snapshot, 'rules' | 'unread' | 'oversized' | 'problems'>

export interface Reading {
  port: FileTree
  config: Config
  platform: Platform
  signal?: AbortSignal
}

const realPathOf = async (port: FileTree, path: string): Promise<string> =>
  (await port.follow(path).catch(() => undefined))?.realPath ?? path

/** Reads the global rules, then the project's, then its packages'. It rejects only when `signal` aborts. */
export async function loadSnapshot(
  port: FileTree,
  place: Place,
  config: Config,
  platform: Platform,
  options: { signal?: AbortSignal; withoutGlobal?: boolean; allPackages?: Promise<string[]> } = {},
): Promise<Snapshot> {
  const { signal, withoutGlobal, allPackages } = options
  const [reading, realRoot] = [{ port, config, platform, signal }, await realPathOf(port, place.root)]
  const problems: Problem[] = []
  const settings = await readSettings(port, place.root, realRoot, problems)
  const folders = rulesFolders(place, config, platform, settings.sources).filter(
    ({ origin }) => origin === 'project' || !withoutGlobal,
  )
  const [atRoot, found = []] = await Promise.all([
    loadFolders(reading, folders, place.root, realRoot),
    allPackages,
  ])
  const home = config.nested ? foldersOnTheWay(projectPath(place.cwd, place.root)) : []
  const packages = [...new Set([...home, ...(config.nested ? found : [])])].map((folder) => ({
    folder,
    isHome: home.includes(folder),
  }))
  const parts = [atRoot]
  for (const inPackage of packages) parts.push(await loadPackage(reading, { place, realRoot }, inPackage))
  const rules = parts.flatMap((part) => part.rules)
  problems.push(...(await emptySubmoduleProblems(port, place.root, folders)))
  problems.push(...(await outerRuleProblems(port, realRoot, await realPathOf(port, platform.home), rules)))
  return {
    place,
    realRoot,
    settings,
    hasAllPackages: allPackages !== undefined || !config.nested,
    rules,
    unread: parts.flatMap(({ unread }) => unread),
    oversized: parts
      .filter((_, at) => packages[at - 1]?.isHome !== false)
      .flatMap(({ oversized }) => oversized),
    problems: [...problems, ...parts.flatMap((part) => part.problems)],
  }
}

/** Each has a walk of its own, so that several packages can link to one folder of rules. */
export const loadPackage = (
  reading: Reading,
  { place, realRoot }: Pick<Snapshot, 'place' | 'realRoot'>,
  inPackage: Package,
): Promise<Loaded> => loadFolders(reading, [packageFolder(place.root, inPackage)], place.root, realRoot)

async function loadFolders(
  { port, config, platform, signal }: Reading,
  folders: RulesFolder[],
  root: string,
  realRoot: string,
): Promise<Loaded> {
  const walk: Walk = {
    port,
    realRoot,
    guarded: [realRoot, await realPathOf(port, platform.home)],
    seen: new Set(),
    problems: [],
  }
  const files: RuleFile[] = []
  for (const folder of folders) files.push(...(await findRuleFiles(folder, walk)))

  const read = await mapLimited(files, CONCURRENT_READS, async (file) => {
    signal?.throwIfAborted()
    return loadFile(file, { port, config, platform })
  })
  // An aborted read looks like an unreadable file, and must not be frozen as one.
  signal?.throwIfAborted()
  const results = folders.some(({ isExtra }) => isExtra) ? withoutCopies(read, files) : read
  const skipped = [...walk.problems, ...results.flatMap(({ rule, problems }) => (rule ? [] : problems))]
  const rules = results.flatMap((result) => result.rule ?? [])
  const absolute = await absoluteGlobProblems(port, rules, { root, realRoot, home: platform.home })
  return {
    rules,
    unread: [...new Set(skipped.map(({ path }) => path))].map((path) => standIn(path, folders)),
    oversized: results.flatMap((result) => result.oversized ?? []),
    problems: [...walk.problems, ...results.flatMap((result) => result.problems), ...absolute],
  }
}
