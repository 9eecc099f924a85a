/** Rules that go unread because of a git submodule. */
import { dirname, join } from 'node:path'
import { message } from '../../messages/index.ts'
import type { FileTree } from '../events/files.ts'
import { projectPath } from '../globs.ts'
import { type Problem, problemAt } from '../problem.ts'
import type { Rule } from '../rules/rule.ts'
import { SETTINGS_FILE } from '../settings/schema.ts'
import { contains, type RulesFolder } from './places.ts'

const MAX_BYTES = 1024 * 1024

async function submodulesOf(port: FileTree, folder: string): Promise<string[]> {
  const file = await port.follow(join(folder, '.gitmodules'))
  const text = file?.type === 'file' ? new TextDecoder().decode(await file.read(MAX_BYTES)) : ''
  return Array.from(text.matchAll(/^[ \t]*path[ \t]*=(.*)/gm), ([, path = '']) =>
    join(folder, path.trim().replace(/^"(.*)"$/, '$1')),
  )
}

/**
 * A submodule is a project of its own, so the rules of the projects around it are not read. A worktree, or a clone
 * that merely lies in another project's folder, gets no warning.
 */
export async function outerRuleProblems(
  port: FileTree,
  root: string,
  home: string,
  loaded: Rule[],
): Promise<Problem[]> {
  const problems: Problem[] = []
  for (let [inner, folder] = [root, root]; folder !== dirname(folder);) {
    folder = dirname(folder)
    // The rules in the home folder are the global ones.
    if (folder === home) break
    if (!(await submodulesOf(port, folder).catch((): string[] => [])).includes(inner)) continue
    inner = folder
    for (const name of ['.agents/rules', SETTINGS_FILE]) {
      const entry = await port.follow(join(folder, name)).catch(() => undefined)
      if (!entry) continue
      const words = message('outerRulesUnread', projectPath(folder, root))
      if (!loaded.some(({ file }) => file !== undefined && contains(entry.realPath, file)))
        problems.push(problemAt('warning', projectPath(join(folder, name), root), 1, words))
      break
    }
  }
  return problems
}

/** A clone leaves a submodule's folder empty unless it is asked to fetch the submodule, and so does a checkout in CI. */
export async function emptySubmoduleProblems(
  port: FileTree,
  root: string,
  folders: RulesFolder[],
): Promise<Problem[]> {
  const problems: Problem[] = []
  for (const submodule of await submodulesOf(port, root).catch((): string[] => [])) {
    const mayHoldRules = folders.some(
      ({ origin, path, only }) =>
        origin === 'project' && (contains(submodule, path) || (!only && contains(path, submodule))),
    )
    if (mayHoldRules && (await port.list(submodule).catch(() => undefined))?.length === 0)
      problems.push(problemAt('warning', projectPath(submodule, root), 1, message('submoduleIsEmpty')))
  }
  return problems
}
