import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { protect } from '../core/conditions/protect.ts'
import { projectPath } from '../core/globs.ts'
import { summarizeProblems } from '../core/render/summary.ts'
import { linesOf } from '../core/report/parts.ts'
import { runTrial, trialJson, trialParts } from '../core/report/trial.ts'
import { fixedRules } from '../core/session/rules.ts'
import { Session } from '../core/session/session.ts'
import type { Source } from '../core/events/event.ts'
import { localFiles } from '../node/files.ts'
import { startGit } from '../node/git.ts'
import { FINDINGS, note, print, printJson, style } from './output.ts'
import { loadRules, openProject, type ProjectOptions } from './project.ts'
import { readNamed, sourceText } from './read-file.ts'

interface TestOptions extends ProjectOptions {
  file?: string
  was?: string
  source?: Source
  tool?: string
  path?: string
  agent: string[]
  rule?: string
  verbose?: boolean
  json?: boolean
}

async function readText(text: string | undefined, file: string | undefined, cwd: string): Promise<string> {
  if (text !== undefined && file !== undefined) throw new Error('give either TEXT or --file, not both')
  if (text !== undefined) {
    if (/^[\w./\\-]+\.\w+$/.test(text) && existsSync(resolve(cwd, text)))
      note(`Judging the words "${text}". To judge that file, use --file.`)
    return text
  }
  if (file === undefined && process.stdin.isTTY) throw new Error('give the text to judge, or --file FILE')
  return sourceText(
    file === undefined || file === '-' ? await buffer(process.stdin) : readNamed(resolve(cwd, file)),
  )
}

export async function test(given: string | undefined, options: TestOptions): Promise<void> {
  const project = await openProject(options)
  const { cwd, root } = project.place
  const path = options.path ?? (options.file === '-' ? undefined : options.file)
  const source = options.source ?? ((path ?? options.tool ?? options.was) === undefined ? 'text' : 'tool')
  const paths = source === 'tool' && path !== undefined ? [path] : []
  const rules = await loadRules(project, {
    agentNames: options.agent,
    onlyRule: options.rule,
    paths: paths.map((one) => projectPath(one, root, cwd)),
  })
  const text = await readText(given, options.file, cwd)
  if (rules.problems.length > 0) note(summarizeProblems(rules.problems))

  const world = {
    root,
    filesIn: (folder: string) => localFiles(folder, rules.snapshot.realRoot),
    git: startGit,
  }
  const session = new Session(fixedRules(rules, project.config), world)
  const trial = await runTrial(session, { source, tool: options.tool, paths, text, was: options.was }, cwd)
  const isProtected = trial.fired.some(({ hits }) =>
    hits.some(({ condition }) => condition.kind === protect.name),
  )
  const mayBeNew = options.was === undefined && /^(?:edit|write)$/.test(options.tool ?? 'edit')
  if (isProtected && mayBeNew && path !== undefined && !existsSync(resolve(cwd, path)))
    note(
      `${path} is not there, but is judged as if it might be. To try creating it, use --tool bash 'touch ${path}'.`,
    )
  if (options.rule !== undefined && trial.fired.length === 0) process.exitCode = FINDINGS
  await (options.json
    ? printJson(trialJson(trial))
    : print(linesOf(trialParts(trial, project.config, options.verbose ?? false), style)))
}
