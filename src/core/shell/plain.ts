/** For what cannot be parsed, PowerShell included: a plain split into commands and words. */
import type { Span } from '../events/event.ts'
import type { Redirect, Word } from './command.ts'

export interface PlainCommand {
  words: Word[]
  redirects: Redirect[]
  span: Span
  /** What joins it to the command before. */
  joiner: string
}

/** A continued line or a comment; a redirect; what parts commands; a word. */
const TOKEN =
  /[\\`]\r?\n|#.*|(\d?>&\d|[\d*]?>>?)|(&&|\|\||[;|&\n(){}])|((?:@'[^]*?\n'@|@"[^]*?\n"@|'[^']*'|"[^"]*"|\$\{\w+\}|[^\s;|&(){}>])+)/g

const KEYWORD = /^(?:if|then|else|elif|do|while|until|!|=|\w+=.*|\$[\w:]+)$/s

export function splitPlainly(line: string, from = 0): PlainCommand[] {
  const commands: PlainCommand[] = []
  let [current, redirect, joiner]: [PlainCommand?, string?, string?] = []
  for (const { 0: token, 1: arrow, 2: separator, 3: text, index } of line.slice(from).matchAll(TOKEN)) {
    const span = { start: from + index, end: from + index + token.length }
    if (separator) [current, joiner] = [undefined, current ? separator : joiner]
    else if (arrow) redirect = arrow.includes('&') ? undefined : arrow
    else if (text && (current || !KEYWORD.test(text))) {
      const value = text.replace(/'([^']*)'|"([^"]*)"/g, '$1$2')
      const word = {
        value,
        span,
        isOpen: /[$`]/.test(value),
        pattern: /[*?]/.test(value) ? value.replaceAll('\\', '/') : undefined,
      }
      if (!current) commands.push((current = { words: [], redirects: [], span, joiner: joiner ?? '' }))
      current.span = { start: current.span.start, end: span.end }
      if (redirect) current.redirects.push({ does: redirect.endsWith('>>') ? 'append' : 'write', file: word })
      else current.words.push(word)
      redirect = undefined
    }
  }
  return commands
}
