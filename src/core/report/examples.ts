import { message, type Text } from '../../messages/index.ts'
import { kindOf } from '../conditions/index.ts'
import type { Toolkit } from '../conditions/kind.ts'
import { defaultConfig } from '../config.ts'
import { problemOf } from '../judge/finding.ts'
import { isSetOffByAnyChange } from '../judge/causes.ts'
import type { Violation } from '../judge/redact.ts'
import { Rulebook } from '../judge/rulebook.ts'
import { LANGUAGES } from '../languages/index.ts'
import { branch as branchLimit } from '../limits/branch.ts'
import { limitOf } from '../limits/kind.ts'
import { type Problem, problemAt } from '../problem.ts'
import { describeViolation } from '../render/violations.ts'
import type { Example, Scope, EnforcedRule } from '../rules/rule.ts'
import { KnownHeads, MemoryWorld } from '../session/memory.ts'
import { fixedRules } from '../session/rules.ts'
import { Session } from '../session/session.ts'
import { clip } from '../text.ts'
import { toolNamed } from '../tools/index.ts'
import { judgeSteps } from './steps.ts'

const isHit = ({ failure }: Violation): boolean => failure === undefined

type Context = Toolkit & { root: string }

/** A file name for each language that the rule's globs speak of, or for every language if they speak of none. */
function likelyFiles({ globs, stream }: EnforcedRule): string[] {
  const positive = [...globs, ...stream.scopes.flatMap(({ glob }) => glob ?? [])].filter(
    (glob) => !glob.startsWith('!'),
  )
  const words = new Set(positive.flatMap((glob) => glob.match(/(?<=[.{,])\w+/g) ?? []))
  const named = LANGUAGES.filter(({ extensions }) => extensions.some((extension) => words.has(extension)))
  const pages = ['vue', 'svelte'].filter((extension) => words.has(extension))
  const likely = named.length + pages.length > 0 ? named : LANGUAGES
  // Read as Markdown, TOML or SQL, a comment in an example of code would be no comment.
  const code = likely.filter(({ spellsOutPatterns }) => !spellsOutPatterns)
  const languages = stream.parts && code.length + pages.length > 0 ? code : likely
  return [
    ...languages.map(({ extensions }) => extensions[0]),
    ...pages,
    ...(pages.length > 0 ? ['ts'] : []),
  ].map((extension) => `example.${extension}`)
}

/** A branch that the rule holds on. */
const likelyBranch = (rule: EnforcedRule): string =>
  (limitOf(rule, branchLimit)?.find((glob) => !glob.startsWith('!')) ?? '*')
    .replace(/\{([^,}]*)[^}]*\}|\[(\w)[^\]]*\]/g, '$1$2')
    .replace(/\*+|(?<=\/)$/g, 'example')
    .replaceAll('?', 'x')

/** What an example leaves unsaid is taken to be in scope. */
async function judgeExample(rule: EnforcedRule, example: Example, context: Context): Promise<Violation[]> {
  const { text, path, tool, source, steps, branch = likelyBranch(rule) } = example
  if (steps)
    return judgeSteps(new Rulebook([{ ...rule, isChosen: true }], context.root, context), steps, branch)
  const anywhere: Scope[] = [{ source: 'tool' }]
  const isProse = source === 'text' || source === 'thinking'
  const toolScopes = rule.stream.scopes.filter((scope) => scope.source === 'tool')
  const scopes =
    isProse || path !== undefined
      ? rule.stream.scopes
      : (tool ?? source) === undefined
        ? anywhere
        : toolScopes.map((scope) => ({ ...scope, glob: undefined }))
  const kinds = rule.stream.conditions.map(kindOf)
  const obliges = kinds.some(({ role }) => role === 'obliges')
  const isAboutItsGlobs = kinds.some(({ needsGlobs }) => needsGlobs) || (obliges && isSetOffByAnyChange(rule))
  // A command line names its own files.
  const namesFiles = path !== undefined || toolNamed(tool ?? '').runsCommands
  const globs = isProse || namesFiles || isAboutItsGlobs ? rule.globs : []
  const book = new Rulebook([{ ...rule, globs, stream: { ...rule.stream, scopes } }], context.root, context)
  const tools =
    tool === undefined
      ? new Set([
          'edit',
          'write',
          ...(isAboutItsGlobs ? ['read'] : []),
          ...(kinds.some(({ isAboutCommands }) => isAboutCommands) ? ['bash'] : []),
          ...toolScopes.flatMap((scope) => scope.tool ?? []),
        ])
      : [tool]
  const textAsPath = isAboutItsGlobs || kinds.some(({ isAboutPaths }) => isAboutPaths) ? [text] : []
  const files =
    isProse || (namesFiles && path === undefined)
      ? [undefined]
      : path === undefined
        ? [...textAsPath, ...(isAboutItsGlobs ? [] : likelyFiles(rule))]
        : [path]

  const heads = new KnownHeads().set({ top: context.root, branch })
  // A command may take its message from a file that the example's line writes.
  const memory =
    kinds.some(({ isAboutCommands }) => isAboutCommands) && !isAboutItsGlobs && globs.length === 0
      ? new MemoryWorld(context.root)
      : undefined
  const filesIn = memory?.filesIn.bind(memory)
  const session = new Session(fixedRules({ book }, defaultConfig()), { root: context.root, heads, filesIn })
  const found: Violation[] = []
  for (const name of tools) {
    for (const file of files) {
      const sample = {
        ...example,
        source: source ?? 'tool',
        tool: name,
        paths: file === undefined ? [] : [file],
      }
      found.push(...(await session.preview(sample)).violations)
      if (found.some(isHit)) return found
    }
  }
  return found
}

/**
 * Names an example in a problem, since several may share a line: by its text or, if that cannot be quoted, by its
 * number.
 */
function identify(example: Example, { stream }: EnforcedRule): Text[] {
  if (!stream.redact && !example.steps) return [JSON.stringify(clip(example.text, 60))]
  const list = stream.examples.filter(({ mustFire }) => mustFire === example.mustFire)
  return list.length > 1 ? [message('exampleNumber', list.indexOf(example) + 1, list.length)] : []
}

/** A problem for each example that the rule gets wrong. None if the rule cannot be judged here. */
export async function exampleProblems(rule: EnforcedRule, context: Context): Promise<Problem[]> {
  const problems: Problem[] = []
  const unasked = {
    ...rule,
    stream: {
      ...rule.stream,
      conditions: rule.stream.conditions.filter((one) => kindOf(one).role !== 'asks'),
    },
  }
  if (new Rulebook([unasked], context.root, context).obstaclesTo(unasked).length > 0) return problems
  for (const example of rule.stream.examples) {
    const found = await judgeExample(rule, example, context)
    // No model is here to answer, so an example that gets as far as the question passes.
    if (found.some(({ condition }) => kindOf(condition).role === 'asks')) continue
    const [fired, { condition, failureWords } = {}] = [found.some(isHit), found[0]]
    if (!fired && condition && failureWords) problems.push(problemOf(rule, condition.line, failureWords))
    else if (fired !== example.mustFire) {
      const shown = identify(example, rule)
      const hit = example.steps && found.find(isHit)
      const words = fired
        ? message(
            'firesOnValidExample',
            hit ? [...shown, message('exampleFiresOn', describeViolation(hit))] : shown,
          )
        : message('missesInvalidExample', shown)
      problems.push(problemAt('error', rule.path, example.line, words))
    }
  }
  return problems
}
