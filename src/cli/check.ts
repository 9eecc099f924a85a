import { exampleProblems } from '../core/report/examples.ts'
import { problemLine } from '../core/report/problems.ts'
import { isStreamRule } from '../core/rules/rule.ts'
import { counted } from '../core/text.ts'
import { FINDINGS, note, print, printJson, style } from './output.ts'
import { loadRules, openProject, type ProjectOptions } from './project.ts'

export async function check(options: ProjectOptions & { json?: boolean }): Promise<void> {
  const project = await openProject(options)
  const { snapshot, problems: found } = await loadRules(project)
  const problems = [...found]
  for (const rule of snapshot.rules.filter(isStreamRule)) {
    problems.push(
      ...(await exampleProblems(rule, { parser: project.platform.parser, root: project.place.root })),
    )
  }
  const errors = problems.filter(({ severity }) => severity === 'error').length
  if (errors > 0) process.exitCode = FINDINGS
  if (options.json) return printJson({ problems })
  await print(problems.map((problem) => problemLine(problem, style)))
  note(
    `Checked ${counted(snapshot.rules.length, 'rule')}: ${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`,
  )
}
