import { dirname, join } from 'node:path'
import { message, type Message, wordsOfError } from '../../messages/index.ts'
import type { Entry, FileTree, NamedEntry } from '../events/files.ts'
import { valueAt } from '../groups.ts'
import { failureFrom, fileError, type Problem, problemAt } from '../problem.ts'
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
  const listings = new Map<string, Promise<NamedEntry[] | Message>>()
  let folders = 0
  let full = false

  const shown = (names: string[]) => [folder.shownAs, ...names].join('/')
  const skip = (names: string[], why: Message) =>
    void walk.problems.push(fileError(shown(names), message('skippedBecause', why)))
  const stopAt = (names: string[], limit: Message) => {
    full = true
    skip(names, message('pastLimit', limit))
  }
  const leadsTooHigh = (entry: Entry) =>
    untrusted && walk.guarded.some((path) => contains(entry.realPath, path))

  const leadsOut = ({ realPath }: Entry) => folder.isConfined && !contains(walk.realRoot, realPath)
  const LEADS_OUT = message('linkLeadsOut')

  const listing = ({ realPath }: Entry) =>
    valueAt(listings, realPath, () => port.list(realPath).catch((error) => failureFrom(error)))

  async function visitFolder(entry: Entry, names: string[]): Promise<void> {
    if (seen.has(entry.realPath)) return
    if (leadsTooHigh(entry)) {
      return skip(names, message('linkLeadsTooHigh'))
    }
    if (leadsOut(entry)) return skip(names, LEADS_OUT)
    if (names.length > MAX_DEPTH) return skip(names, message('folderTooDeep', MAX_DEPTH))
    if (++folders > MAX_FOLDERS) return stopAt(names, message('limitOfFolders', MAX_FOLDERS))
    if (!folder.only) seen.add(entry.realPath)

    const children = await listing(entry)
    if (!Array.isArray(children)) {
      return skip(names, message('folderUnreadable', children))
    }
    children.sort((a, b) => (a.name < b.name ? -1 : 1))
    if (folder.dialect === 'hookify')
      for (const { name } of children.filter((child) => LACKS_LOCAL.test(child.name))) {
        const words = message('hookifyNameLacksLocal', name.replace(/md$/, 'local.md'))
        walk.problems.push(problemAt('warning', shown([name]), 1, words))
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
    if (entry.type === 'other' && !entry.name.includes('.')) return skip(names, message('linkNotInstalled'))
    if (!RULE_EXTENSION.test(entry.name) || seen.has(entry.realPath)) return
    if (entry.type !== 'file') return skip(names, message('notRegularFile'))
    if (untrusted && !RULE_EXTENSION.test(entry.realPath)) {
      return skip(names, message('linkToNoRuleFile'))
    }
    if (leadsOut(entry)) return skip(names, LEADS_OUT)
    if (files.length === MAX_FILES) return stopAt(names, message('limitOfFiles', MAX_FILES))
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
      walk.problems.push(fileError(dirname(folder.shownAs), message('skippedBecause', UNLINKED)))
    else if (top) skip([], message('notRulesFolder'))
    else if (await port.inspect(folder.path)) skip([], message('folderLinkIsBroken'))
    else if (folder.mustExist) skip([], message('sourceFolderMissing'))
  } catch (error) {
    skip([], message('folderUnreadable', wordsOfError(error)))
  }
  return files
}
