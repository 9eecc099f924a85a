import { summarizeProblems } from '../core/render/summary.ts'
import { printable } from '../core/text.ts'
import { note, print } from './output.ts'
import { loadRules, openProject, type ProjectOptions } from './project.ts'

export async function show(options: ProjectOptions & { agent: string[] }): Promise<void> {
  const { block, problems } = await loadRules(await openProject(options), {
    agentNames: options.agent,
    isAtStart: true,
  })
  if (problems.length > 0) note(summarizeProblems(problems))
  if (block.text === undefined) return note('A new session would get no rules block.')
  // A pipe gets the exact bytes, and a terminal must not obey any of them.
  await print([process.stdout.isTTY ? block.text.replace(/[^\n\t]+/g, printable) : block.text])
}
