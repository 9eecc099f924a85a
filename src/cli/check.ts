import { statSync } from 'node:fs'
import { join } from 'node:path'
import { followClaims } from '../core/coverage/claims.ts'
import { Shelf } from '../core/coverage/shelf.ts'
import { type PlainProblem, plainProblem } from '../core/problem.ts'
import { deadGlobs, missingFolders, missingReads } from '../core/report/dead-globs.ts'
import { exampleProblems } from '../core/report/examples.ts'
import { problemLine } from '../core/report/problems.ts'
import { isEnforcedRule } from '../core/rules/rule.ts'
import { counted } from '../core/text.ts'
import { localFileSystem } from '../node/files.ts'
import { listFiles } from './listing.ts'
import { FINDINGS, note, print, printJson, style } from './output.ts'
import { loadRules, openProject, type ProjectOptions } from './project.ts'
import { unknownAgents } from './unknown-agents.ts'

export async function check(options: ProjectOptions & { json?: boolean }): Promise<void> {
  const project = await openProject(options)
  const loaded = await loadRules(project)
  const { snapshot, book, problems: found } = loaded
  const { root } = project.place
  const naming = [...new Set([...book.obliging, ...book.limited])].filter(
    ({ origin }) => origin === 'project',
  )
  const hasGlobs = snapshot.rules.some(({ origin, globs }) => origin === 'project' && globs.length > 0)
  const files = hasGlobs || naming.length > 0 ? await listFiles(root) : []
  const problems: PlainProblem[] = [
    ...found,
    ...deadGlobs(snapshot.rules, files),
    ...(await unknownAgents(project, snapshot.rules)),
    ...missingFolders(naming, files),
    ...missingReads(
      naming,
      files,
      (path) => !!statSync(join(root, path), { throwIfNoEntry: false })?.isFile(),
    ),
    ...(await followClaims(loaded, new Shelf(localFileSystem, loaded))).problems,
  ]
  for (const { path } of snapshot.rules.filter(
    ({ path, kind }) => kind === 'always' && /\/readme\.md$/i.test(path),
  )) {
    const message =
      'This file is sent to the model as a rule. If it is meant for people, give it a header with enabled: false.'
    problems.push({ severity: 'warning', path, line: 1, message })
  }
  for (const rule of snapshot.rules.filter(isEnforcedRule)) {
    problems.push(...(await exampleProblems(rule, { parser: project.platform.parser, root })))
  }
  const errors = problems.filter(({ severity }) => severity === 'error').length
  if (errors > 0) process.exitCode = FINDINGS
  if (options.json) return printJson({ problems: problems.map(plainProblem) })
  await print(problems.map((problem) => problemLine(problem, style)))
  note(
    `Checked ${counted(snapshot.rules.length, 'rule')}: ${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`,
  )
}
