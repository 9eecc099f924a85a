import { readdirSync } from 'node:fs'
import type { Snapshot } from '../core/discovery/load.ts'
import { expandHome } from '../core/discovery/places.ts'
import { OTHER_TOOLS, type ToolFolder } from '../core/discovery/sources.ts'
import { budgetLine, listLines, ruleRows } from '../core/report/list.ts'
import { problemLine } from '../core/report/problems.ts'
import { note, print, printJson, style } from './output.ts'
import { loadRules, openProject, type Project, type ProjectOptions } from './project.ts'

function holdsRules(path: string, { only }: ToolFolder): boolean {
  try {
    const names = readdirSync(path)
    return !only || names.some((name) => only.test(name))
  } catch {
    return false
  }
}

function noteUnreadFolders({ place, config, platform }: Project, { settings }: Snapshot): void {
  const sources = [...config.sources, ...settings.sources.map(({ text }) => text)]
  for (const [tool, { project, global }] of Object.entries(OTHER_TOOLS)) {
    const present = [
      ...project.filter((folder) => holdsRules(`${place.root}/${folder.path}`, folder)),
      ...global.filter((folder) => holdsRules(expandHome(folder.path, platform.home), folder)),
    ].map(({ path }) => path)
    const unread = sources.includes(tool) ? [] : present.filter((path) => !sources.includes(path))
    if (unread.length > 0)
      note(`Not read: ${unread.join(', ')}. To load those rules, add "${tool}" to sources.`)
  }
}

export async function list(options: ProjectOptions & { json?: boolean }): Promise<void> {
  const project = await openProject(options)
  const rules = await loadRules(project)
  if (options.json) await printJson(ruleRows(rules))
  else {
    const problems = rules.problems.map((problem) => problemLine(problem, style))
    await print([
      ...listLines([...rules.rules, ...rules.snapshot.unread], style),
      ...(problems.length > 0 ? [style.bold('Problems'), ...problems.map((line) => `  ${line}`), ''] : []),
      budgetLine(rules, project.config.maxBytes),
    ])
  }
  const why =
    (options.profile ?? options.config) === undefined
      ? '--profile NAME or --config FILE reads your own.'
      : 'No agents-rules row sets any.'
  note(project.configFile ? `Config: ${project.configFile}` : `Config: the defaults. ${why}`)
  noteUnreadFolders(project, rules.snapshot)
}
