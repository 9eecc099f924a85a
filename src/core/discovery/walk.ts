import { dirname, join } from 'node:path'
import type { Entry, FileTree, NamedEntry } from '../events/files.ts'
import { valueAt } from '../groups.ts'
import { fileError, type Problem, reasonOf } from '../problem.ts'
import { RULE_EXTENSION } from '../rules/rule.ts'
import { contains, type RulesFolder } from './places.ts'
import { isUnlinked, UNLINKED } from './unlinked.ts'

export const MAX_FILES = 10_000
const MAX_DEPTH = 32
const MAX_FOLDERS = 10_000
const LISTINGS_AHEAD = 16
const LACKS_LOCAL = /^hookify\..*(?<!\.local)\.md$/

export interface RuleFile {
  entry: Entry
  name: string
  folder: RulesFolder
  path: string
}

/** What the walks of one session share. */
export interface Walk {
  port: FileTree
  /** Real paths of the project root and the home folder: no link in a project may lead to or above them. */
  guarded: string[]
  realRoot: string
  /** Real paths already taken, which ends loops and loads each file once. */
  seen: Set<string>
  problems: Problem[]
}

/** The rule files below one folder: depth first, names in code-unit order. */
export async function findRuleFiles(folder: RulesFolder, walk: Walk): Promise<RuleFile[]> {
  const { port, seen } = walk
  const untrusted = folder.origin === 'project'
  const files: RuleFile[] = []
  const listings = new Map<string, Promise<NamedEntry[] | Error>>()
  let folders = 0
  let full = false

  const shown = (names: string[]) => [folder.shownAs, ...names].join('/')
  const skip = (names: string[], why: string) =>
    void walk.problems.push(fileError(shown(names), `Skipped: ${why}`))
  const stopAt = (names: string[], limit: string) => {
    full = true
    skip(names, `this and all after it are past the limit of ${limit}. Merge or remove some.`)
  }
  const leadsTooHigh = (entry: Entry) =>
    untrusted && walk.guarded.some((path) => contains(entry.realPath, path))

  const leadsOut = ({ realPath }: Entry) => folder.isConfined && !contains(walk.realRoot, realPath)
  const LEADS_OUT =
    'this link leads out of the project. Copy the rules, or name the folder in your own profile.'

  const listing = ({ realPath }: Entry) =>
    valueAt(listings, realPath, () => port.list(realPath).catch((error) => new Error(reasonOf(error))))

  async function visitFolder(entry: Entry, names: string[]): Promise<void> {
    if (seen.has(entry.realPath)) return
    if (leadsTooHigh(entry)) {
      return skip(
        names,
        'this link leads to the project root, the home folder or above. Link to a folder of rules.',
      )
    }
    if (leadsOut(entry)) return skip(names, LEADS_OUT)
    if (names.length > MAX_DEPTH)
      return skip(names, `this is more than ${MAX_DEPTH} folders deep. Move it up.`)
    if (++folders > MAX_FOLDERS) return stopAt(names, `${MAX_FOLDERS} folders`)
    if (!folder.only) seen.add(entry.realPath)

    const children = await listing(entry)
    if (children instanceof Error) {
      return skip(names, `the folder cannot be read. Check its permissions and links (${children.message}).`)
    }
    children.sort((a, b) => (a.name < b.name ? -1 : 1))
    if (folder.dialect === 'hookify')
      for (const { name } of children.filter((child) => LACKS_LOCAL.test(child.name))) {
        const message = `Not read, by hookify or here. To use it, name it ${name.replace(/md$/, 'local.md')}.`
        walk.problems.push({ severity: 'warning', path: shown([name]), line: 1, message })
      }
    if (folder.only)
      return children
        .filter(({ name }) => folder.only?.test(name))
        .forEach((child) => visitFile(child, [child.name]))
    const subfolders = children.filter(
      (child) => child.type === 'directory' && child.realPath === join(entry.realPath, child.name),
    )
    let visited = 0
    for (const child of children) {
      if (full) return
      if (child.type !== 'directory') {
        const mayBeFolder = !RULE_EXTENSION.test(child.name)
        if (mayBeFolder && (await isUnlinked(port, child))) skip([...names, child.name], UNLINKED)
        else visitFile(child, [...names, child.name])
        continue
      }
      // Folders are visited in order, so that the result is stable, but listed ahead.
      for (const next of subfolders.slice(visited, ++visited + LISTINGS_AHEAD)) void listing(next)
      await visitFolder(child, [...names, child.name])
    }
  }

  function visitFile(entry: NamedEntry, names: string[]): void {
    // Without an extension, it was most likely meant to lead to a folder of rules.
    if (entry.type === 'other' && !entry.name.includes('.'))
      return skip(names, 'this link leads nowhere. Install what it leads to, or remove it.')
    if (!RULE_EXTENSION.test(entry.name) || seen.has(entry.realPath)) return
    if (entry.type !== 'file')
      return skip(names, 'this is a broken link, or not a regular file. Fix or remove it.')
    if (untrusted && !RULE_EXTENSION.test(entry.realPath)) {
      return skip(names, 'in a project, a link must lead to a .md or .mdc file. Copy the text instead.')
    }
    if (leadsOut(entry)) return skip(names, LEADS_OUT)
    if (files.length === MAX_FILES) return stopAt(names, `${MAX_FILES} files`)
    seen.add(entry.realPath)
    const name = names.join('/').replace(RULE_EXTENSION, '')
    files.push({ entry, name, folder, path: shown(names) })
  }

  try {
    const top = await port.follow(folder.path)
    if (top?.type === 'directory') await visitFolder(top, [])
    else if (folder.only) return files
    else if (await isUnlinked(port, top)) skip([], UNLINKED)
    else if (untrusted && !top && (await isUnlinked(port, await port.follow(dirname(folder.path)))))
      walk.problems.push(fileError(dirname(folder.shownAs), `Skipped: ${UNLINKED}`))
    else if (top) skip([], 'this is not a folder. Make it one, and put each rule in a .md file there.')
    else if (await port.inspect(folder.path)) skip([], 'this link leads nowhere. Fix or remove it.')
    else if (folder.mustExist) skip([], 'this folder does not exist. Create it, or take it out of sources.')
  } catch (error) {
    skip([], `the folder cannot be read. Check its permissions and links (${reasonOf(error)}).`)
  }
  return files
}
