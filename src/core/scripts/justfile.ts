/** The recipe lines that `just` would run. Backticks, functions and `if` give an unknown text. */
import { isAmong, valuesOf } from '../shell/command.ts'
import {
  below,
  budget,
  findFile,
  knownText,
  noteGoal,
  recipeLine,
  type Script,
  type ScriptReader,
  splitAfter,
  STEP,
  underShell,
  UNKNOWN,
} from './script.ts'

/** Most other options list, show or format the recipes, and run none. */
const STILL_RUNS =
  '-f --justfile -d --working-directory -q --quiet -v --verbose --yes --color --unstable --no-dotenv -E --dotenv-path --timestamp'
const MAX_NESTING = 16
/** A closing quote is optional, so that nothing backtracks. */
const STRING = /'''.*?(?:'''|$)|""".*?(?:"""|$)|```.*?(?:```|$)|'[^']*'?|"(?:\\.|[^"\\])*"?|`[^`]*`?/s.source
const TOKEN = new RegExp(`${STRING}|#[^\\n]*|[\\w-]+|:=|&&|[^\\s\\\\]`, 'gs')
/** A line at the margin, and the indented lines under it. */
const ITEM = new RegExp(`((?:${STRING}|#[^\\n]*|\\\\\\n|[^\\n])+)((?:\\n[ \\t][^\\n]*|\\n(?=\\n))*)`, 'gs')

interface Recipe {
  /** Each parameter, and each dependency, is a list of tokens. */
  parameters: string[][]
  needs: string[][]
  body: string
  attributes: string[]
}

const tokensOf = (text: string): string[] => (text.match(TOKEN) ?? []).filter((token) => token[0] !== '#')

/** Parts a list of parameters, dependencies or arguments into its members. */
function membersOf(tokens: string[]): string[][] {
  const members: string[][] = []
  let [depth, isOpen] = [0, false]
  for (const token of tokens) {
    if (depth > 0 || isOpen || token === '=') members.at(-1)?.push(token)
    else members.push([token])
    depth += Number(token === '(') - Number(token === ')')
    isOpen = isAmong('= * + $', token)
  }
  return members
}

function readJustfile(text: string) {
  const [recipes, values] = [new Map<string, Recipe>(), new Map<string, string[]>()]
  let [attributes, first]: [string[], string?] = [[]]
  for (const [, head = '', body = ''] of text.matchAll(ITEM)) {
    const tokens = tokensOf(head.replace(/^@|^export (?=[\w-]+ *:=)/, ''))
    const [name = '', equals, colon] = [tokens[0], tokens.indexOf(':='), tokens.indexOf(':')]
    // Settings and aliases are kept under `set NAME` and `alias NAME`.
    if (equals > 0)
      values.set(tokens.slice(0, equals).join(' '), [...tokens.slice(equals + 1), ...tokensOf(body)])
    else if (name !== '[' && colon > 0) {
      const [parameters, needs] = [membersOf(tokens.slice(1, colon)), membersOf(tokens.slice(colon + 1))]
      // Which of two recipes of one name runs depends on the operating system.
      recipes.set(
        name,
        recipes.has(name)
          ? { parameters, needs: [], body: UNKNOWN, attributes }
          : { parameters, needs, body, attributes },
      )
      if (first === undefined || attributes.includes('default')) first = name
    }
    if (name === '[') attributes.push(...tokens)
    else if (name !== '') attributes = []
  }
  return { recipes, values, first }
}

export const justScripts: ScriptReader = async (command, folder, files) => {
  const [own, after] = splitAfter(command, 1)
  if (own.options.some(({ name }) => !isAmong(STILL_RUNS, name))) return []
  const named = valuesOf(own, '-f --justfile').map(knownText)
  const file = await findFile(
    named.length > 0 ? named : ['justfile', 'Justfile', '.justfile'],
    folder,
    files,
    named.length === 0,
  )
  if (!file) return []
  const [{ recipes, values, first }, spend] = [readJustfile(file.text), budget()]
  const hasOthers = /^(?:import|mod|set fallback)\b/m.test(file.text)

  /** Strings and names, joined by `+` or `/`. */
  function evaluate(tokens: string[] = [], given = new Map<string, string>(), depth = 0): string {
    spend(tokens.length)
    if (
      depth > MAX_NESTING ||
      tokens.length % 2 === 0 ||
      tokens.some((token, at) => at % 2 && !isAmong('+ /', token))
    )
      return UNKNOWN
    const parts = tokens.map((token, at) => {
      if (at % 2) return token === '/' ? token : ''
      if (/^'(?!'')/.test(token)) return token.slice(1, -1)
      if (/^"(?!"")/.test(token)) return token.slice(1, -1).replace(/\\(["\\])/g, '$1')
      return given.get(token) ?? evaluate(values.get(token), undefined, depth + 1)
    })
    spend(parts.reduce((sum, part) => sum + part.length + 1, 0))
    return parts.join('')
  }

  const [scripts, done] = [[] as Script[], new Set<string>()]
  const [chosen] = valuesOf(own, '-d --working-directory').map(knownText)
  const home = chosen === undefined ? file.folder : below(folder, chosen)
  const setting = values.get('set working-directory')
  const base = setting ? below(home, evaluate(setting)) : home
  const shell = (values.get('set shell') ?? ['sh']).join(' ').replace(/["']/g, ' ')

  /** Takes from `words` as many as the recipe has parameters. */
  function run(spelled: string, words: string[]): void {
    spend(STEP)
    const name = values.get(`alias ${spelled}`)?.join('') ?? spelled
    const recipe = recipes.get(name)
    if (!recipe) {
      if (!hasOthers) throw new RangeError(`there is no recipe ${name}`)
      // It may be in an imported file or a module, and take any number of the words.
      words.length = 0
      return void scripts.push({ text: UNKNOWN, folder })
    }
    const given = new Map<string, string>()
    const hasArguments = words.length > 0 && recipe.parameters.length > 0
    for (const tokens of recipe.parameters) {
      const [sign, equals] = [tokens[0] ?? '', [...tokens, '='].indexOf('=')]
      const taken = words.splice(0, isAmong('* +', sign) ? Infinity : 1)
      if (taken.length === 0 && equals === tokens.length && sign !== '*')
        throw new RangeError(`${name} lacks an argument`)
      given.set(
        tokens[equals - 1] ?? '',
        taken.length > 0 || equals === tokens.length
          ? taken.join(' ')
          : evaluate(tokens.slice(equals + 1), given),
      )
    }
    const key = JSON.stringify([name, ...given])
    if (done.has(key)) return
    done.add(key)
    spend(recipe.body.length)
    const { attributes, needs } = recipe
    const at = attributes.indexOf('working-directory')
    const where =
      at >= 0
        ? below(base, evaluate(attributes.slice(at + 2, at + 3)))
        : attributes.includes('no-cd')
          ? folder
          : base
    const body = recipe.body.replace(/\{\{(?:\{\{|([^\n{}]*)\}\}|.*\}\}|.*)/g, (whole, inside?: string) =>
      whole === '{{{{' ? '{{' : evaluate(tokensOf(inside ?? ''), given),
    )
    // The recipe's own lines stand where the `&&` does.
    for (const need of needs.some(([token]) => token === '&&') ? needs : [...needs, ['&&']]) {
      const [called = '', ...args] = need[0] === '(' ? need.slice(1, -1) : need
      if (called !== '&&')
        run(
          called,
          args.some((token) => isAmong('( + /', token))
            ? args.map(() => UNKNOWN)
            : args.map((token) => evaluate([token], given)),
        )
      else
        for (const text of attributes.includes('script') ? [UNKNOWN] : linesOf(body, shell))
          scripts.push({ text, folder: where })
    }
    // With other arguments than its defaults, a recipe may do only part of its work.
    if (!hasArguments) noteGoal(scripts, 'just', name)
  }

  const words = [...own.operands, ...after].map(knownText)
  for (let set; (set = /^([\w-]+)=(.*)$/s.exec(words[0] ?? '')); words.shift())
    values.set(set[1] ?? '', [`'${set[2]}'`])
  if (words.length === 0 && first) words.push(first)
  for (let name; (name = words.shift()) !== undefined;) run(name, words)
  return scripts
}

/** A recipe with a `#!` line is one script. In any other, each line has a shell of its own. */
function linesOf(body: string, shell: string): string[] {
  const indent = /^\s*/.exec(body)?.[0].split('\n').at(-1) ?? ''
  const [top = '', ...rest] = body.trim().replaceAll(`\n${indent}`, '\n').split('\n')
  if (top.startsWith('#!')) return [underShell(top, rest.join('\n'))]
  return body
    .replace(/\\\n[ \t]*/g, '')
    .split('\n')
    .flatMap((line) => recipeLine(shell, line))
}
