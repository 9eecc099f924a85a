/** The recipe lines that `make` would run. Pattern rules and the branches of conditionals are not followed. */
import { posix } from 'node:path'
import { valueAt } from '../groups.ts'
import { has, isAmong, valuesOf } from '../shell/command.ts'
import { isAssignment, replaceReferences, Variables } from './make-variables.ts'
import {
  below,
  budget,
  findFile,
  knownText,
  noteGoal,
  quoted,
  recipeLine,
  type Script,
  type ScriptReader,
  STEP,
  UNKNOWN,
} from './script.ts'

const RUNS_NOTHING = '-n --dry-run --just-print --recon -q --question -t --touch -h --help -v --version'
const IGNORES_ERRORS = '-i --ignore-errors'
const DEFAULTS = ['MAKE=make', 'RM=rm -f', 'SHELL=sh', '.SHELLFLAGS=-c']

interface Target {
  needs: string[]
  recipe: string[]
  /** As in `test: FLAGS += -race`. */
  assignments: [line: string, from: 'file' | 'conditional'][]
}

const wordsIn = (text: string): string[] => text.match(/\S+/g) ?? []
const withoutComment = (line: string): string =>
  line
    .replace(/(?<!\\)#.*/s, '')
    .replaceAll('\\#', '#')
    .replace(/ ?\\\n\s*/g, ' ')
    .trimStart()

async function readTargets(text: string, variables: Variables, include: (path: string) => Promise<string[]>) {
  const targets = new Map<string, Target>()
  const unread = linesOf(text).toReversed()
  /** The targets of the rule whose recipe may follow, and whether that recipe replaces an earlier one. */
  let rule: { targets: Target[]; replaces: boolean } | undefined
  let [conditionals, defines] = [0, 0]
  const addToRecipe = (line: string) => {
    for (const target of rule?.targets ?? []) {
      variables.spend(0)
      if (rule?.replaces) target.recipe = []
      target.recipe.push(conditionals > 0 ? UNKNOWN : line.replaceAll('\n\t', '\n'))
    }
    if (rule) rule.replaces = false
  }
  for (let raw; (raw = unread.pop()) !== undefined;) {
    const line = withoutComment(raw)
    const [first = '', second] = wordsIn(line.replace(/^(?:export|override) (?=define )/, ''))
    const from = conditionals > 0 ? 'conditional' : 'file'
    if (defines > 0) defines += Number(first === 'define') - Number(first === 'endef')
    else if (rule && raw.startsWith('\t')) addToRecipe(raw)
    else if (variables.assign(line, from)) rule = undefined
    else if (/^ifn?(?:eq|def)\b/.test(first)) conditionals++
    else if (first === 'endif') conditionals--
    else if (first === 'define') defines = Number(variables.assign(`${second}=`, 'conditional'))
    else if (first === 'undefine') variables.assign(`${second}=`, 'conditional')
    else if (/^[-s]?include$/.test(first)) {
      for (const path of wordsIn(variables.expand(line)).slice(1).toReversed())
        unread.push(...(conditionals > 0 ? [] : await include(path)).toReversed())
    } else if (first !== '' && first !== 'else') {
      const masked = replaceReferences(line, (_, whole) => '_'.repeat(whole.length))
      const [head = '', names = '', colons] = /^([^:]*)(::?)\s*/.exec(masked) ?? []
      const end = `${masked};`.indexOf(';')
      const named = wordsIn(variables.expand(line.slice(0, names.length)))
      const own = named.map((name) =>
        valueAt(targets, name, () => ({ needs: [], recipe: [], assignments: [] })),
      )
      const rest = line.slice(head.length, end)
      rule = isAssignment(rest) ? undefined : { targets: own, replaces: colons === ':' }
      for (const target of own)
        if (!rule) target.assignments.push([rest, from])
        else target.needs.push(...wordsIn(conditionals > 0 ? UNKNOWN : variables.expand(rest)))
      if (end < line.length) addToRecipe(line.slice(end + 1))
      const goal = named.find((name) => !/^\.[^/]*$|%/.test(name))
      if (rule && goal) variables.assign(`.DEFAULT_GOAL?=${goal}`, from)
    }
  }
  return targets
}

const linesOf = (text = ''): string[] => text.split(/(?<!(?<!\\)\\)\n/)

export const makeScripts: ScriptReader = async (command, folder, files) => {
  const named = valuesOf(command, '-f --file --makefile').map(knownText)
  const names = named.length > 0 ? named : ['GNUmakefile', 'makefile', 'Makefile']
  const file =
    has(command, RUNS_NOTHING) || named.length > 1 ? undefined : await findFile(names, folder, files)
  if (!file) return []
  const spend = budget()
  const globals = new Variables(spend)
  for (const line of DEFAULTS) globals.assign(line)
  const given = command.operands.filter(({ value }) => isAssignment(value))
  for (const { value, isOpen } of given)
    globals.assign(isOpen ? value.replace(/=.*/s, '!=') : value, 'command')
  const targets = await readTargets(file.text, globals, async (path) => {
    spend(STEP)
    return linesOf((await findFile([path], folder, files).catch(() => undefined))?.text)
  })
  // A Makefile can give make options of its own.
  const flags = wordsIn(globals.expand('$(MAKEFLAGS)')).flatMap((word) =>
    /^-[a-zA-Z]+$/.test(word)
      ? Array.from(word.replace(/^-|[CfIjlOoW].*/g, ''), (letter) => `-${letter}`)
      : word,
  )
  if (flags.some((flag) => isAmong(RUNS_NOTHING, flag))) return []
  const ignoresErrors = has(command, IGNORES_ERRORS) || flags.some((flag) => isAmong(IGNORES_ERRORS, flag))

  const exists = async (path: string) =>
    (await files.folders(posix.dirname(path))).includes(posix.basename(path)) ||
    typeof (await files.read(path)) === 'string'
  const [scripts, phony] = [[] as Script[], new Set(targets.get('.PHONY')?.needs)]
  /** Whether each target is sure to be made. One that is a file or a folder may be up to date. */
  const isMade = new Map<string, boolean>()
  async function make(name: string, outer: Variables): Promise<void> {
    const target = name.includes(UNKNOWN) ? undefined : targets.get(name)
    if (isMade.has(name)) return
    isMade.set(name, phony.has(name) || has(command, '-B --always-make'))
    if (!target) return
    spend(STEP)
    const variables = new Variables(spend, outer)
    for (const [line, from] of target.assignments) variables.assign(line, from)
    for (const need of target.needs) await make(need, variables)
    // What follows a `|` must be made first, but does not make the target out of date.
    const needs = target.needs.slice(0, [...target.needs, '|'].indexOf('|'))
    if (!isMade.get(name))
      isMade.set(
        name,
        needs.some((need) => isMade.get(need)) || !(await exists(below(folder, name)).catch(() => true)),
      )
    for (const line of [`@=${name}`, `<=${needs[0] ?? ''}`, `^=${needs.join(' ')}`]) variables.assign(line)
    const recipe = target.recipe.map((line) => (isMade.get(name) ? variables.expand(line) : UNKNOWN))
    const shell = variables.expand('$(SHELL) $(.SHELLFLAGS)').replace(UNKNOWN, 'sh')
    const mayFail = ignoresErrors || targets.has('.IGNORE')
    const joined = recipe.map((line, at) => (at > 0 ? line.replace(/^[\s@+-]*/, '') : line)).join('\n')
    for (const line of targets.has('.ONESHELL') ? [joined] : recipe) {
      // make hands the command line's variables on to a make that it starts.
      const more = /^[\s@+-]*make\b[^\n;&|#]*$/.test(line) ? given.map(quoted) : []
      for (const text of recipeLine(shell, [line, ...more].join(' '), mayFail)) scripts.push({ text, folder })
    }
    if (!mayFail) noteGoal(scripts, 'make', name)
  }
  // The number in `-j 4` is no goal.
  const goals = command.operands.filter(
    (word) => !given.includes(word) && !(word.mayBeValue && /^\d+$/.test(word.value)),
  )
  for (const goal of goals.length > 0 ? goals.map(knownText) : wordsIn(globals.expand('$(.DEFAULT_GOAL)')))
    await make(goal, globals)
  return scripts
}
