import { posix, resolve } from 'node:path'
import { followClaims } from '../core/coverage/claims.ts'
import type { Document } from '../core/coverage/document.ts'
import { Shelf } from '../core/coverage/shelf.ts'
import { INSTRUCTION_FILES } from '../core/instruction-files.ts'
import { summarizeProblems } from '../core/render/summary.ts'
import { problemLine } from '../core/report/problems.ts'
import { PLAIN } from '../core/report/style.ts'
import { isEnforcedRule, type Rule } from '../core/rules/rule.ts'
import { brokenRules } from '../core/session-rules.ts'
import { counted, printable } from '../core/text.ts'
import { localFileSystem } from '../node/files.ts'
import { listFiles } from './listing.ts'
import { note, print, printJson, style } from './output.ts'
import { loadRules, openProject, type ProjectOptions } from './project.ts'
import { causeOf } from './read-file.ts'

const VENDORED = /(?:^|\/)(?:node_modules|vendor|vendored|third[-_]?party|\.venv|site-packages)\//i

function whyIdle(rule: Rule, broken: Set<Rule>): string | undefined {
  if (rule.kind === 'disabled') return 'is off'
  if (broken.has(rule)) return 'is broken'
  return isEnforcedRule(rule) ? undefined : 'has no condition'
}

/** The root's own files come first. */
async function instructionFiles(root: string): Promise<string[]> {
  const paths = (await listFiles(root)).filter(
    (path) => INSTRUCTION_FILES.includes(posix.basename(path)) && !VENDORED.test(path),
  )
  return paths.sort((a, b) => Number(a.includes('/')) - Number(b.includes('/')))
}

export async function coverage(named: string[], options: ProjectOptions & { json?: boolean }): Promise<void> {
  const project = await openProject(options)
  const { cwd, root } = project.place
  const loaded = await loadRules(project)
  const shelf = new Shelf(localFileSystem, loaded)
  const documents = new Set<Document>()
  for (const path of named.length > 0 ? named : await instructionFiles(root)) {
    try {
      const document = await shelf.open(named.length > 0 ? resolve(cwd, path) : path)
      if (document) documents.add(document)
      else if (named.length > 0) throw new Error('no such file')
    } catch (error) {
      if (named.length > 0) throw new Error(`cannot read ${path}: ${causeOf(error)}`)
      note(`Skipped ${path}: ${causeOf(error)}.`)
    }
  }
  const { claimants, problems } = await followClaims(loaded, shelf)
  const broken = brokenRules(loaded)
  const instructions = [...documents].flatMap(({ path: file, instructions: own, isQuotable }) =>
    own.map((instruction) => {
      const claiming = [...new Set(claimants.get(instruction))].map((rule) => ({
        name: rule.name,
        why: whyIdle(rule, broken),
      }))
      const idle = claiming.filter(({ why }) => why)
      const rules = claiming.filter(({ why }) => !why).map(({ name }) => name)
      const text = isQuotable ? instruction.text : undefined
      return { file, line: instruction.line, text, rules, notEnforcing: idle.length > 0 ? idle : undefined }
    }),
  )
  const enforced = instructions.filter(({ rules }) => rules.length > 0).length
  for (const { path, isQuotable } of documents)
    if (!isQuotable) note(`The text of ${path} is withheld, as a redact rule matches in it.`)
  // A rule file or a rules.yml that cannot be read makes no claim, so its instructions look unenforced.
  const errors = loaded.problems.filter(({ severity }) => severity === 'error')
  if (errors.length > 0) note(summarizeProblems(errors))
  for (const problem of problems) note(problemLine(problem, PLAIN))
  if (options.json)
    return printJson({ instructions, summary: { instructions: instructions.length, enforced } })
  if (documents.size === 0)
    return note('Found no AGENTS.md or CLAUDE.md to read. For another file, run `coverage FILE`.')
  await print(
    instructions.map(({ file, line, text = '', rules, notEnforcing = [] }) => {
      const names = [...rules, ...notEnforcing.map(({ name, why }) => `not enforced: ${name} ${why}`)]
      const mark = `[${printable(names.join(', ')) || ' '}]`
      return `${printable(file)}:${line} ${rules.length > 0 ? style.green(mark) : mark} ${printable(text)}`.trimEnd()
    }),
  )
  note(`${enforced} of ${counted(instructions.length, 'instruction')} enforced.`)
}
