import pLimit from 'p-limit'
import type { Config } from '../config.ts'
import type { Platform } from '../platform.ts'
import { type Problem, reasonOf, reportTo } from '../problem.ts'
import { decodeRuleFile } from '../rules/decode.ts'
import { parseRule } from '../rules/parse.ts'
import { type Rule, RULE_EXTENSION } from '../rules/rule.ts'
import { type Place, type RulesFolder, rulesFolders } from './places.ts'
import type { FileSystemPort } from './port.ts'
import { findRuleFiles, type RuleFile, type Walk } from './walk.ts'

const CONCURRENT_READS = 32

/** The rule files of one place, as they were at one moment. */
export interface Snapshot {
  place: Place
  realRoot: string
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
  port: FileSystemPort,
  file: RuleFile,
  config: Config,
  { parser }: Platform,
): Promise<FileResult> {
  const { entry, name, path } = file
  const { origin, dialect } = file.folder
  const problems: Problem[] = []
  const report = reportTo(problems, path)
  const maxFileBytes = Math.floor(config.maxFileBytes)
  if ((entry.size ?? 0) > maxFileBytes) {
    report(
      'error',
      1,
      `Skipped: ${entry.size} bytes is over maxFileBytes (${maxFileBytes}). Split the file, or raise the limit.`,
    )
    return { oversized: path, problems }
  }
  try {
    const text = decodeRuleFile(await port.read(entry, maxFileBytes), report)
    if (text === undefined) return { problems }
    const parsed = parseRule(name, text, {
      origin,
      dialect,
      path,
      parser,
      ignoresHeader: config.frontmatter === 'ignore',
    })
    return { rule: { ...parsed.rule, file: entry.realPath }, problems: [...problems, ...parsed.problems] }
  } catch (error) {
    report('error', 1, `Skipped: the file cannot be read. Check its permissions (${reasonOf(error)}).`)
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

/** Reads the global rules, then the project's. It rejects only when `signal` aborts. */
export async function loadSnapshot(
  port: FileSystemPort,
  place: Place,
  config: Config,
  platform: Platform,
  { signal, withoutGlobal }: { signal?: AbortSignal; withoutGlobal?: boolean } = {},
): Promise<Snapshot> {
  const realPathOf = async (path: string) =>
    (await port.inspect(path).catch(() => undefined))?.realPath ?? path
  const realRoot = await realPathOf(place.root)
  const guarded = [realRoot, await realPathOf(platform.home)]
  const walk: Walk = { port, guarded, seen: new Set(), problems: [] }
  const files: RuleFile[] = []
  const folders = rulesFolders(place, config, platform).filter(
    ({ origin }) => origin === 'project' || !withoutGlobal,
  )
  for (const folder of folders) files.push(...(await findRuleFiles(folder, walk)))

  const limit = pLimit(CONCURRENT_READS)
  const read = await Promise.all(
    files.map((file) =>
      limit(() => {
        signal?.throwIfAborted()
        return loadFile(port, file, config, platform)
      }),
    ),
  )
  // An aborted read looks like an unreadable file, and must not be frozen as one.
  signal?.throwIfAborted()
  const results = config.sources.length > 0 ? withoutCopies(read, files) : read
  const skipped = [...walk.problems, ...results.flatMap(({ rule, problems }) => (rule ? [] : problems))]
  return {
    place,
    realRoot,
    rules: results.flatMap((result) => result.rule ?? []),
    unread: [...new Set(skipped.map(({ path }) => path))].map((path) => standIn(path, folders)),
    oversized: results.flatMap((result) => result.oversized ?? []),
    problems: [...walk.problems, ...results.flatMap((result) => result.problems)],
  }
}
