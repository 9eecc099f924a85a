/** The text that a command is given for an option, and whether a rule's pattern matches that text. */
import type { Span } from '../events/event.ts'
import { PatternSet, Scanner } from '../regex/index.ts'
import { type Command, has, isAmong, optionsNamed, type Word } from './command.ts'
import { spellingsOfOption } from './options.ts'
import { withoutLastBreaks } from './words.ts'

/** An item under `with` or `without`. A broken pattern is left out, so that its item has no verdict. */
export type GivenOption = string | { option: string; pattern?: string }

/** Matching cannot wait for the event loop, so a costly pattern gets only this many slices of work. */
const MAX_SLICES = 8

/**
 * Each text that the option is given. Gives nothing if any part is unknown, or if the program finds the text itself.
 * With `takesStart`, a text of which only the start is known is given too, with a NUL for the rest.
 */
export function textsFor(
  command: Command,
  option: string,
  read: (file: Word) => string | void,
  takesStart = false,
) {
  const { program, operands, input, wrapper } = command
  const names = spellingsOfOption(program, option)
  const message = names.includes(program.message?.option ?? '') ? program.message : undefined
  if (has(command, `--help ${message?.rewordedBy ?? ''}`)) return undefined
  const given = optionsNamed(command, [...names, message?.fromFile].join(' '))
  // An operand such as `$FLAGS` may hold the option.
  const canBeEmpty = message && program.findsMessageWith && !operands.some(({ isOpen }) => isOpen)
  if (given.length === 0)
    return canBeEmpty && !has(command, program.findsMessageWith ?? '') ? [''] : undefined
  // In `sh -c "git commit -m '$X'"`, the outer shell fills in what looks like plain text.
  const isInOpenScript = wrapper?.input?.isOpen || wrapper?.args.some(({ isOpen }) => isOpen)
  function textOf({ value, isOpen, inserts, pattern, span }: Word): string | undefined {
    const text = inserts && read(inserts.file)
    if (inserts && text) return value.replace(inserts.written, () => withoutLastBreaks(text))
    const isUnknown = isOpen || pattern || (isInOpenScript && !span && /[$`]/.test(value))
    // The text is known up to its first expansion.
    return isUnknown
      ? takesStart
        ? `${value.slice(0, Math.max(0, value.search(/[$`]/)))}\0`
        : undefined
      : value
  }
  const texts = given.map(({ name, likelyValue, value = likelyValue }) => {
    if (!value || !isAmong(message?.fromFile, name)) return value && textOf(value)
    return isAmong('- /dev/stdin', value.value) ? input && textOf(input) : read(value)
  })
  if (!texts.every((text) => typeof text === 'string')) return undefined
  const trimmed = texts.map(withoutLastBreaks)
  return message?.isJoined
    ? [
        trimmed
          .filter(Boolean)
          .join('\n\n')
          .replace(/^\s*\n/, ''),
      ]
    : trimmed
}

/**
 * Whether the pattern matches one of the texts. Gives nothing if the search runs out of time, or finds only uncertain
 * matches.
 */
export function matchesAny(
  pattern: string,
  texts: string[],
  isCertain = (_text: string, _span: Span) => true,
): boolean | undefined {
  const set = new PatternSet([pattern])
  for (const text of texts) {
    const scanner = new Scanner(set, set.select([0]))
    let [outcome] = scanner.close(text)
    for (let slice = 1; !scanner.isDone && slice < MAX_SLICES; slice++) [outcome] = scanner.close()
    if (outcome || !scanner.isDone)
      return outcome?.spans.some((span) => isCertain(text, span)) ? true : undefined
  }
  return false
}

/** Whether the text that a command gives an option matches the pattern. Gives nothing if that cannot be known. */
export function hasText(
  command: Command,
  { option, pattern }: Exclude<GivenOption, string>,
): boolean | undefined {
  const read = (file: Word) => command.fileTexts?.get(file)
  const whole = textsFor(command, option, read)
  const texts = whole ?? textsFor(command, option, read, true)
  if (!texts || pattern === undefined) return undefined
  if (whole) return matchesAny(pattern, whole)
  // A match that reaches the unknown part, or looks ahead, may not hold for the whole text.
  const isCertain = (text: string, { start, end }: Span) =>
    start < end && !text.slice(start, end + 1).includes('\0') && !/\(\?[=!]/.test(pattern)
  return matchesAny(pattern, texts, isCertain) || undefined
}
