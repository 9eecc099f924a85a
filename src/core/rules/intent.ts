/** Warnings for a header that is sound, but does not do what its author must have meant. */
import { kindOf } from '../conditions/index.ts'
import { hasPlaceholders } from '../conditions/partners.ts'
import { PATH } from '../conditions/run-paths.ts'
import type { Header } from '../header/header.ts'
import type { Stream } from './rule.ts'
import { triggersOf } from './stream.ts'

/** Keys that other tools have, and that sound as if they would change when a rule fires. */
const WOULD_CHANGE_THE_RULE =
  /^(?:exclude|except|unless|ignore|include|files?|severity|level|languages?|patterns?|match|tools?)/i

export function checkIntent(header: Header, stream: Stream | undefined, globs: string[]): void {
  const warn = (line: number, message: string) => header.report('warning', line, message)
  for (const { text, line } of header.unknown) {
    if (/^require[A-Z_-]/.test(text))
      warn(
        line,
        `${text} is ignored. There are require, requireCommand, requireChange, requireRead and requireFirst.`,
      )
    else if (stream && WOULD_CHANGE_THE_RULE.test(text))
      warn(
        line,
        `${text} is ignored. Leave files out with a !glob, excuse a line with unless, and set the strength with action.`,
      )
  }
  if (!stream) return

  const [glob, patterns] = [
    stream.conditions.find(({ kind }) => kind === 'glob'),
    stream.conditions.filter(({ kind }) => kind === 'regex'),
  ]
  if (glob && patterns.length > 0)
    warn(
      glob.line,
      `Here ${glob.text} fires the rule on any change to such a file. To limit the patterns to those files, move it to globs.`,
    )

  const isAboutFiles =
    globs.length > 0 || stream.scopes.every(({ tool }) => tool === 'write' || tool === 'edit')
  for (const { text, line } of isAboutFiles ? patterns : [])
    if (/^\^(?:\\s[*+]|import\b|export\b|from\b)/.test(text))
      warn(line, '^ is the start of the whole file. To mean any line, start the pattern with (?m).')

  for (const key of ['globs', 'requireCommand', 'requireFirst', 'command', 'allowCommand'])
    if (hasPlaceholders(header.text(key) ?? ''))
      warn(
        header.lineOf(key) ?? 1,
        `{name} and {dir} stand for nothing in ${key}. They work in requireChange and requireRead.`,
      )
  // requireChange and requireRead have a warning of their own, and in a pattern `{path}` is plain text.
  for (const key of ['globs', 'requireFirst', 'command', 'allowCommand', 'before', 'cwd'])
    if (header.text(key)?.includes(PATH))
      warn(header.lineOf(key) ?? 1, `{path} stands for nothing in ${key}. It works in requireCommand.`)
  if (/[^\s]\{path\}|\{path\}[^\s'",\]}]/.test(header.text('requireCommand') ?? ''))
    warn(
      header.lineOf('requireCommand') ?? 1,
      '{path} works only as a word of its own, as in ruff check {path}.',
    )
  const partners = stream.conditions.find(
    (one) => kindOf(one).role === 'obliges' && hasPlaceholders(one.text),
  )
  if (partners && stream.hasTrigger && triggersOf(stream).every((one) => kindOf(one).isAboutCommands))
    warn(
      partners.line,
      '{name} and {dir} are those of a changed file, but only a command sets this rule off.',
    )

  for (const { due, line } of stream.conditions) {
    const word = due?.beforeCommands
      .flatMap(({ run }) => run)
      .find((words) => /^(?:edit|write|change|commit|push|stop|end|done)$/.test(words.join(' ')))
    if (word)
      warn(
        header.lineOf('before') ?? line,
        `"${word[0]}" is taken for a program. before takes finish, or a command such as git commit.`,
      )
  }
}
