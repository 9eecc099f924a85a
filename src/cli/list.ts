import { budgetPart, listParts, problemParts, ruleRows } from '../core/report/list.ts'
import { linesOf } from '../core/report/parts.ts'
import { unreadFolders } from './other-tools.ts'
import { note, print, printJson, style } from './output.ts'
import { loadRules, openProject, type ProjectOptions } from './project.ts'

export async function list(options: ProjectOptions & { json?: boolean }): Promise<void> {
  const project = await openProject(options)
  const rules = await loadRules(project)
  if (options.json) await printJson(ruleRows(rules))
  else
    await print(
      linesOf([...listParts(rules, rules.rules), ...problemParts(rules.problems), budgetPart(rules)], style),
    )
  const why =
    (options.profile ?? options.config) === undefined
      ? '--profile NAME or --config FILE reads your own.'
      : 'No agents-rules row sets any.'
  note(project.configFile ? `Config: ${project.configFile}` : `Config: the defaults. ${why}`)
  for (const { tool, paths } of unreadFolders(project, rules.snapshot)) {
    const where = paths.some((path) => path.startsWith('~')) ? " in the profile's config" : ''
    note(`Not read: ${paths.join(', ')}. To load those rules, add "${tool}" to sources${where}.`)
  }
}
