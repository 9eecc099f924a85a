/** The shell's expansions, as far as the line itself settles them. */
import type { Assignment, HereDoc, Redirection, Word as Written, WordPart } from 'unbash'
import { type Command, printedBy, type Redirect, type Word } from './command.ts'

/** The variables that the line has set to a known text. */
type ShellVariables = Pick<ReadonlyMap<string, string>, 'get'>

const MAX_BRACE_WORDS = 256

const asLiteral = (text: string): string => text.replace(/[\\*?[\]{}()!+@|]/g, '\\$&')

interface Piece extends Word {
  isGlob?: boolean
}

const substitutions = new WeakMap<WordPart, Piece>()

/** Notes what a substitution of one command stands for, before the word around the substitution is read. */
export function noteSubstitution(part: WordPart, command: Command): void {
  const [output, written, [file, second]] = [printedBy(command), part.text, command.args]
  if (output && !output.isOpen) substitutions.set(part, { value: withoutLastBreaks(output.value) })
  else if (command.name === 'cat' && file && !second)
    substitutions.set(part, { value: written, isOpen: true, inserts: { written, file } })
}

export const withoutLastBreaks = (text: string): string => text.replace(/(?<!\n)\n+$/, '')

function pieceOf(part: WordPart, variables: ShellVariables): Piece {
  if (part.type === 'Glob') return { value: part.text, isGlob: true }
  if ('value' in part) return { value: part.value }
  if (part.type === 'DoubleQuoted' || part.type === 'LocaleString')
    return join(part.parts.map((one) => pieceOf(one, variables)))
  const value = variables.get(/^\$(\w+)$|^\$\{(\w+)\}$/.exec(part.text)?.slice(1).join('') ?? '')
  return value === undefined ? (substitutions.get(part) ?? { value: part.text, isOpen: true }) : { value }
}

function join(pieces: Piece[]): Word {
  const isPattern = pieces.some(({ isGlob }) => isGlob)
  const open = pieces.filter(({ isOpen }) => isOpen)
  return {
    value: pieces.map(({ value }) => value).join(''),
    isOpen: open.length > 0,
    inserts: open.length === 1 ? open[0]?.inserts : undefined,
    pattern: isPattern
      ? pieces.map(({ value, isGlob }) => (isGlob ? value : asLiteral(value))).join('')
      : undefined,
  }
}

/** Expands a word that the shell does not split, such as an assignment's value. */
export const wordOf = ({ value, parts }: Written, variables: ShellVariables): Word =>
  parts ? join(parts.map((part) => pieceOf(part, variables))) : { value }

/** Each assignment as the word `NAME=value`. A value may use the assignments before it. */
export function assignmentWords(assignments: readonly Assignment[], variables: ShellVariables): Word[] {
  const own = new Map<string, string>()
  const known = { get: (name: string) => own.get(name) ?? variables.get(name) }
  return assignments.map(({ name, value, append, text }) => {
    const start = append ? (known.get(name) ?? `\${${name}}`) : ''
    own.set(
      name,
      start + (value.type === 'Word' ? wordOf(value, known).value : text.slice(text.indexOf('=') + 1)),
    )
    return { value: `${name}=${own.get(name)}` }
  })
}

/** The words that one written word becomes, after `{a,b}` is expanded and an unquoted variable is split. */
export function wordsOf(written: Written, variables: ShellVariables): Word[] {
  const { parts = [] } = written
  const [only, second] = parts
  if (only?.type.endsWith('Expansion') && only.type !== 'BraceExpansion' && !second) {
    const word = wordOf(written, variables)
    return word.isOpen ? [word] : (word.value.match(/\S+/g) ?? []).map((value) => ({ value }))
  }
  if (!parts.some(({ type }) => type === 'BraceExpansion')) return [wordOf(written, variables)]
  let readings: Piece[][] = [[]]
  for (const part of parts) {
    const listed =
      part.type === 'BraceExpansion' ? /^\{([\w./@+-]*(?:,[\w./@+-]*)+)\}$/.exec(part.text)?.[1] : undefined
    const choices = listed?.split(',').map((value) => ({ value })) ?? [pieceOf(part, variables)]
    if (readings.length * choices.length > MAX_BRACE_WORDS) return [wordOf(written, variables)]
    readings = readings.flatMap((pieces) => choices.map((choice) => [...pieces, choice]))
  }
  return readings.map(join)
}

/** Notes what `$f` or `$f/name` is in each round of a loop over `f`. */
export function withRounds(word: Word, loop?: { name: string; words: Word[] }): Word {
  const [, plain, braced, end = ''] = (loop && /^\$(?:(\w+)|\{(\w+)\})(\/[^$`]*)?$/.exec(word.value)) ?? []
  if (!loop || !word.isOpen || (plain ?? braced) !== loop.name) return word
  const rounds = loop.words.map((one) => ({
    ...one,
    value: one.value + end,
    pattern: one.pattern && one.pattern + asLiteral(end),
  }))
  return { ...word, rounds }
}

function hereDocument({ operator, delimiter, body }: HereDoc, variables: ShellVariables): Word {
  const unescaped = () => body.text.replace(/\\\n|\\([$`\\])/g, '$1')
  const word = body.parts
    ? join(body.parts.map((part) => pieceOf(part, variables)))
    : { value: delimiter?.quoted ? body.text : unescaped() }
  return operator === '<<-' ? { ...word, value: word.value.replace(/^\t+/gm, '') } : word
}

export function redirectsOf(
  written: readonly Redirection[],
  variables: ShellVariables,
): { redirects: Redirect[]; input?: Word } {
  const redirects: Redirect[] = []
  let input: Word | undefined
  for (const one of written) {
    // A text with an expansion in it is kept as written: most of it is known, and the file is compared afterwards.
    if (one.type === 'HereDoc') input = hereDocument(one, variables)
    else if (one.target && one.type === 'HereString')
      input = join([wordOf(one.target, variables), { value: '\n' }])
    else if (one.target && !(one.operator.endsWith('&') && /^\d*-?$/.test(one.target.value))) {
      const does = one.operator.startsWith('<') ? 'read' : one.operator.endsWith('>>') ? 'append' : 'write'
      const descriptor = one.descriptor?.type === 'FileDescriptor' ? one.descriptor.value : 1
      redirects.push({
        does,
        file: wordOf(one.target, variables),
        takesOutput: does !== 'read' && descriptor === 1,
      })
    }
  }
  return { redirects, input }
}
