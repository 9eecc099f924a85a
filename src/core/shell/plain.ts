/** For bash that does not parse, and for cmd: a plain split into commands and words. */
import type { Span } from '../events/event.ts'
import { isDevice, type Redirect, type Word } from './command.ts'

interface PlainCommand {
  words: Word[]
  redirects: Redirect[]
  span: Span
  /** The operator that joins this command to the one before, such as `&&`. */
  joiner: string
}

/** Matches, in this order: a continued line or a comment, a redirect, a separator of commands, or a word. */
const TOKEN =
  /\\\r?\n|#.*|(\d?>&\d|\d?>>?)|(&&|\|\||[;|&\n(){}])|((?:'[^']*'|"[^"]*"|\$\{\w+\}|[^\s;|&(){}>])+)/g

const KEYWORD = /^(?:if|then|else|elif|do|while|until|!)$/

export const unquoted = (text: string): string => text.replace(/'([^']*)'|"([^"]*)"/g, '$1$2')

export function splitPlainly(line: string, from = 0): PlainCommand[] {
  const commands: PlainCommand[] = []
  let [current, redirect, joiner]: [PlainCommand?, string?, string?] = []
  for (const match of line.slice(from).matchAll(TOKEN)) {
    const [token, arrow, separator, text] = match
    const span = { start: from + match.index, end: from + match.index + token.length }
    if (separator) [current, joiner] = [undefined, current ? separator : joiner]
    else if (arrow) redirect = arrow.includes('&') ? undefined : arrow
    else if (text && (current || !KEYWORD.test(text))) {
      const value = unquoted(text)
      const word = {
        value,
        span,
        isOpen: /[$`]/.test(value),
        pattern: /[*?]/.test(value) ? value.replaceAll('\\', '/') : undefined,
      }
      if (!current) commands.push((current = { words: [], redirects: [], span, joiner: joiner ?? '' }))
      current.span = { start: current.span.start, end: span.end }
      // A plain split cannot tell what text a file gets, so only a device is said to take the output.
      const takesOutput = /^1?>/.test(redirect ?? '') && isDevice(word)
      if (redirect)
        current.redirects.push({
          does: redirect.endsWith('>>') ? 'append' : 'write',
          file: word,
          takesOutput,
        })
      else current.words.push(word)
      redirect = undefined
    }
  }
  return commands
}
